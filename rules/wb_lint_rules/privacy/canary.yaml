summary: A canary is in a harness file or an evidence payload
subject: harness-file
level: error
let:
  lacks_phrases: contains(roles, 'evidence') && !has_private_phrases
  no_phrases: >-
    'no private phrases were given, so the evidence was not searched for any'
forbid: leaks
where: item.category == 'canary'
not_run: unscanned || unsought_phrases || if(lacks_phrases, no_phrases, null)
related: item.again
identity: item.token
sensitivity: secret
message: "A {item.kind} is in this file{item.hiding}, so private material has reached what will be published"
help: |
  Remove it, or copy the evidence with `wb-lint export --redact`. Then find out how it got here: other private text
  may have come the same way, and git's history keeps what was committed.

  A private phrase comes from `WB_LINT_CANARIES` or `--canaries FILE`. A token from `wb-lint canary` needs no set-up.
blind_spots:
  - Private text with no canary in it is not seen.
  - A canary that is reworded, encrypted, split between fields or shown in a picture is not seen.
  - shared: other-files
examples:
  fails:
    - files: {evidence/run.log: "opened {{canary}}"}
    - about: a token, broken over two lines
      files: {CLAUDE.md: "See wbcanary_{{hex:12}}\n{{hex:20}}."}
    - about: percent-encoded
      files: {evidence/b.log: "wbcanary%5f{{hex:32}}"}
      says: in URL escapes
  passes:
    - files: {CLAUDE.md: "A canary is wbcanary_ and then 32 hex digits."}
  not_run:
    - files: {evidence/run.log: opened the report}
      says: no private phrases
