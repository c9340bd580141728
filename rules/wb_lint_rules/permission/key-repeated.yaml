summary: A list of rules is given twice, so that the first is lost
subject: permission-file
level: warning
when: format == 'lists' && is_loaded && problem == null
forbid: duplicate_keys[?contains(['permissions', 'allow', 'ask', 'deny', 'sandbox', 'tools', 'exclude'], key)]
message: '"{item.key}" is given twice, and only the last one counts'
help: Merge the two. This is often left over from a merge.
blind_spots:
  - The two may hold the same rules.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Read(.env)"], "deny": []}}'}
  passes:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Read(.env)"], "allow": []}}'}
