"""The committed record: for each topic and host, what each trial showed."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Any

from conformance import topics
from conformance.trial import Trial

FOLDER = Path(__file__).resolve().parent / "record"
TOPICS = sorted(module.name for module in pkgutil.iter_modules(topics.__path__) if not module.name.startswith("_"))


def trials_of(topic: str) -> list[Trial]:
    return list(import_module(f"conformance.topics.{topic}").trials())


def read_record(topic: str, host: str) -> dict[str, dict[str, Any]]:
    """By trial: the host's `version`, a digest of the trial's `inputs`, and what was `observed`."""
    path = FOLDER / topic / f"{host}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def write_record(topic: str, host: str, entries: dict[str, dict[str, Any]]) -> None:
    (FOLDER / topic).mkdir(parents=True, exist_ok=True)
    text = json.dumps(entries, indent=1, sort_keys=True, ensure_ascii=False)
    (FOLDER / topic / f"{host}.json").write_bytes(f"{text}\n".encode())


def recorded(topic: str) -> list[tuple[Trial, dict[str, Any]]]:
    """Each trial that has been run, with its observations."""
    trials = trials_of(topic)
    records = {host: read_record(topic, host) for host in {trial.host for trial in trials}}
    return [(each, records[each.host][each.name]["observed"]) for each in trials if each.name in records[each.host]]
