summary: A handoff names no concrete next task
subject: handoff
level: warning
level_from: if(commits_since_edit > `20`, 'note', null)
let:
  is_unknown: "!next_tasks && !is_understood"
  leaves_a_list: "!next_tasks && things_to_do && !starts_with(format, 'gsd')"
  written: next_tasks[0].text || ''
  quoted: join('', ['The next task is "', written, '", which names no action, file or command'])
  fault: if(written, quoted, 'The handoff does not say what to do next')
when: is_readable && has_substance
assert: length(next_tasks[?state == 'concrete']) > `0` || is_unknown
not_run: if(is_unknown, 'its headings are in a language that is not known; list them under handoff.headings', null)
at: next_tasks[0]
message: "{fault}, so whoever resumes has to guess"
identity: fault
cases:
  - if: is_finished
    level: note
    message: The handoff says that its work is finished, so there is nothing to resume
    help: Move the handoff to an `archive` folder, or give it a next task.
  - {if: leaves_a_list, level: note}
help: |
  Add a "Next task" section with one exact thing to do. If yours has another heading, list that under `handoff.headings.next`.

  It is only a note where the handoff lists things to do without choosing one, or says that the work is finished.
blind_spots:
  - A task is taken for concrete if it names anything specific; whether it is the right one is not judged.
  - shared: known-headings
  - In prose, a next task needs a cue such as "Next:".
  - shared: newest-entry
examples:
  fails:
    - files: {HANDOFF.md: "# Handoff\n## Goal\nMake the importer accept empty rows.\n"}
      level: warning
    - files: {HANDOFF.md: "## Goal\nMake the importer accept empty rows.\n## Next\nKeep working on the importer.\n"}
      says: Keep working
    - files: {HANDOFF.md: "# Handoff\n## Backlog\n- Skip empty rows\n- Report bad dates\n"}
      level: note
    - files: {HANDOFF.md: "## Goal\nMake the importer accept empty rows.\n## For Monday\nAdd a check for blank lines.\n"}
      level: note
    - files: {HANDOFF.md: "# Handoff: CSV import (done)\n## Done\nThe importer accepts empty rows.\n"}
      level: note
    - files: {HANDOFF.md: "## Goal\nMake the importer accept empty rows.\n## How to test\nRun pytest from the root.\n"}
      level: warning
  passes:
    - about: The design of a feature that has to do with handoffs.
      files: {specs/2026-03-02-handoff-names-design.md: "# Handoff names - Design\n## Problem\nNames of files clash.\n"}
    - about: A later session's folder follows it.
      files:
        .sessions/260301-dates/HANDOFF.md: "# Handoff\n## Goal\nMake the importer read dates.\n"
        .sessions/260302-rows/HANDOFF.md: "# Handoff\n## What you should do\nSkip empty rows in `read_rows()`.\n"
    - files: {HANDOFF.md: "# Handoff\n### 3) Next steps\nSkip empty rows in `read_rows()`.\n"}
    - files: {HANDOFF.md: "The importer reads dates now. Next: skip empty rows.\n"}
  not_run:
    - files: {HANDOFF.md: "## Tavoite\nTuonti hyväksyy tyhjät rivit ilman virheitä.\n## Seuraavaksi\nOhita tyhjät rivit lukijassa ja lisää testi.\n"}
