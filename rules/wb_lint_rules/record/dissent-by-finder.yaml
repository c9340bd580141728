summary: A record has a dissent, and names no devil's advocate or verifier
subject: record
level: note
when: type(data.agent) == 'string' && !!(data.dissent)
assert: >-
  matches(join(' ', [data.agent, to_string(data.provider), join(' ', keys(data))]), '(?i)devil|advocate|verif|refut')
at: data.dissent
message: This record of {data.agent} has a dissent, which only a devil's advocate or a verifier that refutes may set
help: Name the verifier in a `verifier` key, or let the devil's advocate write a record of its own.
blind_spots: [A role is told by its name alone., Whether the dissent is the strongest case or has evidence is not judged.]
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"agent": "reviewer", "dissent": "The gateway strips slashes."}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"agent": "devils-advocate", "dissent": "The gateway strips slashes."}'}
