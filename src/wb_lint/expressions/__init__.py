"""JMESPath, as rules and the mappings of result formats use it."""
