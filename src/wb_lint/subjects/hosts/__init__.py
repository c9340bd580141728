"""The agent hosts. What each accepts is data: one folder a host, one file a topic."""

from __future__ import annotations

from typing import Any

from wb_lint.core.host_ids import HOSTS, Host
from wb_lint.readers.bundled import bundled_yaml

__all__ = ["HOSTS", "Host", "host_data", "host_name"]


def host_data(host: Host, topic: str = "host") -> dict[str, Any]:
    data: dict[str, Any] = bundled_yaml(__file__, f"{host}/{topic}.yaml")
    return data


def host_name(host: Host) -> str:
    name: str = host_data(host)["name"]
    return name
