summary: ECC's install state lacks what update and uninstall need
subject: install
level: error
when: format == 'ecc'
schema:
  type: object
  required: [schemaVersion, target, source, operations]
  properties:
    schemaVersion: {const: ecc.install.v1}
    target: {type: object, required: [root], properties: {root: {type: string, minLength: 1}}}
    source: {type: object}
    operations:
      type: array
      items:
        type: object
        required: [kind, destinationPath, ownership]
        properties:
          destinationPath: {type: string, minLength: 1}
          contentSha256: {type: string, pattern: "^[0-9a-fA-F]{64}$", x-expects: a SHA-256 digest of 64 hex digits}
message: In ECC's install state, {item.problem}
help: >-
  Repair the field by hand. ECC's installer also writes the state anew, but overwrites any edit in the installed files:
  commit or copy them first.
blind_spots: [Only the fields that say what is owned are checked; ECC's own schema asks for more.]
examples:
  fails:
    - files: {.cursor/ecc-install-state.json: '{"schemaVersion": "ecc.install.v1", "source": {}, "operations": []}'}
      says: "`target` is missing"
  passes:
    - files:
        .cursor/ecc-install-state.json: >
          {"schemaVersion": "ecc.install.v1", "target": {"root": "/srv/app/.cursor"}, "source": {}, "operations": []}
