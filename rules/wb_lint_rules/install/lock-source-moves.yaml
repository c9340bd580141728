summary: skills-lock.json pins no commit for a skill from a git source
subject: skills-lock
level: note
let:
  from_git: entries[?contains(['github', 'gitlab', 'git'], source_type)]
  unpinned: from_git[?!matches(join('#', [source, ref]), '[#@/][0-9a-fA-F]{40}')]
forbid: unpinned[:1]
related: unpinned[1:].at
identity: path
message: The lock names no commit for {unpinned[].name}, so a restore fetches whatever the source holds by then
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
