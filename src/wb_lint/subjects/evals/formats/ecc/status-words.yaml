# The statuses in an ECC journal are free text. Any word that is not here is never a pass.
words:
  PASS: [pass, passed, ok, success, promote]
  FAIL: [fail, failed, reject]
  ERROR: [error, timeout]
  NOT_RUN: [blocked, skipped, unavailable, not_run]
# An entry with a bare status is a check only if its kind holds one of these. A recorded tool call is none.
check_kinds: [check, gate, result, verdict, test, eval, grad]
