"""Keeping a repository's text from acting on a terminal or a CI runner."""

import re

_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
    "\U000e0000-\U000e007f]"
)
_COMMAND_AT_LINE_START = re.compile(r"(?m)^([^\S\n]*)::")


def printable(text: str) -> str:
    """One line, with control, direction and tag characters written as escapes."""
    return text if text.isprintable() else _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def without_workflow_commands(output: str) -> str:
    """A GitHub runner obeys `::` at the start of a line, and `##[` anywhere."""
    return _COMMAND_AT_LINE_START.sub(r"\1:\\:", output).replace("##[", "##\\[")


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."
