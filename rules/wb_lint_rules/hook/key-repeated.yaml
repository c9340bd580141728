summary: A key is given twice, so that the first value is lost
subject: hook-file
level: warning
when: has_hooks && kind != 'frontmatter' && kind != 'manifest'
forbid: duplicate_keys
where: item.key == 'hooks' || contains(events, item.key)
message: '"{item.key}" is given twice, and only the last one counts'
help: Merge the two. Several groups can stand in the list of one event.
blind_spots:
  - A repeated key that holds no hooks is not reported.
examples:
  fails:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": [], "Stop": []}}'
  passes:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": []}}'
