summary: A log reads as a success although its tool marks it as invalidated
subject: eval-result
level: warning
when: stated == null && !covered_by
assert: "!invalidated"
message: This log has samples that were invalidated, and its status and scores still count them
help: Run the invalidated samples again with `inspect eval-retry`.
blind_spots: [Only Inspect records this.]
examples:
  fails:
    - files:
        log.json: |
          {"version": 2, "status": "success", "invalidated": true, "eval": {"task": "t", "model": "m"},
           "results": {},
           "samples": [{"id": 1, "scores": {"s": {"value": "C"}}}]}
  passes:
    - files:
        log.json: |
          {"version": 2, "status": "success", "invalidated": false, "eval": {"task": "t", "model": "m"},
           "results": {},
           "samples": [{"id": 1, "scores": {"s": {"value": "C"}}}]}
