"""Mechanical repairs: planning them, applying them, and showing them as a diff."""
