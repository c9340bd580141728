"""GitLab's Code Quality report. A check without a verdict is an entry too, as the format has no other place for it."""

from __future__ import annotations

import hashlib
from typing import Any

from wb_lint.core.text import printable
from wb_lint.engine.results import Location, Report
from wb_lint.reports import Options
from wb_lint.reports.jsontext import Records, json_text
from wb_lint.reports.not_run import grouped
from wb_lint.reports.summary import listed, other_places

_SEVERITIES = {"error": "critical", "warning": "minor", "note": "info", "ERROR": "blocker", "NOT_RUN": "info"}


def render(report: Report, options: Options) -> str:
    entries = [
        _entry(
            each.rule.id,
            each.level,
            f"{each.message}{other_places(each)} (Not seen: {each.nearest_blind_spots[0]})",
            each.location,
            each.fingerprint,
        )
        for each in listed(report, options)
    ]
    for outcome in ("ERROR", "NOT_RUN"):
        for group in grouped(report.gaps_of(outcome)):
            description = f"{outcome} {group.what}: {group.reason}"
            entries.append(_entry(outcome, outcome, description, group.locations[0], description))
    return json_text(Records(entries))


def _entry(name: str, level: str, description: str, location: Location, identity: str) -> dict[str, Any]:
    return {
        "description": description,
        "check_name": name,
        "fingerprint": hashlib.sha256(identity.encode()).hexdigest()[:32],
        "severity": _SEVERITIES[level],
        "location": {"path": printable(location.path), "lines": {"begin": location.line}},
    }
