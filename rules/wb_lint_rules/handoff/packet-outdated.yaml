summary: A file that a task-pipeline packet pins has changed or is gone
subject: handoff-packet
level: error
let:
  is_for_another_checkout: length(pinned) > `2` && !(pinned[?state != 'missing'])
when: problem == null && !results
forbid: pinned[?state != 'matches' && state != 'unknown']
where: "!is_for_another_checkout"
not_run: >-
  if(is_for_another_checkout, 'none of the files that the packet pins is in this repository',
  pinned[?state == 'unknown'].reason)
message: The packet's {item.use} "{item.path}" has changed since it was pinned, so the plan rests on bytes that are not here
cause: "{path} was planned against files that have since changed or gone"
cases:
  - if: item.state == 'missing'
    level: warning
    message: The packet's {item.use} "{item.path}" does not exist, so the plan rests on bytes that are not here
  - if: item.state == 'outside'
    level: warning
    message: The packet's {item.use} "{item.path}" lies outside the repository, so the plan rests on bytes that are not here
  - if: item.only_line_ends_differ
    message: The packet's {item.use} "{item.path}" has other line ends than when it was pinned, so its digest differs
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
