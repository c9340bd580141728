description: How this team writes its handoffs.
type: object
additionalProperties: false
properties:
  paths:
    $ref: "#/$defs/texts"
    description: Globs of further files that are handoffs, whatever their name and folder.
  headings:
    description: Further headings, labels or keys for each part of a handoff, in any language.
    type: object
    additionalProperties: false
    properties:
      objective: {$ref: "#/$defs/texts"}
      scope: {$ref: "#/$defs/texts"}
      decisions: {$ref: "#/$defs/texts"}
      revision: {$ref: "#/$defs/texts"}
      completed: {$ref: "#/$defs/texts"}
      receipts: {$ref: "#/$defs/texts"}
      failed: {$ref: "#/$defs/texts"}
      open: {$ref: "#/$defs/texts"}
      prerequisites: {$ref: "#/$defs/texts"}
      next: {$ref: "#/$defs/texts"}
      repository: {$ref: "#/$defs/texts", description: Labels whose value is the repository.}
      branch: {$ref: "#/$defs/texts", description: Labels whose value is the branch.}
      commit: {$ref: "#/$defs/texts", description: Labels whose value is the commit.}
      other: {$ref: "#/$defs/texts", description: Headings that look like a part and are none.}
