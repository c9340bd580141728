summary: A path leads into one person's home folder
subject: harness-file
level: warning
let:
  is_setup: purpose == 'setup'
  # A skill about a product may name the account in that product's container.
  is_products_account: is_setup && item.kind == 'Linux' && item.is_word_of_path
  is_left_behind: contains(roles, 'handoff') && commits_since_edit > `20`
when: is_setup || purpose == 'report'
forbid: leaks
where: item.category == 'personal-path' && !is_products_account
# Nobody resumes from an old handoff, and a local settings file holds one person's approvals of single commands.
level_from: if(is_left_behind || ends_with(path, '/settings.local.json'), 'note', null)
cases:
  - if: is_setup && item.use == null
    level: note
    message: A {item.kind} path in this file{item.hiding} gives away someone's account name
    blind_spots: [Prose may send the agent to this path. Its wording is not judged.]
  - if: item.use == 'file'
    message: >-
      The agent is sent to a file in someone's {item.kind} home folder{item.hiding}, which exists on no other machine
  - if: item.use
    message: >-
      A {item.use} in this file{item.hiding} has a path into someone's {item.kind} home folder, which exists on no other
      machine
related: item.again
identity: item.token
sensitivity: private
message: A {item.kind} path in this file{item.hiding} leads into someone's home folder, which gives away their account name
cause: One person's home folder, the one at {item.first_seen}, is named more than once
help: |
  Write the path from the repository's root, or start it with `~` or a variable such as `$CLAUDE_PROJECT_DIR`. For
  evidence, `wb-lint export --redact` replaces the name.

  This is a warning in evidence and handoffs, and where the path is in a command or a setting or is a file that the
  agent is sent to. Anywhere else, as in prose, a comment, sample output or an allow rule, it is a note.

  Stand-ins such as `/home/user` and `/Users/<name>` pass, and so do the accounts of CI machines and containers.
blind_spots:
  - A person whose account has a stock name, such as `admin` or `alice`, is not noticed.
  - A made-up name cannot be told from a real one.
  - Personal folders outside `/home`, `/Users` and `C:\Users` are not seen.
examples:
  fails:
    - files: {evidence/run.log: "rootdir: /home/k{{upper:7}}/widgets"}
    - files: {.mcp.json: '{"mcpServers": {"db": {"command": "C:\\Users\\kq{{digits:3}}v\\bin\\db.exe"}}}'}
      says: A setting
    - level: warning
      says: sent to a file
      files: {AGENTS.md: "Follow /Users/kq{{digits:3}}v/notes/style.md."}
    - level: warning
      says: A command
      files: {AGENTS.md: "Start with `cd /Users/kq{{digits:3}}v/widgets`."}
    - level: note
      files:
        skills/scrub/SKILL.md: "---\nname: scrub\ndescription: Scrubs.\n---\nRemove paths such as /Users/kq{{digits:3}}v/x.\n"
    - level: note
      files: {skills/scrub/SKILL.md: "", skills/scrub/scrub.js: "// /Users/kq{{digits:3}}v/x becomes ~/x\n"}
    - level: note
      files: {skills/scrub/SKILL.md: "", skills/scrub/failure.txt: '  File "/home/kq{{digits:3}}v/x.py", line 1'}
    - level: note
      files: {skills/scrub/SKILL.md: "", skills/scrub/tests/input.txt: "/Users/kq{{digits:3}}v/x"}
    - level: note
      files: {.claude/settings.json: '{"permissions": {"allow": ["Bash(cd /Users/kq{{digits:3}}v/x)"]}}'}
    - level: warning
      files: {.claude/settings.json: '{"permissions": {"allow": ["Read"], "deny": ["Bash(rm /Users/kq{{digits:3}}v/x)"]}}'}
  passes:
    - about: the account of a product's own container
      files: {.claude/rules/quarkdb.md: The data is in /home/quarkdb/data.}
    - files: {evidence/run.log: "rootdir: /home/runner/widgets"}
    - files: {CLAUDE.md: "Settings are in /Users/<name>/.config, and help is at https://example.com/home/billing/."}
