$schema: https://json-schema.org/draft/2020-12/schema
title: Spine record
description: One finding of an agent, with its evidence. Further keys are allowed.
type: object
required: [id, stage, agent, claim, evidence, confidence, severity]
properties:
  id:
    description: The record's number, which also names its file. An agent's answer may leave it as R-XXXX.
    type: string
    pattern: ^R-([0-9]+|X+|N+)$
    x-expects: R- and a number, such as R-0007
  stage:
    description: The stage of the run that it belongs to.
    enum: [intent, spec, plan, implement, review]
  agent: {$ref: "#/$defs/text", description: Who made the claim.}
  provider: {type: [string, "null"], description: The skill or tool behind that agent.}
  model: {type: [object, "null"], description: The model that ran.}
  claim: {$ref: "#/$defs/text", description: One sentence that could be shown to be false.}
  evidence:
    description: What supports the claim. HIGH and CRITICAL need an entry that is not `unverified`.
    type: array
    minItems: 1
    items:
      type: object
      required: [kind, ref]
      properties:
        kind:
          description: What sort of thing `ref` names.
          enum: [file, test, command, doc, unverified]
        ref:
          $ref: "#/$defs/text"
          description: PATH:LINE or PATH:START-END for a file; the whole command line; a document's heading or line.
        result: {description: "How a test or command ended. A failure can support the claim."}
  confidence:
    description: How likely the claim is to be true.
    type: number
    minimum: 0
    maximum: 1
    x-expects: a number from 0 to 1
  severity:
    description: How much it matters if it is true.
    enum: [CRITICAL, HIGH, MEDIUM, LOW, INFO]
  dissent:
    description: The best argument against the claim, from a devil's advocate or a verifier.
    type: [string, object, "null"]
    pattern: \S
    minProperties: 1
    x-expects: the case against the claim, or null
  resolution:
    description: What would settle a disagreement that the repository cannot.
    type: [object, "null"]
    required: [kind, text]
    properties:
      kind: {enum: [test, spike, question], description: The sort of next step.}
      text: {$ref: "#/$defs/text", description: The step itself.}
  alternatives:
    description: The other approaches that were weighed.
    type: array
    items: {$ref: "#/$defs/text"}
if: {required: [severity], properties: {severity: {enum: [CRITICAL, HIGH]}}}
then:
  properties:
    evidence: {contains: {not: {required: [kind], properties: {kind: {const: unverified}}}}}
$defs:
  text: {type: string, pattern: \S, x-expects: text that is not empty}
