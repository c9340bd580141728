summary: A record cites lines or a heading that the file does not have
subject: record
level: warning
forbid: >-
  citations[?has_heading == false || (line_count != null && (first < `1` || last < first || last > line_count))]
not_run: citations[].reason
identity: "[item.ref]"
message: >-
  "{item.ref}" cites lines that the file does not have, so the citation was invented or has gone stale. The file has
  {counted(item.line_count, 'line')}
cases:
  - if: item.points_at == 'heading'
    message: '"{item.ref}" cites a heading that the file does not have, so the citation was invented or has gone stale'
help: Read the file again and cite what is there, first line first, counting from 1.
blind_spots:
  - That the lines say what the claim says is not checked.
  - shared: todays-files
examples:
  given: {app.py: "one\ntwo", spec.md: "## Upload limits\n"}
  fails:
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "file", "ref": "app.py:2-3"}]}'}
      says: The file has 2 lines
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "doc", "ref": "spec.md#retries"}]}'}
  passes:
    - files:
        .spine/records/R-0001.json: >
          {"evidence": [{"kind": "file", "ref": "app.py:1-2"}, {"kind": "doc", "ref": "spec.md#upload-limits"}]}
