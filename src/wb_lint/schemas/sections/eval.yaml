type: object
additionalProperties: false
properties:
  require:
    description: Paths or globs, from the root, of the candidates that must have a current PASS receipt.
    $ref: "#/$defs/texts"
  formats:
    description: Home-made result formats, by name. Apart from `files` and `words`, each value is a JMESPath expression.
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [files]
      dependentRequired: {cases: [case], case: [cases]}
      allOf:
        - anyOf: [{required: [cases]}, {required: [totals]}]
          x-expects: a mapping with `cases` or `totals`, since a verdict alone shows no run
      properties:
        files: {$ref: "#/$defs/texts", minItems: 1, description: "Globs of JSON, JSON Lines, YAML or TOML files."}
        match: &expression {type: string, minLength: 1}
        outcome: *expression
        cases: *expression
        case:
          type: object
          additionalProperties: false
          required: [id, outcome]
          properties: {id: *expression, name: *expression, outcome: *expression, assertions: *expression, held: *expression}
        words:
          description: The status words for each outcome, in any letter case. Any other word is never a pass.
          type: object
          additionalProperties: false
          properties:
            PASS: &words {type: array, items: {type: [string, boolean, integer]}}
            FAIL: *words
            ERROR: *words
            NOT_RUN: *words
        totals:
          type: object
          additionalProperties: false
          minProperties: 1
          properties:
            cases: *expression
            PASS: *expression
            FAIL: *expression
            ERROR: *expression
            NOT_RUN: *expression
            pass_rate: *expression
        planned: *expression
        tasks: *expression
        exit_code: *expression
        model: *expression
        checker: *expression
        checker_version: *expression
        same:
          description: Pairs of values that must be equal, each under the name that a message gives it.
          type: object
          additionalProperties: {type: array, minItems: 2, maxItems: 2, items: *expression}
        references:
          description: For each role, one `{path, sha256, commit, optional}` or a list of them.
          type: object
          additionalProperties: false
          properties:
            candidate: *expression
            baseline: *expression
            taskset: *expression
            checker: *expression
            fixture: *expression
            evidence: *expression
