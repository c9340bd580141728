"""Which actions a permission rule denies, asks for or allows, and which files of rules load. Each row is a rule and an
action, with a made-up program or file that no other rule of the session names."""

from collections.abc import Iterator

from conformance.topics import _claude_permissions, _codex_permissions, _gemini_permissions
from conformance.trial import Trial


def trials() -> Iterator[Trial]:
    for module in (_claude_permissions, _codex_permissions, _gemini_permissions):
        yield from module.trials()
