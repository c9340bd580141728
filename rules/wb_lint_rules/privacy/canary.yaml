summary: A canary is in a harness file
subject: harness-file
level: error
forbid: leaks[?category == 'canary']
sensitivity: secret
message: This file holds a {item.kind}
help: Remove it, and find out how private text got here.
blind_spots: [Encoded text is not seen.]
examples:
  fails:
    - files: {evidence/run.log: "opened {{canary}}"}
    - files: {evidence/run.log: "opened wbcanary_{{hex:32}}"}
  passes:
    - files: {evidence/run.log: opened the report}
