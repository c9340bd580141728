"""Suggesting and listing names in messages."""

from collections.abc import Iterable


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` most looks like, letter case aside."""
    from difflib import get_close_matches

    folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name[:200].casefold(), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence with the nearest known name, or else with the choices."""
    choices = sorted(known)
    if match := nearest(name, choices):
        return f'Did you mean "{match}"?'
    shown = ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")
    return f"Choose from: {shown}." if choices else "There is none here."


def in_words(items: Iterable[str], conjunction: str = "and") -> str:
    *leading, last = list(items) or [""]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
