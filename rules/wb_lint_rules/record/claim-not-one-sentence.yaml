summary: A claim makes several statements
subject: record
level: note
assert: sentence_count <= `1`
at: data.claim
message: This claim has {sentence_count} sentences under one confidence, so a verifier cannot refute one and keep the rest
help: Write one record for each statement.
blind_spots: [Statements that are joined by "and" or a semicolon count as one., Only English abbreviations are known.]
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"claim": "load() ignores errors. save() has no limit."}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"claim": "In v1.2, os.path.join drops the folder, e.g. for `/etc. x`."}'}
    - files: {.spine/records/R-0001.json: '{"claim": "save! raises when valid? is false."}'}
