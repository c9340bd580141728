# How a file is known for a result. It has one of `suffixes`, a name that holds `name` where one is given, and in
# its first bytes all the texts of one entry of `marks`. Its reader then confirms the shape.
# `reader` is a module beside this file; without one, the format is the mapping `formats/NAME.yaml`.
formats:
  junit: {suffixes: [.xml], marks: [[<testsuite], [":testsuite"]], reader: junit}
  promptfoo:
    suffixes: [.json]
    # With its keys sorted or reversed, it starts with its configuration or its metadata.
    marks: [['"evalId"', '"results"'], ['"promptfooVersion"'], ['"basePath"', '"config"', '"prompts"']]
  inspect: {suffixes: [.json], marks: [['"eval"', '"task"', '"status"', '"version"']], reader: inspect_log}
  inspect-archive: {suffixes: [.eval], marks: [["PK\x03\x04"]], reader: inspect_log}
  ctrf: {suffixes: [.json], marks: [['"CTRF"', '"reportFormat"'], ['"tool"', '"results"', '"summary"']]}
  task-pipeline: {suffixes: [.json], marks: [['"execution-result/']], reader: pipeline}
  # A packet is a handoff and no result. With sorted keys, its version comes after the lists.
  task-pipeline-packet: {suffixes: [.json], marks: [['"execution-packet/'], ['"decision_refs"']], reader: pipeline}
  capsule-receipt: {suffixes: [.json], marks: [['"capsule-receipt/v1"']], reader: capsule_receipt}
  capsule-journal: {suffixes: [.ndjson, .jsonl], marks: [['"capsule-envelope/v1"']], reader: capsule_receipt}
  in-toto:
    suffixes: [.json, .jsonl, .dsse]
    marks: [[in-toto.io/attestation/test-result], [application/vnd.in-toto], ['"eyJ', '"payload"']]
    reader: attestation
  misnamed-receipt: {suffixes: [.json], marks: [['"wb-lint/eval-receipt/']], reader: native_reading}
  skill-creator-configs: {suffixes: [.json], name: benchmark, marks: [['"assertions_total"', '"configs"']]}
  skill-creator-benchmark:
    suffixes: [.json]
    name: benchmark
    marks: [['"with_skill"'], ['"new_skill"'], ['"without_skill"'], ['"old_skill"'], ['"runs_per_configuration"']]
    reader: benchmark
  skill-creator-grading:
    suffixes: [.json]
    name: grading
    marks: [['"expectations"'], ['"assertion_results"'], ['"assertions"', '"passed"']]

# Files that show a format and record no run. A receipt that cites one still has it read.
specimens: [.example., .sample., .template., .schema.]

# With `--staged`, an unchanged file is opened only if its path holds one of these.
likely_paths:
  [eval, result, receipt, evidence, benchmark, attest, intoto, in-toto, dsse, capsule, journal, pipeline, packet, hand]

checksum_lists:
  names: [sha256sums, sha256sums.txt, sha256sum.txt]
  # These count only if they start with an entry.
  endings: [.sha256sums, .sha256sum, .sha256, checksums, checksums.txt]
