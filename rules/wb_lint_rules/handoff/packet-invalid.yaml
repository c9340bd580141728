summary: A task-pipeline packet cannot be verified before it is dispatched
subject: handoff-packet
level: error
when: problem == null
schema:
  required: [id, module, intent, inputs, decision_refs, source_scope]
  properties:
    schema_version: {const: execution-packet/1}
    intent: {type: string}
    inputs: {$ref: "#/$defs/pinned"}
    decision_refs: {$ref: "#/$defs/pinned"}
    source_scope:
      type: object
      required: [edit_targets]
      properties:
        edit_targets:
          type: array
          items:
            required: [address, mode]
            properties:
              mode: {enum: [Edit, Create, Create_or_extend]}
              baseline_sha256: {$ref: "#/$defs/digest"}
            if: {required: [mode], properties: {mode: {const: Edit}}}
            then: {required: [baseline_sha256]}
  $defs:
    digest: {type: string, pattern: "^[0-9a-f]{64}$", x-expects: 64 hex digits in lower case}
    pinned:
      type: array
      items:
        type: object
        required: [address, sha256]
        properties: {address: {type: string, minLength: 1}, sha256: {$ref: "#/$defs/digest"}}
message: "The packet cannot be verified: {item.problem}"
cause: "{path} cannot be verified before it is dispatched"
help: Issue the packet again, with an address and a SHA-256 for each input and decision, and a baseline for each file to edit.
blind_spots:
  - Budgets, dependencies and unknown keys are left to task-pipeline's own validator.
examples:
  fails:
    - files:
        task.json: >-
          {"schema_version": "execution-packet/1", "id": "T1", "module": "importer", "intent": "Skip empty rows.",
          "inputs": [], "decision_refs": [], "source_scope": {"edit_targets": [{"address": "a.py", "mode": "Edit"}]}}
      says: baseline_sha256
  passes:
    - files:
        task.json: >-
          {"schema_version": "execution-packet/1", "id": "T1", "module": "importer", "intent": "Skip empty rows.",
          "inputs": [], "decision_refs": [], "source_scope": {"edit_targets": [{"address": "a.py", "mode": "Create"}]}}
