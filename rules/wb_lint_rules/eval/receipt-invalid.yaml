summary: An eval receipt breaks its schema
subject: eval-receipt
level: error
schema: eval-receipt
message: In this receipt, {item.problem}
help: Complete the receipt; `wb-lint schema eval-receipt` prints its schema.
blind_spots: [A field that is filled in need not be true.]
examples:
  fails:
    - files: {a.receipt.yaml: "schema: wb-lint/eval-receipt/v1\n"}
      says: "`outcome` is missing"
  passes:
    - files:
        a.receipt.yaml: |
          {schema: wb-lint/eval-receipt/v1, outcome: NOT_RUN, candidate: {}, baseline: {}, taskset: {},
           environment: {}, checker: {}, cases: [], evidence: []}
