summary: A handoff lacks one of its parts
subject: handoff
level: error
opt_in: true
let:
  unsupported: parts[?state == 'unsupported'].title
  format_gap: unsupported && join('', ['its format has no place for ', in_words(unsupported)])
when: is_readable && has_substance
forbid: parts[?state == 'absent' || state == 'empty']
where: is_understood
not_run: if(is_understood, format_gap, 'its headings are in a language that is not known; list them under handoff.headings')
message: The handoff does not give its {item.title}, which the next session must then work out again
cause: "{path} lacks parts that the next session must then work out again"
help: |
  Add a section for it; "None" will do where there is nothing to report. If yours has another heading, list that
  under `handoff.headings`.

  The parts are objective, scope, decisions, source revision, completed work, failed approaches, open work and
  prerequisites. The revision needs a commit id, since a branch moves. `handoff/next-task-missing` checks the ninth.
blind_spots:
  - shared: known-headings
  - What a part says is not judged.
examples:
  fails:
    - files: {HANDOFF.md: "## Goal\nMake the importer accept empty rows.\n## Source revision\nBranch: main\n"}
      says: source commit
  passes:
    - files:
        HANDOFF.md: |
          - Goal: make the importer accept empty rows
          - Scope: the CSV reader
          - Commit: 4be91c07d2
          - Decisions: none
          - Done: nothing yet
          - Failed approaches: none
          - Open work: dates in other zones
          - Prerequisites: Python 3.11
