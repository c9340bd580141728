rules:
  hook/contract-dropped: error
  hook/contract-missing: error
  hook/contract-weakened: error
  hook/gate-crash-opens: error
  hook/gate-fails-open: error
  hook/gate-narrowed: error
  hook/gate-not-fail-closed: error
  hook/gate-not-followed: error
  hook/gate-obscured: error
  hook/gate-removed: error
  hook/timeout-missing: error
