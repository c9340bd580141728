"""The subjects for skills, subagents and commands."""
