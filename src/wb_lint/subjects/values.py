"""Reading JSON values that may be of any type. What has the wrong one reads as empty; a schema rule reports it."""

from __future__ import annotations

from typing import Any


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def mappings(value: Any) -> list[dict[str, Any]]:
    """The members of a list that are mappings."""
    return [member for member in value if isinstance(member, dict)] if isinstance(value, list) else []


def mappings_in(value: Any) -> list[tuple[int, dict[str, Any]]]:
    """The same, with their indexes."""
    return [each for each in enumerate(value) if isinstance(each[1], dict)] if isinstance(value, list) else []


def is_sha256(value: Any) -> bool:
    """In hex of either case, with or without `sha256:`."""
    digits = as_text(value).strip().lower().removeprefix("sha256:")
    return len(digits) == 64 and not digits.strip("0123456789abcdef")
