"""Which files are skills, subagents, commands and plugins, and which hosts each is meant for."""
