"""One module a language, each with `lower(code, locate, language) -> Program`. It raises SyntaxError if it cannot."""

from collections.abc import Callable

from wb_lint.core.places import Place

Locate = Callable[[int, int], Place]
"""From the first and last byte of some code to its place."""


class BrokenScript(SyntaxError):
    """Code that is certain not to parse, unlike code that is only beyond the reader."""

    def __init__(self, why: str, at: Place) -> None:
        self.why, self.at = why, at
