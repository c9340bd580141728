"""How each host writes its rules: one module a host."""
