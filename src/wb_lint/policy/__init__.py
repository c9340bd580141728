"""Policies: which rules are in force, at what level, over which paths."""
