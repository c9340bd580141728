summary: A case passes although none of its assertions held
subject: eval-result
level: error
when: stated == null && !covered_by
assert: counts.hollow == `0`
cases:
  - if: "!looks_green"
    level: warning
related: first_unpassed
message: This result counts {counted(counts.hollow, 'case')} as passed in which no assertion held, so any output would pass
help: |
  Give each test an assertion that can fail, and run it again.

  promptfoo reports a success for a test with no `assert`, for one with `threshold: 0` whatever fails, and for an
  assertion of `weight: 0`.
blind_spots: [An assertion that is too weak ever to fail counts as one that held.]
examples:
  fails:
    - files:
        out.json: |
          {"evalId": "e", "results": {"stats": {"successes": 1}, "results": [
            {"success": true, "gradingResult": {"reason": "No assertions"}}]}}
    - files:
        out.json: |
          {"evalId": "e", "results": {"stats": {"successes": 1}, "results": [
            {"success": true, "gradingResult": {"componentResults": [{"pass": false}]}}]}}
  passes:
    - about: a threshold lets one assertion fail
      files:
        out.json: |
          {"evalId": "e", "results": {"stats": {"successes": 1}, "results": [
            {"success": true, "gradingResult": {"componentResults": [{"pass": true}, {"pass": false}]}}]}}
