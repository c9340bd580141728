"""The plugins of detect-secrets, asked about one candidate at a time. They read no pragma and verify nothing."""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module
from typing import Any

# In bits for each character. The plugins' own limit for base64, 4.5, passes over most keys of under 32 characters.
_HEX_ENTROPY, _BASE64_ENTROPY = 3.0, 3.4


@cache
def _plugin(name: str) -> Any:
    import socket

    module, _, detector = name.partition(".")
    # detect-secrets imports urllib3, which would open a socket to find out whether IPv6 works.
    has_ipv6, socket.has_ipv6 = socket.has_ipv6, False
    try:
        return getattr(import_module(f"detect_secrets.plugins.{module}"), detector)()
    finally:
        socket.has_ipv6 = has_ipv6


def confirms(plugin: str, candidate: bytes) -> bool:
    """`plugin` is `module.Class`."""
    return any(_plugin(plugin).analyze_string(candidate.decode("latin-1")))


def has_high_entropy(value: bytes) -> bool:
    text = value.decode("latin-1")
    if re.fullmatch("[0-9a-fA-F-]+", text):
        return _entropy("Hex", text.replace("-", "")) > _HEX_ENTROPY
    return _entropy("Base64", text) > _BASE64_ENTROPY


def _entropy(alphabet: str, text: str) -> float:
    return float(_plugin(f"high_entropy_strings.{alphabet}HighEntropyString").calculate_shannon_entropy(text))
