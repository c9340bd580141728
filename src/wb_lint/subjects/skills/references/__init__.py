"""The files that a skill, a subagent or a command names, and whether they are there."""
