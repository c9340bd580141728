"""wb-lint: a policy-as-data linter for the harness around a coding agent."""

__version__ = "0.2.0"
