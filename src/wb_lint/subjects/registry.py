"""The areas, and the subject kinds that they define."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType

AREAS = (
    "skills",
    "instructions",
    "hooks",
    "permissions",
    "handoffs",
    "evals",
    "installs",
    "records",
    "lessons",
    "mcp",
    "privacy",
    "documents",
    "probes",
    "project",
)


@cache
def area_module(area: str) -> ModuleType:
    return import_module(f"{__package__}.{area}")


@cache
def area_by_kind() -> dict[str, str]:
    return {kind: area for area in AREAS for kind in area_module(area).KINDS}
