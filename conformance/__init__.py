"""Runs the real agent hosts against a scripted model, and records what they do. See docs/conformance.md."""
