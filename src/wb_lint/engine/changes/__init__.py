"""Judging a change against its base."""
