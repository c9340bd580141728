"""What each host wants of a skill, a subagent or a command, and what it does with one that is faulty."""
