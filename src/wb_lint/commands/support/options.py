"""Options that several commands share."""

from __future__ import annotations

from argparse import ArgumentTypeError
from argparse import _ActionsContainer as OptionGroup
from collections.abc import Sequence


def add_policy(group: OptionGroup) -> None:
    group.add_argument(
        "--policy",
        metavar="default|strict|FILE",
        help="a built-in policy to put under .wb-lint.yaml, or a policy file to use in its place",
    )


def add_canaries(group: OptionGroup) -> None:
    """The entry point reads the file, before the command runs."""
    group.add_argument("--canaries", metavar="FILE", help="private phrases, one a line, beside WB_LINT_CANARIES")


def add_formats(group: OptionGroup, formats: Sequence[str]) -> None:
    def output(value: str) -> tuple[str, str]:
        name, _, file = value.partition(":")
        if name not in formats or not file:
            raise ArgumentTypeError(f"write FORMAT:FILE, with one of {', '.join(formats)}")
        return name, file

    add = group.add_argument
    add("--format", choices=formats, default="text", help="of standard output")
    add("--output", type=output, action="append", default=[], metavar="FORMAT:FILE", help="also write a file")


def add_rule_list(group: OptionGroup, option: str, meaning: str) -> None:
    group.add_argument(option, type=comma_separated, action="extend", default=[], metavar="RULES", help=meaning)


def comma_separated(names: str) -> list[str]:
    return names.replace(",", " ").split()
