"""An overview as a table, as JSON and as a page."""

from __future__ import annotations

import base64
import hashlib
import os

from wb_lint import __version__
from wb_lint.overview.comparing import policy_words
from wb_lint.overview.entry import IN_EFFECT, RepositoryEntry
from wb_lint.overview.model import SCHEMA, VERDICTS, Overview
from wb_lint.readers.bundled import read_bundled
from wb_lint.reports.jsontext import Records, json_text

TITLES = {key: key.replace("_", " ").capitalize() for key in IN_EFFECT}
_COUNTS = {"error": "Errors", "warning": "Warnings", "not_run": "Not run"}
_COUNTED = [key for key in IN_EFFECT if key != "hosts"]
HEADINGS = ["Repository", "Verdict", *_COUNTS.values(), *(TITLES[key] for key in _COUNTED), "Hosts", "Policy"]
_MOST_ATTENDED = 10
_MOST_CHANGES = 5


def cells(entry: RepositoryEntry) -> list[str]:
    is_known, lists = bool(entry["policy"]), entry["in_effect"]
    return [
        entry["name"],
        VERDICTS[entry["verdict"]],
        *(str(entry["counts"][key]) if is_known else "?" for key in _COUNTS),
        *("?" if (lines := lists.get(key)) is None else str(len(lines)) for key in _COUNTED),
        ", ".join(lists.get("hosts") or ["-"]),
        policy_words(entry),
    ]


def first_concern(entry: RepositoryEntry) -> str | None:
    for finding in entry["findings"][:1]:
        if finding["level"] != "note" and not entry["problem"]:
            return f"{next(iter(finding['places'].values()))}: {finding['message']}"
    return entry["problem"]


def remarks(overview: Overview) -> list[str]:
    """The lines under the table."""
    entries = overview.repositories
    concerns = [f"  {each['name']}: {concern}" for each in entries if (concern := first_concern(each))]
    lines = ["", "Needs attention first:", *concerns[:_MOST_ATTENDED]] if concerns else []
    if overview.gone is not None:
        changes = [f"  {name}: It is no longer in the overview" for name in overview.gone]
        for entry in entries:
            changes += [f"  {entry['name']}: {change}" for change in entry["changes"][:_MOST_CHANGES]]
            if (more := len(entry["changes"]) - _MOST_CHANGES) > 0:
                changes.append(f"  {entry['name']}: and {more:,} more")
        lines += ["", "Changed:", *changes] if changes else ["", "Nothing has changed."]
    return [*lines, "", overview.summary]


def as_json(overview: Overview) -> str:
    entries = Records(overview.repositories)
    return json_text({"schema": SCHEMA, "version": __version__, "repositories": entries, "gone": overview.gone or []})


def as_html(overview: Overview) -> str:
    from jinja2 import Environment, StrictUndefined

    page, style, script = (read_bundled(os.path.dirname(__file__), f"page.{kind}") for kind in ("html", "css", "js"))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(page).render(
        overview=overview,
        version=__version__,
        headings=HEADINGS,
        titles=TITLES,
        verdicts=VERDICTS,
        cells=cells,
        first_concern=first_concern,
        style=style,
        script=script,
        digest=lambda text: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode(),
    )
