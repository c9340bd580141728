"""What `wb-lint feedback` promises in its contract."""

OFF_SWITCH = "WB_LINT_FEEDBACK_OFF"
DEADLINE_SECONDS = 8
HOST_TIMEOUT_SECONDS = 10
MOST_EVENT_BYTES = 8_000_000
MOST_FINDINGS = 5
MOST_LETTERS = 500
"""In one line of the answer."""
MOST_ANSWER_BYTES = 80_000
"""Two lines a finding and three more, where JSON takes up to 12 bytes for a letter."""
