"""What the commands share, and the parts of them that are no command."""
