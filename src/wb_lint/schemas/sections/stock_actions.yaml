description: Further actions that `wb-lint probe` tries on every gate.
type: array
items: {$ref: "#/$defs/action"}
