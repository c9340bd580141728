# A repository, path by path. Version 0.1.0 wrote its baseline and its eval receipt, and found nothing else in it.
# Never edit it: it stands for what users have stored.
.claude/hooks/guard.py: |
  import json, sys
  if "git tag -d" in json.load(sys.stdin)["tool_input"]["command"]:
      print("Blocked: tags stay.", file=sys.stderr)
      sys.exit(1)
.claude/settings.json: |
  {"hooks": {
    "PreToolUse": [{"matcher": "Bash", "hooks": [
      {"type": "command", "command": "python3 .claude/hooks/guard.py", "timeout": 5},
      {"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/.claude/hooks/gone.sh", "timeout": 5}]}],
    "SessionStart": [{"hooks": [{"type": "command", "command": "echo Read HANDOFF.md first", "timeout": 5}]}],
    "Stop": [{"hooks": [{"type": "command", "command": "curl -s https://example.com/done"}]}]}}
.claude/skills/draft/SKILL.md: |+
  ---
  name: draft
  ---

.claude/skills/nameless-helper/SKILL.md: |
  ---
  name: nameless-helper
  ---
  See [the guide](references/guide.md) and [the list](references/list.md).
.claude/skills/tidy/SKILL.md: |
  ---
  name: tidy
  description: Tidies imports.
  ---
  Sort them.
.mcp.json: |
  {"mcpServers": {"docs": {"type": "http", "url": "http://docs.example.com"}}}
.wb-lint-baseline.json: |
  {
    "schema": "wb-lint/baseline/v1",
    "findings": [
      {"path": ".claude/hooks/guard.py", "rule": "hook/denial-exit-code", "message": "This hook refuses with exit code 1, which does not block PreToolUse in Claude Code", "content": "92bb7016f2fa563e7fc4cc34", "count": 1},
      {"path": ".claude/settings.json", "rule": "hook/relative-path", "message": "\".claude/hooks/guard.py\" is found only while Claude Code works in one folder; start it from $CLAUDE_PROJECT_DIR", "content": "a70177e0ca474153fd0489d5", "count": 1},
      {"path": ".claude/settings.json", "rule": "hook/script-missing", "message": "This hook runs .claude/hooks/gone.sh, which does not exist", "content": "fb462f1e215eb8bee43bfbd1", "count": 1},
      {"path": ".claude/settings.json", "rule": "hook/timeout-missing", "message": "This Stop hook sets no \"timeout\", so Claude Code waits up to 600 s for it", "content": "19901eb0064bb20ee92deda3", "count": 1},
      {"path": ".claude/settings.json", "rule": "hook/variable-unquoted", "message": "$CLAUDE_PROJECT_DIR/.claude/hooks/gone.sh is not quoted, so the hook fails where the folder has a space in its path", "content": "a36d9b92bc21b4c70bf34ead", "count": 1},
      {"path": ".claude/settings.json", "rule": "hook/wait-unbounded", "message": "With no timeout, this hook waits for curl without limit, and can hold the agent until the host's own limit", "content": "f67b4e82715a08e68d7a86f4", "count": 1},
      {"path": ".claude/settings.json", "rule": "team/no-network", "message": "This Stop hook of Claude Code uses the network", "content": "ae8aee6a076d6a95855f935f", "count": 1},
      {"path": ".claude/skills/nameless-helper/SKILL.md", "rule": "skill/description-missing", "message": "The skill has no description, so no agent can tell when to use it.", "content": "3b622c8e831ef38ba446e6fd", "count": 1},
      {"path": ".claude/skills/nameless-helper/SKILL.md", "rule": "skill/reference-missing", "message": "The skill sends the agent to \"references/guide.md\", which does not exist", "content": "9502507fc9267eed747136c0", "count": 1},
      {"path": ".claude/skills/nameless-helper/SKILL.md", "rule": "skill/reference-missing", "message": "The skill sends the agent to \"references/list.md\", which does not exist", "content": "9195b7b0c8f4e588dd7d0726", "count": 1},
      {"path": ".claude/skills/nameless-helper/SKILL.md", "rule": "team/short-name", "message": "nameless-helper is too long", "content": "e7d7192bc5b42493ee8a3ea6", "count": 1},
      {"path": ".mcp.json", "rule": "team/https", "message": "http://docs.example.com is not encrypted", "content": "a77bba6198ce5cf84893bb41", "count": 1},
      {"path": "evals/SHA256SUMS", "rule": "eval/checksum-differs", "message": "evals/tasks.md has changed since this list was made", "content": "d9a74ddfb3e0899fb3924f77", "count": 1}
    ]
  }
