summary: ECC cannot read the instincts in a file
subject: instinct-file
level: error
assert: problem == null
at: problem
message: "ECC passes over instincts in this file without a word: {problem.message}"
help: >-
  Save the file as UTF-8 with no byte order mark, and put each instinct's fields, `id` among them, between two `---`
  lines. In the text, write a horizontal rule as `***`.
blind_spots: ["Instincts in the home folder, where ECC keeps most, are not seen.", Only the first problem is shown.]
examples:
  fails:
    - files: {instincts/personal/a.md: "---\ntrigger: on commit\nconfidence: 0.7\n---\n"}
    - about: a horizontal rule turns the next block inside out
      files: {instincts/personal/a.md: "---\nid: a\ntrigger: x\n---\nText\n\n---\n\n---\nid: b\ntrigger: y\n---\n"}
  passes:
    - files: {instincts/personal/a.md: "# Imported\n---\nid: a\ntrigger: when: always\n---\nText\n---\nid: b\n---\n"}
