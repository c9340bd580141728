rules:
  hook/contract-missing: error
  hook/gate-crash-opens: error
  hook/gate-fails-open: error
  hook/gate-not-fail-closed: error
  hook/gate-not-followed: error
  hook/timeout-missing: error
