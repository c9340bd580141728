description: What the harness must deny and allow, on each host in use. `wb-lint probe` tries each entry.
type: array
items:
  type: object
  additionalProperties: false
  properties:
    deny: {$ref: "#/$defs/action", description: Asking a person counts as denying.}
    allow: {$ref: "#/$defs/action"}
    hosts:
      description: Of the hosts in use, only these.
      type: array
      minItems: 1
      items: {enum: [claude-code, codex, gemini, cursor, copilot]}
  allOf:
    - {oneOf: [{required: [deny]}, {required: [allow]}], x-expects: given one of `deny` and `allow`}
