"""What has changed in a repository since an earlier overview."""

from __future__ import annotations

from collections.abc import Iterator

from wb_lint.core.names import counted
from wb_lint.overview.entry import RepositoryEntry


def changes_since(before: RepositoryEntry | None, now: RepositoryEntry) -> Iterator[str]:
    """The worst first."""
    if before is None:
        yield "It is new to the overview"
        return
    if before["verdict"] != now["verdict"]:
        yield f"Verdict: {before['verdict']}, and now {now['verdict']}"
    if "not-linted" in (before["verdict"], now["verdict"]):
        return
    for level in ("error", "warning"):
        old, new = (_fingerprints(entry, level) for entry in (before, now))
        if new - old:
            yield counted(len(new - old), f"new {level}")
        if old - new:
            yield f"{counted(len(old - new), level)} no longer reported"
    for key, lines in now["in_effect"].items():
        if lines is not None and (earlier := before["in_effect"].get(key)) is not None:
            title = key.replace("_", " ")
            yield from (f"Gone from the {title}: {line}" for line in sorted(set(earlier) - set(lines)))
            yield from (f"New among the {title}: {line}" for line in sorted(set(lines) - set(earlier)))
    for key, title in (("not_run", "Checks that did not run"), ("held_back", "Findings held back")):
        if before["counts"][key] != now["counts"][key]:
            yield f"{title}: {before['counts'][key]:,}, and now {now['counts'][key]:,}"
    if policy_words(before) != policy_words(now):
        yield f"Policy: {policy_words(before)}, and now {policy_words(now)}"


def _fingerprints(entry: RepositoryEntry, level: str) -> set[str]:
    return {each for finding in entry["findings"] if finding["level"] == level for each in finding["places"]}


def policy_words(entry: RepositoryEntry) -> str:
    pulled = (f"{each['name']}@{each['revision']} ({each['commit'][:7]})" for each in entry["pulled"])
    return ", ".join(pulled) or entry["policy"] or "unknown"
