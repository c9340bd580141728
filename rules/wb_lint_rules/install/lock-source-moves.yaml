summary: skills-lock.json pins no commit for a skill from a git source
subject: skills-lock
level: note
forbid: >-
  entries[?contains(['github', 'gitlab', 'git'], source_type) && !matches(join('#', [source, ref]), '[#@/][0-9a-fA-F]{40}')]
  | [:1]
identity: path
message: >-
  The lock names no commit for "{item.name}", so restoring it fetches whatever {item.source} holds by then. Only the
  first such entry is shown
help: |
  Set each entry's `ref` to the full id of the commit that the skill came from.

  Adding a skill from a commit id does that too, but erases any edit in its folder.
blind_spots: ["Sources that are not git repositories, such as packages and web addresses, are not judged."]
examples:
  fails:
    - files: {skills-lock.json: '{"skills": {"tidy": {"source": "acme/kit", "sourceType": "github", "ref": "main"}}}'}
  passes:
    - files: {skills-lock.json: '{"skills": {"tidy": {"source": "acme/kit", "sourceType": "github", "ref": "{{hex:40}}"}}}'}
    - files: {skills-lock.json: '{"skills": {"tidy": {"source": "./kit", "sourceType": "local"}}}'}
