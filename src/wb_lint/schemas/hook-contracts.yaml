$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint hook contracts
description: What each hook may do, how long it may take and what its failure means.
type: object
additionalProperties: false
patternProperties: {"^x-": {}}
required: [schema, hooks]
properties:
  $schema: {type: string}
  schema: {const: wb-lint/hook-contracts/v1}
  hooks: {type: array, items: {$ref: "#/$defs/contract"}}
$defs:
  text:
    type: string
    pattern: '\S'
    not: {type: string, pattern: "^TODO"}
    x-expects: text that is filled in
  texts:
    if: {type: array}
    then: {minItems: 1, uniqueItems: true, items: {$ref: "#/$defs/text"}}
    else: {$ref: "#/$defs/text"}
  path:
    type: string
    pattern: '\S'
    not: {type: string, pattern: '^TODO|^[/~\\]|^[A-Za-z]:[/\\]|(^|/)\.\.(/|$)'}
    x-expects: a path from the repository's root that stays inside it
  variable:
    type: string
    pattern: ^[A-Za-z_][A-Za-z0-9_]*$
    not: {const: TODO}
    x-expects: the name of an environment variable
  versions:
    type: string
    pattern: '^(\*|([<>=!^~]{0,2} ?v?\d+(\.(\d+|[x*])){0,3}(-[\w.]+)?[ ,|]*)+)$'
    x-expects: a range of versions in quotes, such as ">=2.1.0"
  stream:
    type: object
    additionalProperties: false
    patternProperties: {"^x-": {}}
    required: [schema, max_bytes]
    properties:
      schema: {$ref: "#/$defs/path", description: "`host`, `none`, or the path of a schema."}
      max_bytes: {type: integer, minimum: 0}
    if: {required: [schema], properties: {schema: {const: none}}}
    then: {properties: {max_bytes: {const: 0, x-expects: "0 where the schema is none"}}}
    else: {properties: {max_bytes: {minimum: 1}}}
  contract:
    type: object
    additionalProperties: false
    patternProperties: {"^x-": {}}
    required:
      [id, event, matcher, role, hosts, input, output, effects, deadline_seconds, cleanup, default, disable, on_failure]
    allOf:
      - {oneOf: [{required: [script]}, {required: [command]}], x-expects: given one of `script` and `command`}
    properties:
      id: {$ref: "#/$defs/text"}
      draft: {const: false, x-expects: taken out once the contract has been reviewed}
      script: {$ref: "#/$defs/path", description: The contract describes the handlers that run this file.}
      command: {$ref: "#/$defs/text", description: "The exact text of the handler's command, URL or prompt."}
      event: {$ref: "#/$defs/texts", description: "In the host's spelling; a list if the script serves several."}
      matcher:
        description: >-
          In the host's spelling; "*" where there is none. A list if there are several, or a mapping from each event
          that has one.
        if: {type: object}
        then: {additionalProperties: {$ref: "#/$defs/texts"}}
        else: {$ref: "#/$defs/texts"}
      role: {enum: [gate, hint], description: "A gate must block when it cannot decide; a hint may fail open, saying so."}
      hosts:
        type: object
        minProperties: 1
        additionalProperties: false
        patternProperties: {"^x-": {}}
        properties:
          claude-code: {$ref: "#/$defs/versions"}
          codex: {$ref: "#/$defs/versions"}
          gemini: {$ref: "#/$defs/versions"}
          cursor: {$ref: "#/$defs/versions"}
          copilot: {$ref: "#/$defs/versions"}
      input: {$ref: "#/$defs/stream"}
      output: {$ref: "#/$defs/stream"}
      effects: {type: array, uniqueItems: true, items: {enum: [read, write, network, notify, billable, learn]}}
      deadline_seconds: {type: number, exclusiveMinimum: 0}
      cleanup: {enum: [no-children, wait, kill-process-group]}
      idempotency_key: {$ref: "#/$defs/text", description: The event's field by which a repeated event is recognised.}
      default: {enum: [enabled, disabled]}
      profiles: {type: array, items: {$ref: "#/$defs/text"}}
      disable:
        type: object
        additionalProperties: false
        patternProperties: {"^x-": {}}
        properties: {env: {$ref: "#/$defs/variable"}, setting: {$ref: "#/$defs/text"}}
        allOf:
          - {oneOf: [{required: [env]}, {required: [setting]}], x-expects: given one of `env` and `setting`}
      on_failure: {enum: [block, report]}
      dry_run:
        type: object
        additionalProperties: false
        patternProperties: {"^x-": {}}
        required: [env]
        properties: {env: {$ref: "#/$defs/variable"}}
      manual_check: {$ref: "#/$defs/path", description: What to do by hand where the hook does not run.}
