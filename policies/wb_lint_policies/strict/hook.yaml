rules:
  hook/timeout-missing: error
