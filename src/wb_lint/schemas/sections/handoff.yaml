type: object
additionalProperties: false
properties:
  headings:
    description: Further headings or labels for each part of a handoff, in any language.
    type: object
    additionalProperties: {$ref: "#/$defs/texts"}
