summary: A record cites a file without saying where in it
subject: record
level: warning
forbid: >-
  citations[?(state == 'file' || state == 'unknown') && (points_at == 'nothing' || (kind == 'file' && points_at == 'other'))]
message: '"{item.ref}" is not a heading or a line, so the reader has to search the file'
cases:
  - if: item.kind == 'file'
    message: '"{item.ref}" is not PATH:LINE or PATH:START-END, so the reader has to search the file'
help: Cite `path:line` or `path:start-end`, one entry for each place. For a document, `path#heading` will do too.
blind_spots: [A range that spans the whole file passes.]
examples:
  given: {app.py: pass}
  fails:
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "file", "ref": "app.py"}]}'}
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "file", "ref": "app.py#L1"}]}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "file", "ref": "app.py:1"}]}'}
