"""Keeping secrets out of a receipt, which is made to be committed."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Any

from wb_lint.core.errors import UsageError
from wb_lint.secrets.redactor import MASK, Redactor
from wb_lint.secrets.secret_looking_values import random_words

_NAMES_AT_ONCE = 200
_MASKED_SETTING = re.compile(rf"(?s)([\w-]+={re.escape(MASK)}).*")


def redacted(redactor: Redactor, receipt: dict[str, Any]) -> dict[str, Any]:
    """A path and an excluded id must stay whole to mean anything, so a secret in one is refused."""

    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {redactor.clean(str(name)): clean(member, name) for name, member in value.items()}
        if isinstance(value, list):
            return [clean(member, key) for member in value]
        if not isinstance(value, str) or key in ("sha256", "commit"):
            return value
        if key not in ("path", "writes_to", "id"):
            return redactor.clean_quoted(value)
        if redactor.clean(value) != value:
            raise UsageError(f"the name {redactor.clean(value)} holds a secret; rename that file or case")
        return value

    cleaned: dict[str, Any] = clean(receipt | {"cases": []})
    return cleaned | {"cases": _redacted_cases(redactor, receipt["cases"])}


def _redacted_cases(redactor: Redactor, cases: list[dict[str, str]]) -> list[dict[str, str]]:
    """Many ids are searched at a time first, since hardly any holds a secret."""
    cleaned = []
    for start in range(0, len(cases), _NAMES_AT_ONCE):
        batch = cases[start : start + _NAMES_AT_ONCE]
        if redactor.private_spans("\n".join(case["id"] for case in batch)):
            batch = [case | {"id": redactor.clean_quoted(case["id"])} for case in batch]
        cleaned += batch
    return cleaned


def redacted_command(redactor: Redactor, command: list[str]) -> list[str]:
    """An argument is hidden whole where the one before it shows it to be a secret, as after `--token`."""
    cleaned = []
    for before, argument in pairwise(["", *command]):
        alone = redactor.clean_quoted(argument)
        if redactor.clean_quoted(f"{before} {argument}") != f"{redactor.clean_quoted(before)} {alone}":
            alone = MASK
        for start, end in reversed(list(random_words(alone))):
            alone = alone[:start] + MASK + alone[end:]
        # In NAME=VALUE the value runs to the end of the argument, spaces and all.
        setting = _MASKED_SETTING.fullmatch(alone) if before != "-c" else None
        cleaned.append(setting[1] if setting else alone)
    return cleaned
