summary: Settings name a place for policies that holds none
subject: permission-file
level: warning
forbid: empty_policy_paths
message: '`policyPaths` names {item}, which is no .toml file and no folder that holds one'
help: Correct the path. It starts at the project's folder, and subfolders are not searched.
blind_spots:
  - The policies may be built, or kept out of git.
examples:
  fails:
    - files: {.gemini/settings.json: '{"policyPaths": ["policies"]}', .gemini/policies/team.toml: ''}
  passes:
    - files: {.gemini/settings.json: '{"policyPaths": [".gemini/policies", "~/.gemini/policies"]}', .gemini/policies/team.toml: ''}
