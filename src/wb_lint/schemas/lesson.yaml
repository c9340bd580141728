$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint lesson
description: Something that an agent has learned, with where it came from and what it is allowed to do.
type: object
required: [schema, lesson, provenance, scope, retention, status, permissions]
additionalProperties: false
patternProperties: &free {"^(x-|\\$schema$)": true}
properties:
  schema: {const: wb-lint/lesson/v1, description: Opts the file in.}
  lesson: {$ref: "#/$defs/text", description: What the agent is to do.}
  provenance:
    description: The observation behind it.
    type: object
    required: [observed, source, evidence]
    additionalProperties: false
    patternProperties: *free
    properties:
      observed: {$ref: "#/$defs/date", description: When it was seen.}
      source: {$ref: "#/$defs/text", description: "What was seen, such as a failed CI run."}
      evidence:
        description: The files that show it.
        type: array
        items:
          type: object
          required: [path, sha256]
          additionalProperties: false
          patternProperties: *free
          properties:
            path: {$ref: "#/$defs/text", description: From the repository root.}
            sha256:
              description: The SHA-256 of the file's bytes.
              type: string
              pattern: ^([sS][hH][aA]256:)?[0-9a-fA-F]{64}$
              x-expects: a SHA-256 digest of 64 hex digits
  scope:
    description: Where it applies. Only a promoted lesson may be global.
    enum: [project, global]
  retention:
    description: How long it is kept.
    type: object
    required: [expires]
    additionalProperties: false
    patternProperties: *free
    properties:
      expires: {$ref: "#/$defs/date", description: The last day on which it applies.}
  status:
    description: "`promoted` needs a `review`."
    enum: [proposed, promoted]
  permissions:
    description: What it may do. All but `observe` need promotion.
    type: array
    items: {enum: [observe, rewrite-skills, export-transcripts, background-model]}
  review:
    description: The review that promoted it.
    type: object
    required: [by, ref]
    additionalProperties: false
    patternProperties: *free
    properties:
      by: {$ref: "#/$defs/text", description: The person or team that answers for it.}
      ref: {$ref: "#/$defs/text", description: Where the review can be read.}
allOf:
  - if: {required: [status], properties: {status: {const: promoted}}}
    then: {required: [review]}
  - if: {required: [status], properties: {status: {const: proposed}}}
    then:
      properties:
        scope: {not: {const: global}}
        permissions: {items: {not: {enum: [rewrite-skills, export-transcripts, background-model]}}}
$defs:
  text: {type: string, pattern: \S, x-expects: text that is not empty}
  date:
    type: string
    pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}([Tt ][0-9].*)?$
    x-expects: a date written as YYYY-MM-DD
