"""`init --agent`: registering `wb-lint feedback` beside a repository's own hooks, with its contract."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import yaml

from wb_lint.core.host_ids import Host
from wb_lint.editing import bounds
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.readers.library import Library
from wb_lint.setup.json_editing import with_item
from wb_lint.setup.steps import MUST_BE_INSTALLED, Step, extension, new_file
from wb_lint.subjects.hosts import host_data, host_name


def after_edit(host: Host) -> dict[str, str]:
    entry: dict[str, str] = bundled_yaml(__file__, "hosts.yaml")[host]
    return entry


def _command(host: Host) -> str:
    return f"wb-lint feedback --host {host}"


def agent_steps(library: Library, hosts: list[Host]) -> Iterator[Step]:
    for host in hosts:
        yield _registration_step(library, host)
        contracts = {"schema": "wb-lint/hook-contracts/v1", "hooks": [_contract(host)]}
        text = yaml.safe_dump(contracts, sort_keys=False, default_flow_style=None)
        yield new_file(library, f".wb-lint/feedback/{host}/hook-contracts.yaml", "is that hook's contract", text)


def _registration_step(library: Library, host: Host) -> Step:
    data, (file, event, matcher, _) = host_data(host, "hooks"), after_edit(host).values()
    timeout = {data["timeout"]["keys"][0]: bounds.HOST_TIMEOUT_SECONDS * data["timeout"].get("per_second", 1)}
    handler = {"type": "command", "command": _command(host), **timeout}
    entry = {"matcher": matcher} | (handler if data["nesting"][0] == "flat" else {"hooks": [handler]})
    whole = json.dumps(({"version": 1} if "version" in data else {}) | {"hooks": {event: [entry]}}, indent=2) + "\n"
    step = new_file(library, file, f"tells {host_name(host)} what its edits break", whole, MUST_BE_INSTALLED)
    if step.verb == "create" or library.tree.locate(file).status != "file":
        return step
    document = library.document(file, data["project_files"].get(file, "json"))
    if _command(host) in document.source.text:
        return Step("keep", file, "has the hook already")
    return extension(library, file, with_item(document, ("hooks", event), entry), whole, MUST_BE_INSTALLED)


def _contract(host: Host) -> dict[str, Any]:
    entry = after_edit(host)
    return {
        "id": f"wb-lint-feedback-{host}",
        "command": _command(host),
        "event": entry["event"],
        "matcher": entry["matcher"],
        "role": "hint",
        "hosts": {host: entry["versions"]},
        "input": {"schema": "host", "max_bytes": bounds.MOST_EVENT_BYTES},
        "output": {"schema": "host", "max_bytes": bounds.MOST_ANSWER_BYTES},
        "effects": ["read"],
        "deadline_seconds": bounds.HOST_TIMEOUT_SECONDS,
        "cleanup": "wait",
        "default": "enabled",
        "disable": {"env": bounds.OFF_SWITCH},
        "on_failure": "report",
    }
