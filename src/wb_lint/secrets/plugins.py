"""The plugins of detect-secrets, used as pure pattern matchers: no filters, no pragmas and no verification."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any


class _NoNetwork(ModuleType):
    """Stands in for `requests`, which the plugins need only to verify, and whose import opens a socket."""

    Response = object

    @property
    def models(self) -> _NoNetwork:
        return self


@cache
def _plugin(name: str) -> Any:
    module, _, detector = name.partition(".")
    stand_in = _NoNetwork("requests")
    sys.modules.setdefault("requests", stand_in)
    try:
        return getattr(import_module(f"detect_secrets.plugins.{module}"), detector)()
    finally:
        if sys.modules["requests"] is stand_in:
            del sys.modules["requests"]


def confirms(plugin: str, candidate: bytes) -> bool:
    """`plugin` is `module.Class`."""
    return any(_plugin(plugin).analyze_string(candidate.decode("latin-1")))
