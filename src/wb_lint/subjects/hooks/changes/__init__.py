"""Hooks and contracts as they were at the base of a change, and as they are now."""
