$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint install receipt
description: What an installer wrote, what it owns, and how to undo it.
type: object
required: [schema, visibility, component, source, host, channel, root, state, files]
additionalProperties: false
patternProperties: &free {"^(x-|\\$schema$)": true}
properties:
  schema: {const: wb-lint/install-receipt/v1, description: Opts the file in.}
  visibility:
    description: A local receipt may hold absolute paths, and is never committed.
    enum: [public, local]
  component:
    description: What was installed.
    type: object
    required: [name, version]
    additionalProperties: false
    patternProperties: *free
    properties:
      name: {$ref: "#/$defs/text", description: The component's name.}
      version: {$ref: "#/$defs/text", description: The version that was installed.}
  source:
    description: Where it came from, as `url` and `commit`, or as `package` and `integrity`.
    type: object
    additionalProperties: false
    patternProperties: *free
    properties:
      url: {$ref: "#/$defs/text", description: "The repository, without credentials."}
      commit:
        description: A full object id. A branch or a tag can move.
        type: string
        pattern: ^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})$
        x-expects: a full commit id, as text
      package: {$ref: "#/$defs/text", description: The package's name in its registry.}
      integrity:
        description: The digest of the package, as its registry gives it.
        type: string
        pattern: ^((sha1|sha256|sha384|sha512|h1)[-:=][A-Za-z0-9+/_=-]{16,}( |$))+$|^[0-9a-fA-F]{40,128}$
        x-expects: the package's digest, such as sha512-BASE64 or sha256:HEX
    if: {anyOf: [{required: [package]}, {required: [integrity]}], not: {required: [url, commit]}}
    then: {required: [package, integrity]}
    else: {required: [url, commit]}
  host: {$ref: "#/$defs/text", description: The agent host that it was installed for., examples: [claude-code, codex]}
  channel: {$ref: "#/$defs/text", description: The release channel., examples: [stable]}
  root:
    $ref: "#/$defs/text"
    description: The folder that was installed into, from the repository root. `~/` starts one in the home folder.
  state:
    description: How far the install got. Files are checked once it is `installed`.
    enum: [published, downloaded, installed, loaded]
  reload:
    description: The host's own word that it loaded this version. `loaded` needs it.
    type: object
    required: [path, sha256]
    additionalProperties: false
    patternProperties: *free
    properties:
      path: {$ref: "#/$defs/text", description: From the repository root.}
      sha256: {$ref: "#/$defs/digest"}
  files:
    description: Each file that the installer wrote, or chose not to write.
    type: array
    items:
      type: object
      required: [path, action, owned]
      additionalProperties: false
      patternProperties: *free
      properties:
        path: {$ref: "#/$defs/text", description: "From `root`. It stays inside that, symlinks included."}
        action: {$ref: "#/$defs/action"}
        owned: {$ref: "#/$defs/owned"}
        sha256: {$ref: "#/$defs/digest"}
        previous:
          description: The file that was replaced.
          type: object
          required: [sha256, backup]
          additionalProperties: false
          patternProperties: *free
          properties:
            sha256: {$ref: "#/$defs/digest"}
            backup: {$ref: "#/$defs/text", description: "A copy of it, from `root`."}
      allOf:
        - $ref: "#/$defs/ownership"
        - {if: {$ref: "#/$defs/written"}, then: {required: [sha256]}}
  keys:
    description: Each key that the installer set in a file that it shares with the user.
    type: array
    items:
      type: object
      required: [file, pointer, action, owned]
      additionalProperties: false
      patternProperties: *free
      properties:
        file: {$ref: "#/$defs/text", description: "A JSON, YAML or TOML file, from `root`."}
        pointer:
          description: The key, as a JSON Pointer.
          type: string
          pattern: ^(/([^/~]|~[01])*)+$
          x-expects: a JSON Pointer, such as /env/REVIEW_MODE
        action: {$ref: "#/$defs/action"}
        owned: {$ref: "#/$defs/owned"}
        value: {description: The value that was set.}
        previous:
          description: What was replaced.
          type: object
          required: [value]
          additionalProperties: false
          patternProperties: *free
          properties:
            value: {description: The value that the key held before.}
      allOf:
        - $ref: "#/$defs/ownership"
        - {if: {$ref: "#/$defs/written"}, then: {required: [value]}}
if: {required: [state], properties: {state: {const: loaded}}}
then: {required: [reload]}
$defs:
  text: {type: string, pattern: \S, x-expects: text that is not empty}
  digest:
    description: The SHA-256 of the file's bytes.
    type: string
    pattern: ^([sS][hH][aA]256:)?[0-9a-fA-F]{64}$
    x-expects: a SHA-256 digest of 64 hex digits
  action:
    description: What the installer did. `replaced` needs `previous`.
    enum: [created, replaced, skipped]
  owned:
    description: Whether update and uninstall may touch it. Never with `skipped`.
    type: boolean
  written: {required: [action], properties: {action: {enum: [created, replaced]}}}
  ownership:
    allOf:
      - if: {required: [action], properties: {action: {const: skipped}}}
        then: {properties: {owned: {not: {const: true}}}}
      - if: {required: [action], properties: {action: {const: replaced}}}
        then: {required: [previous]}
