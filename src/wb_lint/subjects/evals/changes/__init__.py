"""What a change does to an eval, and which candidates must keep a PASS."""
