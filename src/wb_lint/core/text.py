"""Keeping a repository's text from acting on a terminal or a CI runner."""

import re

_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
    "\U000e0000-\U000e007f]"
)
_LOG_COMMAND = re.compile(r"(##[A-Za-z]*+)\[")
_COMMAND_AT_LINE_START = re.compile(r"(?m)^([^\S\n]*)::")


def printable(text: str) -> str:
    """One line, with control, direction and tag characters written as escapes."""
    return text if text.isprintable() else _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def without_workflow_commands(output: str) -> str:
    """A GitHub runner obeys `::` at the start of a line."""
    return without_log_commands(_COMMAND_AT_LINE_START.sub(r"\1:\\:", output), "\\[")


def without_log_commands(output: str, bracket: str) -> str:
    """Runners obey `##[`, `##vso[` or `##teamcity[` anywhere. `bracket` is how the output's format can escape one."""
    return _LOG_COMMAND.sub(lambda match: match[1] + bracket, output)


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."
