match: schema_version == 'execution-result/1'
outcome: status
cases: checks || `[]`
case: {id: name, outcome: status}
words:
  PASS: [PASS, completed]
  FAIL: [FAIL]
  ERROR: [ERROR]
  NOT_RUN: [NOT_RUN, partial, blocked, abandoned]
same:
  packet id: [packet_id, grant.packet_id]
references:
  candidate: "candidate.changed[].{path: address, sha256: sha256}"
  evidence: "outputs[].{path: address, sha256: sha256}"
