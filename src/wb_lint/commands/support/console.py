"""Standard output and standard error."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from wb_lint.core.text import printable, without_workflow_commands

if TYPE_CHECKING:
    from wb_lint.secrets.redactor import Redactor

_QUIET_SECONDS = 0.5
_PROGRESS_EVERY_SECONDS = 0.1


class Console:
    def __init__(self) -> None:
        self._next_progress = time.monotonic() + _QUIET_SECONDS
        self._progress_shown = False

    @cached_property
    def redactor(self) -> Redactor:
        from wb_lint.secrets.redactor import Redactor

        # Kept first: if the phrases are refused, the complaint about them needs it too.
        self.redactor = redactor = Redactor()
        redactor.add_canaries(os.environ.get("WB_LINT_CANARIES", ""), "WB_LINT_CANARIES")
        return redactor

    def write(self, output: str) -> None:
        """Finished output, which its reporter has made safe."""
        self.write_all([output])

    def write_all(self, pieces: Iterable[str]) -> None:
        self._clear_progress()
        sys.stdout.buffer.writelines(piece.encode(errors="backslashreplace") for piece in pieces)
        sys.stdout.flush()

    def safe(self, line: str) -> str:
        return without_workflow_commands(printable(self.redactor.clean(line)))

    def say(self, *lines: str) -> None:
        """Lines that may hold a repository's text."""
        self.write("".join(f"{self.safe(line)}\n" for line in lines))

    def table(self, rows: Iterable[Sequence[str]]) -> None:
        self.write(self.as_table(rows))

    def as_table(self, rows: Iterable[Sequence[str]]) -> str:
        cells = [[self.safe(self.redactor.clean_quoted(cell)) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)

    def complain(self, *lines: str) -> None:
        self._clear_progress()
        sys.stderr.write("".join(f"wb-lint: {self.safe(line)}\n" for line in lines))

    def uses_color(self, choice: str) -> bool:
        if choice != "auto":
            return choice == "always"
        if os.environ.get("NO_COLOR"):
            return False
        if any(os.environ.get(name, "0") not in ("", "0") for name in ("FORCE_COLOR", "CLICOLOR_FORCE")):
            return True
        return sys.stdout.isatty() and os.environ.get("TERM") != "dumb" and os.environ.get("CLICOLOR") != "0"

    @property
    def width(self) -> int | None:
        """None where the output is no terminal, and lines are not to be wrapped."""
        try:
            return max(os.get_terminal_size(sys.stdout.fileno()).columns or 80, 40)
        except OSError:
            return None

    @property
    def shows_progress(self) -> bool:
        return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def progress(self, kind: str, done: int, total: int) -> None:
        if (now := time.monotonic()) >= self._next_progress:
            self._next_progress, self._progress_shown = now + _PROGRESS_EVERY_SECONDS, True
            sys.stderr.write(f"\r\x1b[Kchecking {kind} {done + 1:,} of {total:,}")
            sys.stderr.flush()

    def _clear_progress(self) -> None:
        if self._progress_shown:
            self._progress_shown = False
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
