from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Any


def day_of(value: Any) -> date | None:
    """The day of an ISO 8601 date, or date and time; None for anything else."""
    try:
        return datetime.fromisoformat(value.strip().upper()).date() if isinstance(value, str) else None
    except ValueError:
        return None


def has_passed(value: Any) -> bool:
    """The last day counts in full, in UTC."""
    day = day_of(value)
    return day is not None and day < datetime.now(UTC).date()
