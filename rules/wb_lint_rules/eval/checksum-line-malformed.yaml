summary: A checksum list has lines that check nothing
subject: checksum-list
level: warning
assert: problem == null && !malformed_lines
at: problem || malformed_lines[0]
related: malformed_lines[1:6]
message: >-
  {if(problem, problem.message, join('', ['This list has ', counted(length(malformed_lines), 'line'), ' with no SHA-256 digest and name']))},
  and `sha256sum -c` checks no such entry
help: Make the list again with `sha256sum FILE... > SHA256SUMS`, as UTF-8.
blind_spots: [The file that such a line meant is not checked.]
examples:
  given: {evidence/report.md: Nine of ten}
  fails:
    - files:
        evidence/SHA256SUMS: |
          {{sha256:evidence/report.md}}  report.md
          {{hex:63}}  other.md
  passes:
    - files:
        evidence/SHA256SUMS: |
          # made after the run
          {{sha256:evidence/report.md}}  report.md
