"""Many repositories at once: what is in effect in each, what was checked, and what needs attention first."""
