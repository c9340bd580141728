summary: An instinct has a field that ECC misreads
subject: instinct-file
level: warning
forbid: >-
  instincts[?repeats_an_id || (fields.scope && !contains(['project', 'global'], fields.scope))
  || (fields.confidence && (confidence == null || confidence < `0` || confidence > `1`))]
message: The instinct {item.id} has a scope other than project or global, so ECC does not apply it as written
cases:
  - if: item.repeats_an_id
    message: The instinct {item.id} repeats an earlier id, so ECC does not apply it as written
  - if: contains(['project', 'global'], item.fields.scope || 'project')
    message: The instinct {item.id} has a confidence that is no number from 0 to 1, so ECC does not apply it as written
help: Give each instinct its own id, a confidence from 0 to 1, and the scope `project` or `global`, with no comment after the value.
blind_spots: [Ids are not compared between files.]
examples:
  fails:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 90\n---\n"}
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nscope: team\n---\n"}
      says: scope other than
  passes:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0\nscope: \"project\"\n---\n"}
