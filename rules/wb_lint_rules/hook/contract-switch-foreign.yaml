summary: A contract names another host's off switch
subject: hook-contract
level: error
let:
  named_hosts: keys(data.hosts)
when: length(setting_hosts) > `0`
assert: length(setting_hosts[?contains(named_hosts, @)]) > `0`
at: data.disable.setting
message: '"{data.disable.setting}" does not turn "{data.id}" off on any host that its contract names'
help: Name a setting that this host has, or a variable that the script reads.
blind_spots:
  - A setting that no host is known to have is taken on trust.
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {codex: '>=0.177.0'}, input: {
                schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
