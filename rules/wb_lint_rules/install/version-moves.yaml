summary: The component's version is a tag or a range
subject: install
level: warning
when: format == 'receipt' && type(data.component.version) == 'string'
assert: "!matches(data.component.version, '(?i)^(latest|next|stable|main|master|head|\\*)$|^[~^<>]|\\.[x*]$')"
at: data.component.version
message: The version "{data.component.version}" is what was asked for, and does not say which one was installed
help: Record the version that the request resolved to.
blind_spots: [Only ranges and the common tag names are known.]
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, component: {version: latest}}"}
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, component: {version: ^1.4.0}}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, component: {version: 2.0.0-next.3}}"}
