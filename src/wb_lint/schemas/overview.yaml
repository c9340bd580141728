$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint overview
description: What `wb-lint overview --format json` writes.
type: object
required: [schema, repositories]
properties:
  schema: {const: wb-lint/overview/v1}
  version: {type: string}
  gone: {$ref: "#/$defs/texts", description: "With --since, the names that only the earlier overview has."}
  repositories:
    description: What needs attention most comes first.
    type: array
    minItems: 1
    items:
      type: object
      required: [name, commit, verdict, problem, policy, pulled, in_effect, counts, checks, findings, not_run]
      properties:
        name: {type: string}
        commit: {type: [string, "null"]}
        verdict: {enum: [not-linted, failed, passed, no-harness]}
        problem: {type: [string, "null"], description: Why it could not be linted.}
        policy: {type: [string, "null"]}
        pulled:
          description: The shared policies that it extends.
          type: array
          items: {type: object, required: [name, url, revision, commit], additionalProperties: {type: string}}
        in_effect:
          description: Its hosts, gates, deny_rules, servers and skills; null where that is not known.
          type: object
          additionalProperties: {type: [array, "null"], items: {type: string}}
        counts: {$ref: "#/$defs/counts", required: [error, warning, note, not_run, held_back]}
        checks:
          description: For each pack, how many checks ended in each way.
          type: object
          additionalProperties: {$ref: "#/$defs/counts", required: [PASS, FAIL, NOT_RUN]}
        findings:
          type: array
          items:
            type: object
            required: [rule, level, message, places, remedy, blind_spots]
            properties:
              level: {enum: [error, warning, note]}
              places: {description: By fingerprint., type: object, minProperties: 1}
              blind_spots: {$ref: "#/$defs/texts"}
        not_run: {type: array, items: {type: object, required: [reason, where, rules]}}
        changes: {$ref: "#/$defs/texts", description: "With --since, what has changed."}
$defs:
  texts: {type: array, items: {type: string}}
  counts: {type: object, additionalProperties: {type: integer}}
