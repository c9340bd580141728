summary: The skills CLI cannot read skills-lock.json
subject: skills-lock
level: error
let:
  has_version: type(data.version) == 'number' && data.version >= `1`
  cause: >-
    problem.message
    || (has_bom && 'it starts with a byte order mark')
    || 'it needs `"version": 1` and a `skills` mapping'
assert: problem == null && !has_bom && has_version && type(data.skills) == 'object'
at: problem
message: "The skills CLI takes this lock for an empty one, and drops its entries at the next install: {cause}"
help: >-
  Repair the file by hand before the CLI runs again. After a merge, keep the entries of both sides.
blind_spots: [The releases of the CLI after 1.7.4 may accept more.]
fix: {summary: Remove the byte order mark, operation: remove-bom, when: has_bom}
examples:
  fails:
    - files: {skills-lock.json: "\uFEFF{\"version\": 1, \"skills\": {}}"}
      says: byte order mark
    - files: {skills-lock.json: '{"version": 1, "skills": {},}'}
    - files: {skills-lock.json: '{"skills": {}}'}
  passes:
    - files: {skills-lock.json: '{"version": 1, "skills": {}}'}
    - about: another tool's file of the same name
      files: {skills-lock.json: '{"lockfileVersion": 2, "packages": []}'}
