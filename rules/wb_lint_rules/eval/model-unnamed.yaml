summary: A result names a placeholder or a mock for its model
subject: eval-result
level: error
when: "!covered_by && (format != 'receipt' || stated == 'PASS')"
forbid: models[?matches(@, '^(?i)(?:<.*>|\{.*\}|unknown|todo|tbd|\?+|mockllm/.*|echo)$')] | [:1]
cases:
  - if: format != 'receipt' || matches(item, '^(?:mockllm/|echo)')
    level: note
message: The model is given as "{item}", so this result says nothing about a real one
help: Record the id of the model that ran. skill-creator leaves `<model-name>` for you to fill in. Write `none` where no model is involved.
blind_spots: [A real-looking name is not compared with the evidence.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          environment: {model: <model-name>}
      level: error
    - files:
        log.json: |
          {"version": 2, "status": "success", "eval": {"task": "t", "model": "mockllm/model"},
           "results": {},
           "samples": [{"id": 1, "scores": {"s": {"value": "C"}}}]}
      level: note
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          environment: {model: none}