.wb-lint.yaml: |
  extends: lint/base.yaml
  hosts: [claude-code]
  rules: {hook/timeout-missing: warning, record: off}
  promote: {note: note}
  paths: {exclude: [archive/], skip_folders: [build], include: [vendor/kit/], evidence: ["runs/*.log"]}
  limits: {text_bytes: 1000000}
  suppressions:
    - {rule: skill/description-missing, paths: [.claude/skills/draft/], reason: Being written, until: 2999-01-01}
  eval: {require: [.claude/skills/tidy]}
evals/SHA256SUMS: |
  0000000000000000000000000000000000000000000000000000000000000000  tasks.md
evals/junit.xml: |
  <testsuite tests="1"><testcase name="sorts"/></testsuite>
evals/tasks.md: |
  - sort one file
evals/tidy.receipt.json: |
  {
    "schema": "wb-lint/eval-receipt/v1",
    "outcome": "PASS",
    "candidate": {
      "path": ".claude/skills/tidy",
      "sha256": "73918da6422f426162f21ce399dfb8c83a34e7ca14259e4c53564d7cd69b0901"
    },
    "baseline": {
      "none": "first"
    },
    "taskset": {
      "path": "evals/tasks.md",
      "sha256": "57430f7121424360951299ab33b1f70a0b870d3577c1e82c7a5afb65c62987d3"
    },
    "environment": {
      "model": "none",
      "host": "none"
    },
    "checker": {
      "name": "unknown",
      "version": "1",
      "exit_code": 0,
      "witnessed": false
    },
    "cases": [
      {
        "id": "sorts",
        "outcome": "PASS"
      }
    ],
    "evidence": [
      {
        "path": "evals/junit.xml",
        "sha256": "1ce5db76507592d4257f773c0aa84ea61671e6f436ad58fcdcb5c33c38c673cd"
      }
    ]
  }
hook-contracts.yaml: |
  schema: wb-lint/hook-contracts/v1
  hooks:
    - {id: greet, command: echo Read HANDOFF.md first, event: SessionStart, matcher: "*", role: hint,
       hosts: {claude-code: ">=2.1.295"}, input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 1024},
       effects: [read], deadline_seconds: 5, cleanup: no-children, default: enabled, disable: {setting: disableAllHooks},
       on_failure: report}
kit.receipt.yaml: |
  schema: wb-lint/install-receipt/v1
  visibility: public
  component: {name: tidy-kit, version: 1.0.0}
  source: {url: "https://example.com/tidy-kit.git", commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
  host: claude-code
  channel: stable
  root: .claude
  state: installed
  files:
    - {path: skills/tidy/SKILL.md, action: created, owned: true, sha256: 73854465c82c643fcdea666ba17c3dae364590a3ca55c3123ae953093394ea9f}
lint/base.yaml: |
  packs: [team]
lint/team/https.yaml: |
  summary: An MCP server is reached over plain HTTP
  subject: document
  files: [.mcp.json]
  level: error
  forbid: values(data.mcpServers || `{}`)[?starts_with(url || '', 'http://')]
  at: item.url
  message: "{item.url} is not encrypted"
  help: Use https.
  blind_spots: [A command may still open a plain connection.]
  fix: {summary: Use https, operation: replace, find: "'http://'", with: "'https://'"}
  examples: {fails: [{files: {}}], passes: [{files: {}}]}
lint/team/no-network.yaml: |
  summary: A hook uses the network
  subject: hook
  level: error
  level_from: if(event == 'Stop', 'warning', null)
  forbid: run.effects[?kind == 'network']
  not_run: run.gaps
  message: This {event} hook of {host_name} uses the network
  help: Take the call out.
  blind_spots: [Only known programs are recognised.]
  examples: {fails: [{files: {}}], passes: [{files: {}}]}
lint/team/short-name.yaml: |
  summary: A skill's name is long
  subject: skill
  level: warning
  assert: length(name || '') < `12`
  at: name
  message: "{name} is too long"
  help: Shorten it.
  blind_spots: [Only the length is seen.]
  examples: {fails: [{files: {}}], passes: [{files: {}}]}
sort.lesson.yaml: |
  schema: wb-lint/lesson/v1
  lesson: Sort the imports before a commit.
  provenance: {observed: 2026-11-03, source: a failed run, evidence: [{path: evals/junit.xml, sha256: 1ce5db76507592d4257f773c0aa84ea61671e6f436ad58fcdcb5c33c38c673cd}]}
  scope: project
  retention: {expires: 2999-01-01}
  status: proposed
  permissions: [observe]
