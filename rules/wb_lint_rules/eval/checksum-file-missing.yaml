summary: A checksum list names a file that is not there
subject: checksum-list
level: error
let:
  lists_downloads: is_of_absent_files && !matches(path, '(?i)(?:^|/)(?:evidence|evals?|results?|receipts?)/')
forbid: entries[?state == 'missing' || state == 'outside']
where: "!lists_downloads"
not_run: entries && lists_downloads && 'none of the files that it lists is in the repository'
cases:
  - if: item.state == 'outside'
    message: "{item.path} is listed here and lies outside the repository, so its digest vouches for nothing"
message: "{item.path} is listed here and does not exist, so its digest vouches for nothing"
help: Commit the file, or take its line out of the list.
blind_spots: ["Outside a folder of evidence or results, a list none of whose files is here is taken for one of downloads."]
examples:
  given: {evidence/report.md: Nine of ten}
  fails:
    - files:
        evidence/SHA256SUMS: |
          {{sha256:evidence/report.md}}  report.md
          {{hex:64}}  gone.md
  passes:
    - files:
        evidence/SHA256SUMS: |
          {{sha256:evidence/report.md}}  report.md
  not_run:
    - files:
        SHA256SUMS: |
          {{hex:64}}  tool-linux.tar.gz
