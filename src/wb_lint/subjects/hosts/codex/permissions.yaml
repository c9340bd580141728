# Codex's rules. `permissions/discovery.py` explains `files`, and `permissions/shell_parts.py` explains `shell`.
files:
  .codex/config.toml:
    format: lists
    is_settings: true
    unfollowed_keys: [default_permissions]
    in_home: {outer_keys: {}}
    outer_keys:
      the user's own configuration: model_provider model_providers openai_base_url chatgpt_base_url notify profiles otel
  .codex/rules/*/*.rules: &unread {format: unread, holds: prefix_rule(, instead: .codex/rules/NAME.rules}
  .codex/rules/*.rules:
    format: starlark
    functions:
      prefix_rule:
        required: [pattern]
        additionalProperties: false
        properties:
          pattern: &words
            type: array
            minItems: 1
            items: {type: [string, array], minItems: 1, items: {type: string}}
          decision: {enum: [allow, prompt, forbidden]}
          match: {<<: *words, minItems: 0}
          not_match: {<<: *words, minItems: 0}
          justification: {type: string, pattern: '\S', x-expects: text that is not blank}
    other_functions: [host_executable, network_rule, print]
  .codex/*.rules: *unread
  .codex/*.codexpolicy: *unread
  .codexignore: {format: unread, instead: a permission profile in config.toml}
decisions: {allow: allow, prompt: ask, forbidden: deny}
shell:
  whole_line: true
  sees_through: [folder, quotes, spaces]
  stops_at:
    [assignment, background, block, comment, expansion, glob, quoted-program, redirection, script, substitution,
     variable, command, env, eval, exec, nice, nohup, stdbuf, sudo, time, timeout, xargs, xargs-with-options]
