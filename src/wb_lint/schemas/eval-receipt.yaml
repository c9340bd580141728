$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint eval receipt
type: object
required: [schema, outcome, candidate, baseline, taskset, environment, checker, cases, evidence]
properties:
  schema: {const: wb-lint/eval-receipt/v1}
  outcome: {enum: [PASS, FAIL, ERROR, NOT_RUN]}
  cases: {type: array, items: {type: object, required: [id, outcome]}}
