"""JSON as JavaScript writes it with sorted keys, which is what ECC hashes."""

from __future__ import annotations

import hashlib
import json
import math
from decimal import Decimal
from typing import Any

_LARGEST_ARRAY_INDEX = 2**32 - 2


def canonical_digest(value: Any) -> str:
    return hashlib.sha256(canonical_json(value)).hexdigest()


def canonical_json(value: Any) -> bytes:
    # JavaScript writes a lone surrogate as `\udXXX`, just as this error handler does.
    return _written(value).encode(errors="backslashreplace")


def _written(value: Any) -> str:
    if isinstance(value, str):
        return json.encoder.encode_basestring(value)
    if isinstance(value, dict):
        return "{" + ",".join([f"{_written(key)}:{_written(value[key])}" for key in sorted(value, key=_order)]) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_written, value)) + "]"
    return json.dumps(value) if value is None or isinstance(value, bool) else _number(value)


def _order(key: str) -> tuple[int, bytes]:
    """An object keeps its array indexes first and in numeric order, however it was sorted."""
    if key.isdigit() and key.isascii() and len(key) <= 10 and str(index := int(key)) == key:
        return min(index, _LARGEST_ARRAY_INDEX + 1), key.encode("utf-16-be")
    return _LARGEST_ARRAY_INDEX + 1, key.encode("utf-16-be", "surrogatepass")


def _number(value: float) -> str:
    if isinstance(value, int) and abs(value) < 2**53:
        return str(value)
    double = float(Decimal(value))
    if not math.isfinite(double):
        return "null"
    # Adding zero turns -0.0 into 0.0, as JavaScript prints it.
    shortest = Decimal(repr(double + 0.0)).normalize()
    return format(shortest, "f" if -7 < shortest.adjusted() < 21 else "e")
