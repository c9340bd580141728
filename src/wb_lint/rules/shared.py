"""Blind spots that the rules of a pack share: `- shared: NAME` stands for a sentence of the pack's `_shared.yaml`."""

from __future__ import annotations

from typing import Any

SHARED_FILE = "_shared.yaml"


def with_shared(rule: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    """Raises KeyError with a name that the shared file lacks."""
    sentences = shared.get("blind_spots", {})

    def filled(part: dict[str, Any]) -> dict[str, Any]:
        spots = [spot if isinstance(spot, str) else sentences[spot["shared"]] for spot in part.get("blind_spots", ())]
        return part | {"blind_spots": spots}

    return filled(rule) | {"cases": [filled(case) for case in rule.get("cases", ())]}
