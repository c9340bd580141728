"""Hook contracts: each is a claim, held against a registration and its scripts."""
