# How a file is known for a result. It has one of `suffixes`, a name that holds `name` where one is given, and in
# its first bytes all the texts of one entry of `marks`. Its reader then confirms the shape.
# `reader` is a module in `formats`; without one, the format is the mapping `formats/mappings/NAME.yaml`.
# `any_test` marks a format that ordinary test suites write too. Such a file is an eval only where `eval_words` says so.
formats:
  junit: {suffixes: [.xml], marks: [[<testsuite], [":testsuite"]], reader: junit, any_test: true}
  tap: {suffixes: [.tap], marks: [[TAP version], ["1.."], ["ok 1"]], reader: tap, any_test: true}
  promptfoo:
    suffixes: [.json]
    # With its keys sorted or reversed, it starts with its configuration or its metadata.
    marks: [['"evalId"', '"results"'], ['"promptfooVersion"'], ['"basePath"', '"config"', '"prompts"']]
    reader: promptfoo
  claude-plugin-eval: {suffixes: [.json], marks: [['"claudeVersion"', '"suite"'], ['"casesPassed"']], reader: plugin_eval}
  inspect: {suffixes: [.json], marks: [['"eval"', '"task"', '"status"', '"version"']], reader: inspect_log}
  inspect-archive: {suffixes: [.eval], marks: [["PK\x03\x04"]], reader: inspect_log}
  ctrf:
    suffixes: [.json]
    marks: [['"CTRF"', '"reportFormat"'], ['"tool"', '"results"', '"summary"']]
    any_test: true
  task-pipeline: {suffixes: [.json], marks: [['"execution-result/']], reader: task_pipeline}
  # A packet is a handoff and no result. With sorted keys, its version comes after the lists.
  task-pipeline-packet: {suffixes: [.json], marks: [['"execution-packet/'], ['"decision_refs"']], reader: task_pipeline}
  capsule-receipt: {suffixes: [.json], marks: [['"capsule-receipt/v1"']], reader: ecc.receipt}
  capsule-journal: {suffixes: [.ndjson, .jsonl], marks: [['"capsule-envelope/v1"']], reader: ecc.receipt}
  in-toto:
    suffixes: [.json, .jsonl, .dsse, .sigstore]
    marks:
      - [in-toto.io/attestation/test-result]
      - [application/vnd.in-toto]
      - [application/vnd.dev.sigstore.bundle]
      - ['"eyJ', '"payload"']
    reader: in_toto
  misnamed-receipt: {suffixes: [.json], marks: [['"wb-lint/eval-receipt/']], reader: native_receipt}
  skill-creator-configs: {suffixes: [.json], name: benchmark, marks: [['"assertions_total"', '"configs"']]}
  skill-creator-benchmark:
    suffixes: [.json]
    name: benchmark
    marks: [['"with_skill"'], ['"new_skill"'], ['"without_skill"'], ['"old_skill"'], ['"runs_per_configuration"']]
    reader: skill_benchmark
  skill-creator-grading:
    suffixes: [.json]
    name: grading
    marks: [['"expectations"'], ['"assertion_results"'], ['"assertions"', '"passed"']]

# An ordinary test report is an eval if one of these is a word of its path, or if a receipt, `paths.include` or the
# command line names it.
eval_words: [eval, evals, evaluation, evaluations, evidence]

# Files that show a format and record no run. A receipt that cites one still has it read.
specimens: [.example., .sample., .template., .schema.]

checksum_lists:
  names: [sha256sums, sha256sums.txt, sha256sum.txt]
  # These count only if they start with an entry.
  endings: [.sha256sums, .sha256sum, .sha256, checksums, checksums.txt]
