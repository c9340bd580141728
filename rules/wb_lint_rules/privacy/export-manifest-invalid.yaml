summary: The manifest of an exported copy cannot be read
subject: export-manifest
level: error
assert: problem == null
at: problem
message: "This manifest cannot be read, so the copy cannot be checked: {problem.message}"
help: Ask for a new copy, or run `wb-lint export` again.
blind_spots: [A copy whose manifest was deleted is not known for a copy.]
examples:
  fails:
    - files: {wb-lint-manifest.json: '{"schema": "wb-lint/export-manifest/v1", "files": [{"path": "run'}
    - files:
        wb-lint-manifest.json: |
          {"schema": "wb-lint/export-manifest/v1", "files": [
            {"path": "../run.log", "sha256": "{{hex:64}}", "source_sha256": "{{hex:64}}"}]}
      says: inside the copy
  passes:
    - files:
        wb-lint-manifest.json: |
          {"schema": "wb-lint/export-manifest/v1", "files": [
            {"path": "run.log", "sha256": "{{hex:64}}", "source_sha256": "{{hex:64}}"}]}
