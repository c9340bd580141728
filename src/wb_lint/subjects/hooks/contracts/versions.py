"""Which version of a host a handler needs, and which versions a contract allows."""

from __future__ import annotations

import re
from typing import TypedDict

from wb_lint.subjects.hooks.handler import Handler

Version = tuple[int, ...]


class Feature(TypedDict):
    """Something that a registration uses, and the host's version that brought it."""

    name: str
    since: str


def features_of(hook: Handler, *, is_gate: bool) -> list[Feature]:
    """What a registration uses whose first version is known, newest first."""
    since, keys_of_type = hook.dialect.data.get("since", {}), (f"{key} of {hook.type}" for key in hook.data)
    used = ["hooks", hook.config.kind, hook.event, hook.type, *hook.data, *keys_of_type]
    used += [f"a gate on {hook.event}"] * is_gate + ["capitalised events"] * hook.event[0].isupper()
    if is_gate and "a denial by exit 2" in since and any(each["code"] == 2 for each in hook.run.denials):
        used.append("a denial by exit 2")
    features = [Feature(name=name, since=since[name]) for name in dict.fromkeys(used) if name in since]
    return sorted(features, key=lambda feature: as_version(feature["since"]), reverse=True)


def as_version(text: str) -> Version:
    return (*map(int, re.findall(r"\d{1,9}", text)[:3]), 0, 0, 0)[:3]


def oldest_allowed(versions: str) -> Version:
    """Of a range such as `>=2.1.0 <3` or `1.4 || ^2`."""
    return min(map(_lower_bound, versions.split("||")))


def _lower_bound(conditions: str) -> Version:
    bounds = [(0, 0, 0)]
    for operator, number in re.findall(r"([<>=!^~]{0,2}) ?v?(\d[\d.]*)", conditions):
        if not operator.startswith(("<", "!")):
            major, minor, patch = as_version(number)
            bounds.append((major, minor, patch + (operator == ">")))
    return max(bounds)
