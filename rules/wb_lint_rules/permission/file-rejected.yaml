summary: The host rejects a file of rules
subject: permission-file
level: error
when: '!is_settings'
forbid: rejections
not_run: if(format == 'starlark', unfollowed, null)
at: item.at
level_from: if(host == 'cursor' || read_instead != null, 'warning', null)
cases:
  - if: host == 'codex'
    message: 'Codex does not start with this file: {item.message}'
    cause: Codex does not start, because it rejects {path}
message: '{host_name} loads none of the rules in this file: {item.message}'
cause: '{host_name} loads none of the rules in {path}'
help: |
  Mend what the message names. One bad rule loses the sound ones beside it.

  The host's main settings are judged by `hook/file-syntax` and `hook/file-rejected`.
blind_spots:
  - Starlark is parsed as Python, which accepts more. Loops and functions in it are not followed.
examples:
  fails:
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["rm"], decision = "deny")'}
      says: must be allow, prompt or forbidden
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["git", "push"], match = ["git -C . push"])'}
      says: does not match an example
    - files:
        .gemini/settings.json: '{"policyPaths": ["policies"]}'
        policies/team.toml: |
          [[rule]]
          toolName = "write_file"
          decision = "deny"
      says: priority` is missing
  passes:
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["rm"], decision = "forbidden", match = ["rm -r a"])'}
  not_run:
    - files:
        .codex/rules/team.rules: |
          for name in ["rm", "dd"]:
              prefix_rule(pattern = [name], decision = "forbidden")
