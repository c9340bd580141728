"""The data files that ship inside wb-lint."""

from __future__ import annotations

import os
from functools import cache
from typing import Any

from wb_lint.readers.yaml import parse_yaml


def read_bundled(*parts: str) -> str:
    with open(os.path.join(*parts), "rb", buffering=0) as stream:
        return stream.read().decode()


@cache
def bundled_yaml(module_file: str, name: str) -> Any:
    """A YAML file by its path from a module: `bundled_yaml(__file__, "hosts/codex.yaml")`."""
    return parse_yaml(read_bundled(os.path.dirname(module_file), name))


def bundled_names(module_file: str, folder: str, suffix: str = ".yaml") -> list[str]:
    """The sorted stems of the files in a folder beside a module."""
    names = os.listdir(os.path.join(os.path.dirname(module_file), folder))
    return sorted(name.removesuffix(suffix) for name in names if name.endswith(suffix))
