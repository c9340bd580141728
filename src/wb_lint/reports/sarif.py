"""SARIF 2.1.0, as GitHub's code scanning reads it."""

from __future__ import annotations

import os
from typing import Any
from urllib.parse import quote

from wb_lint import __version__
from wb_lint.core.text import printable
from wb_lint.engine.causes import at_each_place
from wb_lint.engine.results import Edit, Finding, Gap, Location, Report
from wb_lint.policy.model import Level
from wb_lint.reports import Options
from wb_lint.reports.jsontext import Records, json_text
from wb_lint.reports.summary import accounting, worst_first
from wb_lint.rules.rule import Rule

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
# GitHub refuses a run with more results, and keeps no more locations of one.
_MOST_RESULTS = 25_000
_MOST_RELATED = 99
_PROBLEM_SEVERITY = {"error": "error", "warning": "warning", "note": "recommendation"}
_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def render(report: Report, options: Options) -> str:
    indexes = {rule.id: index for index, (rule, _) in enumerate(report.rules)}
    findings, notices = report.findings, report.notices
    if len(findings) > _MOST_RESULTS:
        notices = [*notices, f"Only the worst {_MOST_RESULTS:,} of {len(findings):,} findings are in this file."]
        findings = worst_first(findings)[:_MOST_RESULTS]
    run = {
        "tool": {
            "driver": {
                "name": "wb-lint",
                "version": __version__,
                "semanticVersion": __version__,
                "rules": Records(_rule(rule, level) for rule, level in report.rules),
            }
        },
        "columnKind": "unicodeCodePoints",
        "originalUriBaseIds": {"%SRCROOT%": {"description": {"text": "The root of the repository."}}},
        "invocations": [
            {
                "executionSuccessful": not report.gaps_of("ERROR"),
                "toolExecutionNotifications": Records(_notification(gap, indexes) for gap in report.gaps),
                "toolConfigurationNotifications": Records(
                    {"level": "warning", "message": _text(each)} for each in notices
                ),
            }
        ],
        "results": Records(_result(finding, indexes[finding.rule.id]) for finding in findings),
        "properties": {"summary": accounting(report, options._replace(notes=True, verbose=True))},
    }
    return json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _text(text: str) -> dict[str, str]:
    return {"text": text.translate(_ESCAPES)}


def _rule(rule: Rule, level: Level) -> dict[str, Any]:
    spots = "".join(f"\n- {spot}" for spot in rule.blind_spots)
    help_text = f"{rule.help}\n\nNot seen:\n{spots}".replace("{", "{{").replace("}", "}}")
    pack = rule.id.partition("/")[0]
    properties: dict[str, Any] = {"tags": [pack], "problem.severity": _PROBLEM_SEVERITY[level]}
    if rule.sensitivity == "secret":
        properties |= {"tags": list(dict.fromkeys([pack, "security"])), "security-severity": "8.0"}
    return {
        "id": rule.id,
        "name": rule.id.title().translate(str.maketrans("", "", "/-_."))[:255],
        "shortDescription": _text(rule.summary[:500]),
        "fullDescription": _text(f"{rule.summary.rstrip('.')}. {rule.remedy}"[:900]),
        "help": {"text": help_text, "markdown": help_text},
        "defaultConfiguration": {"level": level},
        "properties": {**properties, "blindSpots": rule.blind_spots},
    }


def _artifact(path: str) -> dict[str, str]:
    return {"uri": quote(os.fsencode(path)), "uriBaseId": "%SRCROOT%"}


def _region(location: Location) -> dict[str, int]:
    _, line, column, end_line, end_column, _ = location
    return {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}


def _location(location: Location) -> dict[str, Any]:
    return {"physicalLocation": {"artifactLocation": _artifact(location.path), "region": _region(location)}}


def _result(finding: Finding, rule_index: int) -> dict[str, Any]:
    related = list(enumerate(finding.related[:_MOST_RELATED], 1))
    titles = [printable(each.location.path) for each in finding.members[1:]]
    titles += [each.note or "related" for each in finding.related[len(titles) :]]
    # GitHub shows a related location only if the message links to it, and shows no properties at all.
    links = ", ".join(f"[{_text(titles[number - 1])['text']}]({number})" for number, _ in related)
    sentence = _text(finding.message if finding.message.endswith((".", "?")) else f"{finding.message}.")["text"]
    not_seen = _text(" ".join(finding.nearest_blind_spots))["text"]
    result = {
        "ruleId": finding.rule.id,
        "ruleIndex": rule_index,
        "level": finding.level,
        "message": {"text": f"{sentence}{f' See {links}.' if links else ''} Not seen: {not_seen}"},
        "locations": [_location(finding.location)],
        "partialFingerprints": {"wbLint/v1": finding.fingerprint},
        "properties": {"blindSpots": finding.blind_spots},
    }
    if related:
        result["relatedLocations"] = [
            {"id": number, **_location(each), "message": _text(each.note or "related")} for number, each in related
        ]
    edits: dict[str, list[Edit]] = {}
    for fix in dict.fromkeys(each.fix for each in at_each_place([finding]) if each.fix and each.fix.edits):
        edits.setdefault(fix.path, []).extend(fix.edits)
    if edits and finding.fix:
        changes = [
            {"artifactLocation": _artifact(path), "replacements": list(map(_replacement, each))}
            for path, each in edits.items()
        ]
        result["fixes"] = [{"description": _text(finding.fix.summary), "artifactChanges": changes}]
    return result


def _replacement(edit: Edit) -> dict[str, Any]:
    region = {
        **(_region(edit.region) if edit.region else {}),
        "byteOffset": edit.start,
        "byteLength": edit.end - edit.start,
    }
    return {"deletedRegion": region, **({"insertedContent": {"text": edit.text}} if edit.text else {})}


def _notification(gap: Gap, indexes: dict[str, int]) -> dict[str, Any]:
    return {
        "level": "error" if gap.outcome == "ERROR" else "warning",
        "message": _text(f"{gap.outcome} {gap.rule.id}: {gap.reason}"),
        "associatedRule": {"id": gap.rule.id, "index": indexes[gap.rule.id]},
        "locations": [_location(gap.location)],
        "properties": {"outcome": gap.outcome, "rule": gap.rule.id, "reason": gap.reason},
    }
