summary: An instinct does not say where it applies
subject: instinct-file
level: note
forbid: instincts[?!(fields.scope)] | [:1]
identity: path
message: No `scope` is given for {instincts[?!(fields.scope)].id}, so whoever imports the file decides whether it is global
help: "Add `scope: project` to each instinct."
blind_spots: [Whether `project_id` is this project's is not checked; a fork has another.]
examples:
  fails:
    - files: {instincts/inherited/a.md: "---\nid: a\nconfidence: 0.9\n---\n"}
  passes:
    - files: {instincts/inherited/a.md: "---\nid: a\nconfidence: 0.9\nscope: project\n---\n"}
