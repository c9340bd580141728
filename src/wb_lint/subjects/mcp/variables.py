"""References to variables in a server's settings, in any host's form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from wb_lint.core.places import Pointer
from wb_lint.subjects.mcp.clients import Client, clients
from wb_lint.subjects.mcp.file import ADDRESS_KEYS
from wb_lint.subjects.mcp.launch import Launch

_KEYS = ("command", "args", "cwd", "env", *ADDRESS_KEYS, "headers", "http_headers")
# Without braces, only a whole word in capitals counts: a password may hold a `$`.
_REFERENCE = re.compile(
    r"\$\{(?P<group>[A-Za-z]+:|user_config\.)(?P<member>\w[\w.-]*+)\}"
    r"|\$\{(?P<name>\w++|/)(?P<default>:-[^{}]{0,500}+)?\}"
    r"|(?<![^\s=:])\$(?P<bare>[A-Z][A-Z0-9_]++)(?![^\s/])"
    r"|(?<!\$)\{env:(?P<foreign>\w++)\}"
)


class Reference(NamedTuple):
    form: str
    """As in a host's `expands`."""
    name: str
    shown: str
    """Without what may be a secret: a default, or the word after a bare `$`."""
    pointer: Pointer


@cache
def _supplied() -> set[str]:
    """The variables that some host supplies itself. They are in nobody's environment."""
    forms = {form for client in clients() for form in (*client.get("expands"), *client.get("root_variables"))}
    return forms - {"${NAME}"}


def references_in(entry: dict[str, Any], launch: Launch) -> Iterator[Reference]:
    """`~` counts only in the program and its script: elsewhere the server may well expand it."""
    for word in filter(None, (launch.words[0], launch.script)):
        if word.text.startswith("~/"):
            yield Reference("~/", "~", "~", word.pointer)
    for key in _KEYS:
        value = entry.get(key)
        members: dict[Pointer, Any] = {(key,): value}
        if isinstance(value, dict | list):
            members = {
                (key, name): each for name, each in (value.items() if isinstance(value, dict) else enumerate(value))
            }
        for pointer, text in members.items():
            if isinstance(text, str):
                yield from (_reference(match, pointer) for match in _REFERENCE.finditer(text))


def _reference(match: re.Match[str], pointer: Pointer) -> Reference:
    if match["group"]:
        return Reference(f"${{{match['group']}NAME}}", match["member"], match[0], pointer)
    if match["foreign"]:
        return Reference("{env:NAME}", match["foreign"], match[0], pointer)
    name = match["name"] or match["bare"]
    if match["default"]:
        return Reference("${NAME:-default}", name, f"${{{name}:-...}}", pointer)
    if f"${{{name}}}" in _supplied():
        return Reference(f"${{{name}}}" if match["name"] else f"${name}", name, match[0], pointer)
    if match["name"]:
        return Reference("${NAME}", name, match[0], pointer)
    return Reference("$NAME", name, match[0] if name == pointer[-1] else "$...", pointer)


def expands(client: Client, reference: Reference) -> bool:
    forms = (*client.get("expands"), *client.get("root_variables"))
    is_bare_twin = "$NAME" in forms and reference.form.replace("$", "${", 1) + "}" in forms
    return reference.form in forms or is_bare_twin
