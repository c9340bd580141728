summary: A score rests on only part of what was planned
subject: eval-result
level: error
when: stated == null && !covered_by && (counts.total > counts.not_run)
assert: shortfall == null || (shortfall.cause == 'filtered' && !looks_green)
not_run: doubts
at: shortfall
related: first_unpassed
cases:
  - if: shortfall.cause == 'filtered'
    level: warning
    message: >-
      This result rests on {shortfall.counted} of {counted(shortfall.planned, shortfall.unit)}: the rest were filtered
      out, and it reads as a pass of all
message: >-
  This result rests on {shortfall.counted} of {counted(shortfall.planned, shortfall.unit)}: the rest errored or went
  ungraded and were dropped from the score
help: |
  Run and grade the rest. If a part is all that you want, say so in a receipt with `--threshold` or `--exclude`.

  Inspect leaves errored samples out of its metrics, and skill-creator leaves out a run with no readable grading, so
  one good run in three reads as 100%.
blind_spots:
  - JUnit and CTRF do not record what was planned, so a filtered run is not seen there.
  - skill-creator writes 3 runs whatever was planned, so runs that were dropped evenly from every eval are NOT_RUN.
examples:
  fails:
    - files:
        log.json: |
          {"version": 2, "status": "success", "eval": {"task": "t", "model": "m"},
           "results": {"total_samples": 2, "completed_samples": 1},
           "samples": [{"id": 1, "scores": {"s": {"value": "C"}}}, {"id": 2, "error": {"message": "timeout"}}]}
      level: error
    - files:
        log.json: |
          {"version": 2, "status": "success", "eval": {"task": "t", "model": "m", "dataset": {"samples": 3}},
           "results": {"total_samples": 1},
           "samples": [{"id": 1, "scores": {"s": {"value": "C"}}}]}
      level: warning
    - files:
        benchmark.json: |
          {"metadata": {}, "run_summary": {}, "runs": [
            {"eval_id": 1, "configuration": "with_skill", "run_number": 1, "result": {"pass_rate": 1}},
            {"eval_id": 1, "configuration": "with_skill", "run_number": 3, "result": {"pass_rate": 1}}]}
      says: 2 of 3 runs
  passes:
    - about: an honest failure
      files:
        log.json: |
          {"version": 2, "status": "success", "eval": {"task": "t", "model": "m"},
           "results": {"total_samples": 1},
           "samples": [{"id": 1, "scores": {"s": {"value": "I"}}}]}
  not_run:
    - files:
        benchmark.json: |
          {"metadata": {"runs_per_configuration": 3}, "run_summary": {}, "runs": [
            {"eval_id": 1, "configuration": "with_skill", "run_number": 1, "result": {"pass_rate": 1}}]}
