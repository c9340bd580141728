"""`skills-lock.json`, which the `skills` CLI writes."""
