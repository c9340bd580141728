summary: Instructions go on past the point where the host stops reading
subject: instruction
level: warning
let:
  shared: if(item.bytes_above > `0`, join('', [', of which the files above this one take ', to_string(item.bytes_above)]), '')
forbid: cuts
at: item.at
cases:
  - {if: "!(item.is_used) || is_for_no_host", level: note}
message: "{item.host_name} stops reading here, and loses the last {counted(item.bytes_lost, 'byte')}. It takes {counted(item.budget, 'byte')} of instructions{shared}"
identity: item.host
help: |
  Move text to files that the agent opens when it needs them, or raise `project_doc_max_bytes` in .codex/config.toml.

  Codex joins the files from the root down to its working folder, and cuts the whole. If your team uses Codex and the
  repository has no file of Codex's own, list it under `hosts` to make this a warning.
blind_spots:
  - shared: user-settings
  - A checkout with CRLF line ends is cut earlier.
examples:
  given: {.codex/config.toml: "project_doc_max_bytes = 30\n"}
  fails:
    - {level: warning, says: last 8 bytes, files: {AGENTS.md: "Version each route.\nTest each of them.\n\n"}}
    - {says: take 20, files: {AGENTS.md: "Version each route.\n", api/AGENTS.md: "Test each of them.\n"}}
  passes:
    - files: {web/AGENTS.md: "Version each route.\n", api/AGENTS.md: "Test each of them.\n"}
  not_run:
    - files: {AGENTS.md: "Version each route.\n", .codex/config.toml: "project_doc_max_bytes =\n"}
