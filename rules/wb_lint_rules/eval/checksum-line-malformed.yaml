summary: A checksum list is empty, or has lines that check nothing
subject: checksum-list
level: warning
assert: problem == null && !malformed_lines && length(entries) > `0`
at: problem || malformed_lines[0]
related: malformed_lines[1:6]
cases:
  - if: problem
    message: "{problem.message}, so `sha256sum -c` checks less than it seems to"
  - if: malformed_lines
    message: >-
      This list has {counted(length(malformed_lines), 'line')} with no SHA-256 digest and name, so `sha256sum -c` checks
      less than it seems to
message: This list is empty, so `sha256sum -c` checks less than it seems to
help: Write each line as `sha256sum FILE` prints it, and save the list as UTF-8.
blind_spots: [The file that such a line meant is not checked.]
examples:
  given: {evidence/report.md: Nine of ten}
  fails:
    - files:
        evidence/SHA256SUMS: |
          {{sha256:evidence/report.md}}  report.md
          {{hex:63}}  other.md
    - files: {evidence/SHA256SUMS: ""}
      says: empty
    - files: {evidence/checksums.txt: "{{sha256:evidence/report.md}}  report.md\nother.md\n"}
  passes:
    - files:
        evidence/SHA256SUMS: |
          # made after the run
          {{sha256:evidence/report.md}}  report.md
