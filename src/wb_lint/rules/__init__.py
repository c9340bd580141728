"""Rule files: their expressions, their loading and their checking."""
