$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint rule
description: One rule, with its documentation and its tests. Its id is FOLDER/FILE, without the suffix.
type: object
additionalProperties: false
patternProperties: {"^x-": {}}
required: [summary, subject, level, message, help, blind_spots, examples]
properties:
  $schema: {type: string}
  summary: {$ref: "#/$defs/text", description: The fault in one line.}
  subject: {$ref: "#/$defs/text", description: The kind of thing that is judged.}
  files:
    description: With the subject `document`, globs of the files to judge.
    type: array
    minItems: 1
    items: {$ref: "#/$defs/text"}
  level: {enum: [error, warning, note]}
  level_from: {$ref: "#/$defs/text", description: "An expression that gives a finding's level, or null for `level`."}
  let:
    description: Local names, each with an expression that may use the names before it.
    type: object
    propertyNames: {pattern: '^[A-Za-z_]\w*$', x-expects: "a name of letters, digits and underscores"}
    additionalProperties: {$ref: "#/$defs/text"}
  cases:
    description: Kinds of finding. The first whose `if` holds is used; what it leaves out is the rule's.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [if]
      properties:
        if: {$ref: "#/$defs/text"}
        level: {enum: [error, warning, note]}
        message: {$ref: "#/$defs/text"}
        cause: {$ref: "#/$defs/text"}
        help: {$ref: "#/$defs/text", description: The remedy for this kind.}
        blind_spots: {$ref: "#/$defs/blind_spots", description: Those that bear on this kind alone.}
  opt_in: {type: boolean, description: Off until a policy names the rule.}
  when: {$ref: "#/$defs/text", description: "An expression; where it is false, the rule passes."}
  assert: {$ref: "#/$defs/text", description: An expression that must be true.}
  forbid: {$ref: "#/$defs/text", description: An expression that gives a list. Each `item` of it is a finding.}
  where: {$ref: "#/$defs/text", description: Keeps only the items for which this expression is true.}
  schema:
    description: A JSON Schema, or the name of a published one. Each violation is an `item`.
    type: [object, string]
  of: {$ref: "#/$defs/text", description: The expression that `schema` applies to; `data` if left out.}
  not_run:
    $ref: "#/$defs/text"
    description: An expression that gives a reason, or a list of reasons, why the verdict is not complete.
  at: {$ref: "#/$defs/text", description: The expression whose place the finding gets.}
  related: {$ref: "#/$defs/text", description: An expression that gives a list of further places.}
  message: {$ref: "#/$defs/text", description: Text with expressions in braces.}
  cause:
    $ref: "#/$defs/text"
    description: Like `message`. Findings for which it reads the same are one finding, with their places listed under it.
  identity:
    $ref: "#/$defs/text"
    description: An expression that tells this fault from others in a baseline; the message's values if left out.
  sensitivity:
    description: "`private` findings get no excerpt; `secret` ones cannot be baselined either."
    enum: [private, secret]
  help: {$ref: "#/$defs/text", description: "The remedy, then after a blank line any background, as Markdown."}
  blind_spots: {$ref: "#/$defs/blind_spots"}
  fix:
    type: object
    additionalProperties: false
    required: [summary, operation]
    properties:
      summary: {$ref: "#/$defs/text"}
      operation: {enum: [replace, remove-bom, use-lf, make-executable]}
      when: {$ref: "#/$defs/text"}
      at: {$ref: "#/$defs/text", description: The place to repair; that of the finding if left out.}
      find: {$ref: "#/$defs/text", description: The text to replace within that place; all of it if left out.}
      with: {$ref: "#/$defs/text", description: "The new text, or null where there is no safe repair."}
    if: {properties: {operation: {const: replace}}}
    then: {required: [with]}
  examples:
    type: object
    additionalProperties: false
    required: [fails, passes]
    properties:
      given: {$ref: "#/$defs/files", description: Files that every example starts with.}
      fails: {$ref: "#/$defs/examples"}
      passes: {$ref: "#/$defs/examples"}
      not_run: {$ref: "#/$defs/examples"}
$defs:
  text: {type: string, minLength: 1}
  blind_spots:
    type: array
    minItems: 1
    items:
      description: A sentence, or `shared` with the name of one in the pack's _shared.yaml.
      type: [string, object]
      minLength: 1
      additionalProperties: false
      required: [shared]
      properties:
        shared: {$ref: "#/$defs/text"}
  examples:
    type: array
    minItems: 1
    items:
      type: object
      additionalProperties: false
      required: [files]
      properties:
        about: {type: string}
        files: {$ref: "#/$defs/files"}
        earlier: {$ref: "#/$defs/files", description: What these files held one commit before.}
        uncommitted: {$ref: "#/$defs/files", description: Files to write after the last commit.}
        git: {type: boolean, description: "Commit the files, as `earlier` and {{commit}} do."}
        compare: {type: boolean, description: Judge the change since the earlier commit.}
        says: {type: string, description: Text that the message or reason must hold.}
        level: {enum: [error, warning, note]}
  files:
    type: object
    additionalProperties:
      type: [string, object, "null"]
      additionalProperties: false
      properties:
        text: {type: string}
        executable: {type: boolean}
        encoding: {enum: [utf-8, utf-16]}
        symlink: {type: string}
