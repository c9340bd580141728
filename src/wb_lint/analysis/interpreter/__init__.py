"""Walks lowered code along every branch. `machine` holds the state, and each other module runs one kind of code."""
