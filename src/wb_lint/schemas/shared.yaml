$schema: https://json-schema.org/draft/2020-12/schema
title: wb-lint shared text
description: The format of a pack's _shared.yaml.
type: object
additionalProperties: false
patternProperties: {"^x-": {}}
properties:
  $schema: {type: string}
  blind_spots:
    description: Sentences by name, for `shared` among a rule's blind spots.
    type: object
    additionalProperties: {type: string, minLength: 1}
