"""The areas, and the subject kinds that they define."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wb_lint.subjects.subject import Subject

AREAS = ("skills", "hooks", "handoffs", "evals", "installs", "records", "lessons", "privacy", "documents")


@cache
def area_module(area: str) -> ModuleType:
    return import_module(f"{__package__}.{area}")


@cache
def area_by_kind() -> dict[str, str]:
    return {kind: area for area in AREAS for kind in area_module(area).KINDS}


@cache
def subject_class(kind: str) -> type[Subject]:
    area = area_module(area_by_kind()[kind])
    module, _, name = area.KINDS[kind].rpartition(".")
    found: type[Subject] = getattr(import_module(f"{area.__name__}.{module}"), name)
    return found
