"""A task-pipeline result: its mapping, and what the packet that it answers adds."""

from __future__ import annotations

from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.discovery import marked_as, readable
from wb_lint.subjects.evals.formats import mapping
from wb_lint.subjects.evals.model import Reading
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    readings = mapping.read(repo, path, format_name) if format_name == "task-pipeline" else []
    for reading in readings:
        packet_id = str(repo.document(path, "tool-json").mapping.get("packet_id"))
        for packet, baselines in repo.once(_packets).get(packet_id, []):
            reading.other_files.append(packet)
            changed = (each for each in reading.named if each.role == "candidate" and each.path and each.sha256)
            reading.unchanged += [str(each.path) for each in changed if baselines.get(each.path) == each.sha256]
    return readings


def _packets(repo: Repository) -> dict[str, list[tuple[str, dict[str | None, object]]]]:
    """By id, each packet with the digest that each of its targets had before the work."""
    packets: dict[str, list[tuple[str, dict[str | None, object]]]] = {}
    for path, data in readable(repo, marked_as(repo, "task-pipeline-packet")):
        targets = mappings(as_mapping(data.get("source_scope")).get("edit_targets"))
        baselines = {model.text(each.get("address")): each.get("baseline_sha256") for each in targets}
        packets.setdefault(str(data.get("id")), []).append((path, baselines))
    return packets
