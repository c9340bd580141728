summary: A record cites a test and does not say how it ended
subject: record
level: note
forbid: evidence[?kind == 'test' && type(ref) == 'string' && (result == null || result == '')]
message: The test "{item.ref}" has no `result`, so nothing says that it was run
help: Run the test and record its `result`, or cite it as `unverified`.
blind_spots: [No test is run; a result is taken at its word.]
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "test", "ref": "make test"}]}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"evidence": [{"kind": "test", "ref": "make test", "result": "fail"}]}'}
