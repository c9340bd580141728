"""Holding one handoff against this checkout, before anyone acts on it."""
