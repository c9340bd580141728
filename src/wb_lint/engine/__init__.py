"""Judging subjects with rules, and deciding what of it to report."""
