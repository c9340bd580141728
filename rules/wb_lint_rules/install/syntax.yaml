summary: An install receipt or ECC's install state does not parse
subject: install
level: error
assert: problem == null
at: problem
message: "This record of an install does not parse, so nothing knows which files it owns: {problem.message}"
help: |
  Repair the file by hand, and after a merge keep the entries of both sides.

  Installing again overwrites any edit in the installed files, and may take them for the user's originals.
blind_spots: [Only the first syntax error is shown.]
examples:
  fails:
    - files: {kit.receipt.json: '{"schema": "wb-lint/install-receipt/v1",}'}
      says: trailing comma
    - files: {.claude/ecc/install-state.json: ""}
  passes:
    - files: {kit.receipt.json: '{"schema": "wb-lint/install-receipt/v1"}'}
    - about: another program's file
      files: {app/install-state.json: "{"}
