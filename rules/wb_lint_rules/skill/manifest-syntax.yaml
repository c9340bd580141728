summary: A plugin, extension or marketplace manifest does not parse
subject: manifest
level: error
assert: problem == null
at: problem
message: "The manifest does not parse ({problem.message}), so {host_name} does not load the {kind}"
help: Mend the JSON at this place. It allows no comments and no trailing commas.
blind_spots:
  - shared: first-syntax-error
examples:
  fails:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit",}'
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        charts/plugin.json: "{// another tool's file"
