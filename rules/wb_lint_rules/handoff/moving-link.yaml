summary: A handoff links source code through a branch or tag
subject: handoff
level: warning
opt_in: true
when: is_readable
forbid: links[?ref && !matches(ref, '^[0-9a-fA-F]{7,64}$')]
message: The link "{item.target}" goes through "{item.ref}", which can move, so it may come to show other code
cause: "{path} links source code through a branch or tag, which can move"
help: Put the commit id in place of the branch or tag. On GitHub and GitLab, press `y` on the page to get that link.
blind_spots:
  - Only URLs shaped like those of GitHub, GitLab, Bitbucket and Gitea are recognised, and none is fetched.
examples:
  fails:
    - files: {HANDOFF.md: "Next: port https://example.com/acme/widgets/blob/main/importer.py to the new reader.\n"}
  passes:
    - files: {HANDOFF.md: "Next: port https://example.com/acme/widgets/blob/4be91c07d2/importer.py to the new reader.\n"}
