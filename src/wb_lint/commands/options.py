"""Options that several commands share."""

from argparse import ArgumentParser


def add_policy(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--policy",
        metavar="default|strict|FILE",
        help="a built-in policy to put under .wb-lint.yaml, or a policy file to use in its place",
    )


def add_canaries(parser: ArgumentParser) -> None:
    """The entry point reads the file, before the command runs."""
    parser.add_argument("--canaries", metavar="FILE", help="private phrases, one a line, beside WB_LINT_CANARIES")


def comma_separated(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
