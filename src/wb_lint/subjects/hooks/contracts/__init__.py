"""Hook contracts: each is a claim, compared with a registration and its scripts."""
