"""The hosts' ids, for those who need nothing else of them."""

from typing import Literal, get_args

Host = Literal["claude-code", "codex", "gemini", "cursor", "copilot"]
HOSTS: tuple[Host, ...] = get_args(Host)
