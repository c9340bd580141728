summary: A contract names a file that is not there
subject: hook-contract
level: error
forbid: files[?state != 'file' && state != 'unknown']
not_run: files[?state == 'unknown'].join(' ', [path, 'cannot be read here'])
message: The {item.field} of "{data.id}" is {item.path}, which is no file of this repository
cause: 'Contracts name {item.path}, which is no file of this repository'
help: Add the file, or correct the path, which starts at the repository's root.
blind_spots:
  - What the file holds is not judged.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
          input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report, manual_check: by-hand.md}
  fails:
    - files: {}
  passes:
    - files:
        by-hand.md: |
          Look first.
