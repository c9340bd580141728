summary: A credential is in a harness file or an evidence payload
subject: harness-file
level: error
forbid: leaks
where: item.category == 'credential'
cases:
  - if: is_test
    level: warning
    message: "A test holds what looks like a credential: {item.kind}{item.hiding}"
    cause: Tests hold what look like credentials
    help: If it is real, revoke it. If it is made up, have the test put it together when it runs.
related: item.again
identity: item.token
sensitivity: secret
message: "A credential is in this file: {item.kind}{item.hiding}. Once committed, it must be rotated"
cause: One credential, the {item.kind} at {item.first_seen}, is there more than once. Once committed, it must be rotated
help: |
  Revoke the credential and issue a new one, since deleting it leaves it in git's history. Read the new one from the
  environment, as in `${NAME}`.

  An example should look like one: use `EXAMPLE`, `your-token` or a row of `x` in place of the random part.
blind_spots:
  - >-
    A password or key with no known shape is seen only inside a URL or a Basic header, or if it is random and given to
    a variable, header or option that is named for a secret.
  - Whether the credential is live is never checked.
  - A token that is put together by code, encrypted or shown in a picture is not seen.
  - shared: other-files
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {"gh": {"env": {"TOKEN": "ghp_{{random:36}}"}}}}'}
      says: GitHub token
    - about: no comment switches the scan off
      files: {evidence/run.log: "postgres://app:{{random:20}}@db/app # pragma: allowlist secret"}
      says: password in a URL
    - files: {.mcp.json: '{"mcpServers": {"search": {"env": {"SEARCH_API_KEY": "{{random:32}}"}}}}'}
      says: named for a secret
    - level: warning
      files: {.claude/scripts/test_redact.py: 'TOKEN = "ghp_{{random:36}}"'}
  passes:
    - files: {.mcp.json: '{"mcpServers": {"gh": {"env": {"TOKEN": "${GITHUB_TOKEN}"}}}}'}
    - files: {AGENTS.md: "Set TOKEN=ghp_your_token_here, and connect to postgres://app:${PASSWORD}@db/app."}
    - files: {evidence/build.log: "image@sha256:{{hex:64}}"}
