summary: A rule's path starts at the project where the system was meant, or the other way round
subject: permission
level: warning
let:
  is_system_name: >-
    contains(['etc', 'usr', 'var', 'home', 'root', 'tmp', 'opt', 'mnt', 'proc', 'sys', 'dev', 'bin', 'sbin', 'boot',
    'Users', 'Volumes', 'System', 'Library', 'Applications', 'c', 'C:'], top_name)
  may_be_mounted: contains(['app', 'data', 'srv', 'src', 'private', 'workspace', 'workspaces'], top_name)
  meant: if(anchor == 'project', join('(//', split(text, '(/')), join('(/', split(text, '(//')))
when: in_effect && (anchor == 'project' || anchor == 'system')
assert: >-
  if(anchor == 'project', !is_system_name || top_name_in_project,
  is_system_name || may_be_mounted || !top_name_in_project)
level_from: if(contains(file.rule_texts, meant) || (decision == 'allow' && file.is_personal), 'note', null)
cases:
  - if: anchor == 'system'
    message: '{text} starts at the root of the file system, and misses the {top_name} of this project; write {meant}'
    cause: '{path} has {decision} rules for files of the project that start with //, the root of the file system'
message: '{text} starts at the project, which has no {top_name}; write {meant}'
cause: '{path} has {decision} rules for files of the system that start with one slash, which means the project'
identity: label
help: In Claude Code, `/path` starts at the project, `//path` at the root of the file system, and `~/path` at home.
blind_spots:
  - The folder may be one that the project will have later.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Edit(/etc/hosts)"]}}'}
      says: write Edit(//etc/hosts)
    - files:
        .claude/settings.json: '{"permissions": {"deny": ["Edit(//uv.lock)"]}}'
        uv.lock: version = 1
      says: write Edit(/uv.lock)
  passes:
    - files:
        .claude/settings.json: '{"permissions": {"deny": ["Edit(//etc/hosts)", "Edit(/tmp/**)", "Read(/keys/**)"]}}'
        .gitignore: tmp/
