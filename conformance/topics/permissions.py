"""Which actions a permission rule denies, asks for or allows, and which files of rules load."""

from collections.abc import Iterator

from conformance.topics import _claude_permissions, _codex_permissions, _gemini_permissions
from conformance.trial import Trial


def trials() -> Iterator[Trial]:
    for module in (_claude_permissions, _codex_permissions, _gemini_permissions):
        yield from module.trials()
