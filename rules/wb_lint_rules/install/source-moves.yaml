summary: The source's revision is not a full commit id
subject: install
level: error
when: commit != null
assert: matches(commit.value, '^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})$')
at: commit
message: The source revision "{commit.value}" is not a full commit id, so installing it again may fetch other code
help: Record the full id that the branch, tag or short id stood for at the time; `git rev-parse` prints it.
blind_spots:
  - Nothing is fetched, so the commit may not exist at the source or may hold other files.
  - An ECC install from a package has a version and no commit, and passes.
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, source: {commit: v1.4.0}}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, source: {commit: '{{hex:40}}'}}"}
