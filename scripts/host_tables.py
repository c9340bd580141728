"""The conformance record as pages of tables."""

import ast
import json
import re
from pathlib import Path
from typing import Any

from wb_lint.subjects.hosts import HOSTS, host_name

SUITE = Path(__file__).resolve().parent.parent / "conformance"


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_cell, value)) or "none"
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return re.sub(r"[\\`*_\[\]|<$]", r"\\\g<0>", text if text.isprintable() else json.dumps(text))


def _topic_page(folder: Path, about: str) -> tuple[str, int]:
    """With the number of observations."""
    records = {host: json.loads(file.read_bytes()) for host in HOSTS if (file := folder / f"{host}.json").exists()}
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for host, record in records.items():
        for trial, entry in record.items():
            for name, value in entry["observed"].items():
                rows.setdefault((trial, name), {})[host] = value
    lines = [f"# {folder.name.replace('_', ' ').capitalize()}", "", about, "", "An empty cell was not measured.", ""]
    lines += [f"| Trial | Observation | {' | '.join(map(host_name, records))} |", "|---" * (len(records) + 2) + "|"]
    for names, values in sorted(rows.items()):
        lines.append(f"| {' | '.join(map(_cell, (*names, *(values.get(host, '') for host in records))))} |")
    return "\n".join(lines) + "\n", sum(map(len, rows.values()))


def host_pages() -> dict[str, str]:
    pinned = json.loads((SUITE / "package.json").read_bytes())["dependencies"]
    pages, index, total = {}, ["| Topic | About | Observations |", "|---|---|---|"], 0
    for folder in sorted((SUITE / "record").iterdir()):
        docstring = ast.get_docstring(ast.parse((SUITE / "topics" / f"{folder.name}.py").read_bytes())) or ""
        about = " ".join(docstring.partition("\n\n")[0].split())
        pages[f"docs/host-behaviour/{folder.name}.md"], count = _topic_page(folder, about)
        index.append(f"| [{folder.name}]({folder.name}.md) | {about} | {count:,} |")
        total += count
    versions = ", ".join(f"`{name}` {version}" for name, version in pinned.items())
    intro = f"What the hosts did in the [conformance suite](../conformance.md): {total:,} observations on {versions}."
    readme = ["# Host behaviour", "", intro, "Cursor was not run.", "", *index]
    return pages | {"docs/host-behaviour/README.md": "\n".join(readme) + "\n"}
