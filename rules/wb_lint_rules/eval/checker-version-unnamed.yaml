summary: A receipt does not say which version of its checker ran
subject: eval-receipt
level: warning
when: stated == 'PASS' && type(data.checker.version) == 'string' && data.checker.sha256 == null
assert: "!matches(data.checker.version, '^(?i)(?:latest|main|master|head|unknown|<.*>)$')"
cases:
  # `wb-lint receipt` writes this where the evidence names no version.
  - if: data.checker.version == 'unknown'
    level: note
at: data.checker.version
message: The checker's version is given as "{data.checker.version}", so this PASS cannot be repeated with the same checker
help: Pass `--checker-version` or `--checker-path` to `wb-lint receipt`.
blind_spots: [A version number is not compared with what is installed.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          checker: {version: latest}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          checker: {version: 8.3.4}
