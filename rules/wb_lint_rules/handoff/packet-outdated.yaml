summary: A file that a task-pipeline packet pins has changed or is gone
subject: handoff-packet
level: error
level_from: if(item.state == 'differs', null, 'warning')
when: problem == null && !results
forbid: if(length(pinned) > `2` && !(pinned[?state != 'missing']), `[]`, pinned[?state != 'matches' && state != 'unknown'])
not_run: >-
  if(length(pinned) > `2` && !(pinned[?state != 'missing']), 'none of the files that the packet pins is in this repository',
  pinned[?state == 'unknown'].reason)
message: >-
  The packet's {item.use} "{item.path}"
  {if(item.state == 'differs', if(item.only_line_ends_differ, 'has other line ends than when it was pinned', 'has changed since it was pinned'),
  if(item.state == 'missing', 'does not exist', 'lies outside the repository'))}, so the plan rests on bytes that are not here
identity: "[item.path, item.actual]"
help: |
  Review the change, and issue a new packet with the current digests.

  A packet that a result answers is history, and is not checked.
blind_spots:
  - Work on the packet itself changes its edit targets, which looks the same until its result is written.
  - An address with a `#fragment` is hashed as the whole file.
examples:
  given: {brief.md: "Skip empty rows.\n"}
  fails:
    - files:
        task.json: '{"schema_version": "execution-packet/1", "inputs": [{"address": "brief.md", "sha256": "{{text-sha256:old}}"}]}'
  passes:
    - files:
        task.json: '{"schema_version": "execution-packet/1", "inputs": [{"address": "brief.md#a", "sha256": "{{sha256:brief.md}}"}]}'
  not_run:
    - files:
        task.json: '{"schema_version": "execution-packet/1", "inputs": [{"address": "wiki://brief", "sha256": "{{hex:64}}"}]}'
