$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint eval receipt
description: Binds the outcome of an eval to the bytes that it measured. `wb-lint receipt` writes one.
type: object
additionalProperties: false
patternProperties: &free {"^x-": {}}
required: [schema, outcome, candidate, baseline, taskset, environment, checker, cases, evidence]
properties:
  $schema: {type: string}
  schema: {const: wb-lint/eval-receipt/v1}
  outcome: &outcome {enum: [PASS, FAIL, ERROR, NOT_RUN]}
  candidate:
    description: What was measured. Where it has a digest and a commit, the digest decides.
    type: object
    additionalProperties: false
    patternProperties: *free
    properties:
      path: &path {type: string, minLength: 1, description: From the root of the repository.}
      sha256: &digest
        type: string
        pattern: ^([Ss][Hh][Aa]256:)?[0-9a-fA-F]{64}$
        x-expects: a SHA-256 digest, as text of 64 hex digits
      commit: &commit
        type: string
        pattern: ^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})$
        x-expects: a full commit id; a branch, a tag or a short id can come to mean other bytes
    allOf:
      - anyOf: [{required: [path, sha256]}, {required: [commit]}]
        x-expects: bound by `path` and `sha256`, or by `commit`; otherwise the result outlives every edit
  baseline:
    description: What the candidate was compared with, or the reason why there was nothing.
    type: object
    additionalProperties: false
    patternProperties: *free
    properties:
      commit: *commit
      path: *path
      sha256: *digest
      none: &text {type: string, pattern: '\S', x-expects: text that is not empty}
    allOf:
      - oneOf: [{anyOf: [{required: [commit]}, {required: [path, sha256]}]}, {required: [none]}]
        x-expects: a `commit`, a `path` with its `sha256`, or else `none` with the reason
  taskset:
    type: object
    additionalProperties: false
    patternProperties: *free
    properties:
      path: *path
      sha256: *digest
      name: *text
      revision: &label {type: [string, number], pattern: '\S', x-expects: text that is not empty}
    allOf:
      - anyOf: [{required: [path, sha256]}, {required: [name, revision]}]
        x-expects: a `path` with its `sha256`, or a `name` with its `revision`
  environment:
    type: object
    additionalProperties: false
    patternProperties: *free
    required: [model, host]
    properties: {model: *text, host: *text}
  checker:
    type: object
    additionalProperties: false
    patternProperties: *free
    required: [name, version, exit_code]
    dependentRequired: {path: [sha256], sha256: [path]}
    properties:
      name: *text
      version: *label
      path: *path
      sha256: *digest
      exit_code: {type: [integer, "null"], description: Null where it never ran. A PASS needs 0.}
      witnessed: {type: boolean, description: Whether `wb-lint receipt` ran the checker itself.}
      command: {type: array, items: {type: string}, description: "What `wb-lint receipt` ran, without its secrets."}
      writes_to: {type: array, items: *path, description: "Where the next run leaves its evidence, if under new names."}
  cases:
    type: array
    items:
      type: object
      additionalProperties: false
      patternProperties: *free
      required: [id, outcome]
      properties: {id: *label, outcome: *outcome}
  evidence:
    description: A file in a known format is read, and must agree with a PASS.
    type: array
    items: &reference
      type: object
      additionalProperties: false
      patternProperties: *free
      required: [path, sha256]
      properties: {path: *path, sha256: *digest}
  execution:
    type: object
    additionalProperties: false
    patternProperties: *free
    required: [mode, candidate_trusted, containment]
    properties:
      mode: {enum: [replay, live, static]}
      fixtures: {type: array, items: *reference}
      on_missing_fixture: {enum: [stop, live]}
      candidate_trusted: {type: boolean}
      containment: {enum: [none, worktree, process, container, vm, os-sandbox]}
    if: {required: [mode], properties: {mode: {const: replay}}}
    then: {required: [fixtures, on_missing_fixture]}
  journal:
    description: A log of the run, with one entry a line.
    type: object
    additionalProperties: false
    patternProperties: *free
    required: [path, sha256, entries]
    properties: {path: *path, sha256: *digest, entries: {type: integer, minimum: 0}}
  signature: *reference
  claim: {const: improved, description: Needs a real baseline.}
  pass_threshold:
    description: This share of PASS cases suffices; every other case counts against it.
    type: number
    exclusiveMinimum: 0
    maximum: 1
  excluded:
    description: Cases that do not count. They are shown as blind spots.
    type: array
    items:
      type: object
      additionalProperties: false
      patternProperties: *free
      required: [id, reason]
      properties: {id: *label, reason: *text}
if: {required: [outcome], properties: {outcome: {enum: [PASS, FAIL]}}}
then: {properties: {evidence: {minItems: 1}}}
