summary: A file does not match its checksum list
subject: checksum-list
level: error
forbid: entries[?state == 'differs']
not_run: entries[].reason | [:10]
identity: "[item.path, item.actual]"
cases:
  - if: item.only_line_ends_differ
    message: "{item.path} has changed since this list was made, but only in its line ends"
message: "{item.path} has changed since this list was made"
help: If the change is meant, make the list again. If not, `git log -p` on the file shows what changed.
blind_spots:
  - A file that the list leaves out is not checked.
  - shared: digest-can-be-edited
examples:
  given: {evidence/report.md: Nine of ten}
  fails:
    - files:
        evidence/SHA256SUMS: |
          {{hex:64}} *report.md
  passes:
    - files:
        evidence/SHA256SUMS: |
          SHA256 (report.md) = {{sha256:evidence/report.md}}
