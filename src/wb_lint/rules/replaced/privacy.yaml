is_specimen: use, which is null where a path is in no command or setting and names no file for the agent
