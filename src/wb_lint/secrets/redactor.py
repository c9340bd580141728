"""The one place where secrets are taken out of text that will be shown."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import re2

from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.core.patterns import compile_pattern
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.tree.base import Tree

MASK = "[redacted]"
_SHORTEST_CANARY = 8


class Hit(NamedTuple):
    category: Literal["canary", "credential"]
    kind: str
    line: int
    column: int


class Redactor:
    def __init__(self) -> None:
        self.canaries: list[str] = []
        self._scans: dict[tuple[Tree, str], list[Hit]] = {}
        self._shapes: list[tuple[Literal["canary", "credential"], str, str]] = [
            ("canary", "wb-lint canary", "wbcanary_[0-9a-f]{32}"),
            *(("credential", kind, pattern) for kind, pattern in bundled_yaml(__file__, "tokens.yaml").items()),
        ]

    def add_canaries(self, lines: str, origin: str) -> None:
        for number, phrase in enumerate(map(str.strip, lines.splitlines()), 1):
            if 0 < len(phrase) < _SHORTEST_CANARY:
                raise UsageError(f"{origin}: the phrase on line {number} is under {_SHORTEST_CANARY} characters")
            if phrase:
                self.canaries.append(phrase)
                self._shapes.append(("canary", "private phrase", f"(?i:{re2.escape(phrase)})"))

    def _any_shape(self) -> Any:
        return compile_pattern("|".join(f"({pattern})" for *_, pattern in self._shapes))

    def scan(self, tree: Tree, path: str, limits: Limits) -> list[Hit]:
        """The secrets in a file. NotRun if it cannot be read."""
        if (tree, path) not in self._scans:
            data = tree.read(path, limits.data_bytes)
            self._scans[tree, path] = [
                Hit(
                    self._shapes[match.lastindex - 1][0],
                    self._shapes[match.lastindex - 1][1],
                    data.count(b"\n", 0, match.start()) + 1,
                    match.start() - data.rfind(b"\n", 0, match.start()),
                )
                for match in self._any_shape().finditer(data)
            ]
        return self._scans[tree, path]

    def clean(self, text: str) -> str:
        data = text.encode(errors="surrogatepass")
        return str(self._any_shape().sub(MASK.encode(), data).decode(errors="surrogatepass"))
