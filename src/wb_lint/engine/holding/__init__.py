"""Holding findings back: the baseline and the suppressions."""
