summary: A record cites a file that is not in the repository
subject: record
level: warning
forbid: citations[?state == 'missing' || state == 'outside' || state == 'folder']
not_run: citations[].reason
message: The cited file {item.path} lies outside the repository, so nobody can check the evidence
cases:
  - if: item.state == 'missing'
    message: The cited file {item.path} does not exist, so nobody can check the evidence
  - if: item.state == 'folder'
    message: The cited file {item.path} is a folder, so nobody can check the evidence
help: Cite the path from the project's root. If the code has moved since the run, cite it anew or retire the record.
blind_spots:
  - shared: todays-files
  - Files that a test or command names are not looked for.
examples:
  given: {.spine/records/R-0001.json: '{"evidence": [{"kind": "file", "ref": "src/app.py:1"}, {"kind": "doc", "ref": "RFC 9110"}]}'}
  fails:
    - files: {app.py: pass}
  passes:
    - files: {src/app.py: pass}
  not_run:
    - files: {.gitignore: src/}
