"""Receipts and tools' results as subjects, held against the files and commits that they name."""
