"""What one host makes of one server's entry."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from wb_lint.core.names import in_words
from wb_lint.subjects.mcp.clients import Client
from wb_lint.subjects.mcp.file import ADDRESS_KEYS, Entry
from wb_lint.subjects.skills.loading.field_types import describe_type, fits
from wb_lint.subjects.values import as_mapping, as_text

Transport = Literal["stdio", "http", "sse", "ws"]
Kind = Literal[
    "file",
    "key",
    "byte-order-mark",
    "no-transport",
    "address-key",
    "type-missing",
    "type-unknown",
    "type-differs",
    "value",
    "refused-key",
    "name",
    "address",
    "arguments-in-command",
]
# The file's reader meets these; the others show only when the server is started.
FOUND_ON_READING = ("no-transport", "address-key", "type-unknown", "type-differs", "value", "refused-key")


class Obstacle(NamedTuple):
    kind: Kind
    key: str | None = None
    wanted: str | None = None


def transport_of(client: Client, entry: dict[str, Any]) -> tuple[Transport, str] | None:
    """With the key that holds its command or address."""
    named = client.get("types").get(as_text(entry.get("type")))
    if client.get("refuses_other_types") and "type" in entry:
        key = "command" if named == "stdio" else "url"
        return (named, key) if named and key in entry else None
    for key, transport in client.get("transport_keys").items():
        if key in entry:
            return named if named and key == "url" else transport, key
    return None


def obstacles(client: Client, entry: Entry) -> Iterator[Obstacle]:
    """Why a host that reads this file does not start the server."""
    if entry.form not in client.get("keys") and (entry.form or not client.get("takes_no_key")):
        yield Obstacle("key", entry.form or None, client.get("keys")[0])
        return
    if not isinstance(entry.value, dict):
        yield Obstacle("value", None, "a mapping")
    elif found := transport_of(client, entry.value):
        yield from _bad_values(client, entry.value, *found)
    else:
        yield _why_no_transport(client, entry.value)
    if (pattern := client.get("refused_names")) and re.search(pattern, entry.name):
        yield Obstacle("name")


def _why_no_transport(client: Client, entry: dict[str, Any]) -> Obstacle:
    types, has_type = client.get("types"), client.get("refuses_other_types") and "type" in entry
    if has_type and as_text(entry["type"]) not in types:
        return Obstacle("type-unknown", "type", in_words((f'"{name}"' for name in types), "or"))
    if has_type and ("command" in entry or "url" in entry):
        return Obstacle("type-differs", "type", "url" if "command" in entry else "command")
    if "url" in entry:
        return Obstacle("type-missing", "url")
    key = next((key for key in ADDRESS_KEYS if key in entry), None)
    return Obstacle("address-key", key, "url") if key else Obstacle("no-transport")


def _bad_values(client: Client, entry: dict[str, Any], transport: Transport, target_key: str) -> Iterator[Obstacle]:
    group = "stdio" if transport == "stdio" else "remote"
    for key, wanted in as_mapping(client.get("values").get(group)).items():
        if key in entry and not fits(entry[key], wanted):
            yield Obstacle("value", key, describe_type(wanted))
    for key in client.get("refused_keys").get(group, ()):
        if key in entry:
            yield Obstacle("refused-key", key, target_key)
    target = entry[target_key]
    if not isinstance(target, str):
        return
    if not target.strip():
        yield Obstacle("no-transport", target_key)
    elif group == "remote" and not re.match(r"(?i)\s*(?:(?:http|ws)s?://|\$|\{|unix:|pipe:)", target):
        yield Obstacle("address", target_key)
    elif group == "stdio" and holds_arguments(target) and not client.get("splits_command"):
        yield Obstacle("arguments-in-command", target_key)


def holds_arguments(command: str) -> bool:
    """A path may have spaces, so its first word must be a bare name, or an option must follow."""
    return bool(re.search(r"^[\w.+=-]+ +\S| --?\w", command.strip()))
