"""Judging one edit as it is made: for the agent that made it, and for an editor."""
