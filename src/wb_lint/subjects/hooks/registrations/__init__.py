"""Where hooks are registered, and what each host makes of the entries."""
