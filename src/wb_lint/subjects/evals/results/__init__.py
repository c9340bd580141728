"""Receipts and tools' results as subjects, compared with the files and commits that they name."""
