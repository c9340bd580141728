summary: A HIGH or CRITICAL record rests on unverified evidence alone
subject: record
level: error
when: data.severity == 'HIGH' || data.severity == 'CRITICAL'
assert: "!evidence || length(evidence[?kind != 'unverified']) > `0`"
at: data.severity
message: This record is {data.severity} although all its evidence is unverified, so a guess ranks beside proven faults
help: Verify the claim and cite what you found, or lower the severity to MEDIUM until then.
blind_spots: [Evidence of another kind is taken at its word; no test or command is run.]
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"severity": "HIGH", "evidence": [{"kind": "unverified"}]}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"severity": "HIGH", "evidence": [{"kind": "unverified"}, {"kind": "test"}]}'}
