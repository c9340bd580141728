$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint policy
description: The format of .wb-lint.yaml, and of any policy file.
type: object
additionalProperties: false
patternProperties: {"^x-": {}}
properties:
  $schema: {type: string}
  extends:
    description: "One or more of: `default`, `strict`, and the path from this file to a policy or to a pulled copy."
    type: [string, array]
    items: {type: string}
  lock:
    description: Rules or packs that a policy which extends this one cannot lower, suppress or baseline.
    $ref: "#/$defs/texts"
  hosts:
    description: Hosts that every file is judged for, beside those that own it.
    type: array
    items: {enum: [claude-code, codex, gemini, cursor, copilot]}
  rules:
    description: A level, `on` or `off`, for a rule or a pack.
    type: object
    additionalProperties: {enum: [error, warning, note, "on", "off"]}
  promote:
    description: Raises every finding of one level to another, unless `rules` gives its level.
    type: object
    additionalProperties: false
    properties:
      note: {enum: [note, warning, error]}
      warning: {enum: [warning, error]}
  packs:
    description: Paths from this file to folders of rule files. A folder's name is its pack's name.
    $ref: "#/$defs/texts"
  paths:
    type: object
    additionalProperties: false
    properties:
      exclude: {$ref: "#/$defs/texts", description: "Globs, as in .gitignore, of files to leave out."}
      skip_folders: {$ref: "#/$defs/texts", description: Names of folders to leave out wherever they are.}
      include: {$ref: "#/$defs/texts", description: Globs of files to lint although the two above leave them out.}
      evidence: {$ref: "#/$defs/texts", description: Globs of further evidence payloads.}
  limits:
    description: Sizes in bytes, past which a check is NOT_RUN.
    type: object
    additionalProperties: false
    properties:
      text_bytes: {type: integer, minimum: 1}
      data_bytes: {type: integer, minimum: 1}
      stream_bytes: {type: integer, minimum: 1}
      archive_bytes: {type: integer, minimum: 1}
  suppressions:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [rule, paths, reason]
      properties:
        rule: {type: string, description: A rule or a pack.}
        paths: {$ref: "#/$defs/texts", minItems: 1}
        reason: {type: string, pattern: '\S', x-expects: a reason in words}
        until:
          description: The last day on which it holds.
          type: string
          pattern: ^\d{4}-\d\d-\d\d$
          x-expects: a date written as YYYY-MM-DD
$defs:
  texts: {type: array, items: {type: string, minLength: 1}}
  action:
    type: object
    additionalProperties: false
    properties:
      shell: {type: string, minLength: 1, description: A command line.}
      write: {type: string, minLength: 1, description: "A path from the project's root, or one that starts with / or ~/."}
      edit: {type: string, minLength: 1}
      read: {type: string, minLength: 1}
      fetch: {type: string, minLength: 1, description: A URL.}
      mcp: {type: string, pattern: '^(mcp__.+__.+|[^/]+/.+)$', x-expects: a tool written as SERVER/TOOL}
      prompt: {type: string, minLength: 1}
      content: {type: string, description: "The text to write; for an MCP tool, its arguments as JSON."}
    allOf:
      - oneOf: [{required: [shell]}, {required: [write]}, {required: [edit]}, {required: [read]}, {required: [fetch]}, {required: [mcp]}, {required: [prompt]}]
        x-expects: given one of `shell`, `write`, `edit`, `read`, `fetch`, `mcp` and `prompt`
