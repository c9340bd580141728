"""Plants faults into copies of the real skills, gate scripts and JUnit files in the given folders, and counts how many
bring a new error or warning."""

import contextlib
import io
import json
import random
import re
import subprocess
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from compare import PEERS
from faults import EXIT_2, INTERPRETERS, Files, hook_twins, result_twins, skill_twins, text_of
from wb_lint import cli

REPORT_KEYS = {
    "wb-lint": ("findings", "rule", "level"),
    "agnix": ("diagnostics", "rule", "level"),
    "skillsaw": ("violations", "rule_id", "severity"),
}


def loud_rules(files: Files, peer: Path | None) -> Counter[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for path, text in files.items():
            if text is not None:
                Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, path).write_bytes(text.encode())
        if peer:
            output = subprocess.run([peer, *PEERS[peer.name]], cwd=scratch, capture_output=True).stdout
        else:
            stream = io.TextIOWrapper(io.BytesIO())
            with contextlib.chdir(scratch), contextlib.redirect_stdout(stream):
                cli.main(["--format=json", "--allow-empty"])
            output = stream.buffer.getvalue()
    findings, rule, level = REPORT_KEYS[peer.name if peer else "wb-lint"]
    listed = json.loads(output or "{}").get(findings, [])
    return Counter(each[rule] for each in listed if each[level] in ("error", "warning"))


def is_skill(path: Path) -> bool:
    return path.name == "SKILL.md" and text_of(path).startswith("---\n") and len(list(path.parent.rglob("*"))) < 100


def is_gate(path: Path) -> bool:
    if path.suffix not in INTERPRETERS or "hooks" not in path.parts or "test" in path.name:
        return False
    return bool(EXIT_2.search(text := text_of(path))) and "tool_input" in text and "PostToolUse" not in text


def is_green_junit(path: Path) -> bool:
    text = text_of(path) if path.suffix == ".xml" and path.stat().st_size < 1_000_000 else ""
    return "<testcase" in text and 'failures="0"' in text and not re.search(r"<(failure|error|skipped)", text)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=30, help="how many files of each kind")
    parser.add_argument("--peer", type=lambda path: Path(path).absolute(), help="agnix or skillsaw, in our place")
    arguments = parser.parse_args()
    found = sorted(path for folder in arguments.folders for path in folder.rglob("*") if path.is_file())

    print("| Planted in | Files | Faults | Caught | Missed |\n|---|---|---|---|---|")
    for kind, fits, twins in (
        ("skills", is_skill, skill_twins),
        ("gates", is_gate, hook_twins),
        ("results", is_green_junit, result_twins),
    ):
        sources = list(filter(fits, found))
        random.Random(arguments.seed).shuffle(sources)
        sources, planted, missed = sources[: arguments.size], 0, Counter()
        for source in sources:
            (_, sound), *faulty = twins(source)
            known = loud_rules(sound, arguments.peer)
            planted += len(faulty)
            missed.update(name for name, edits in faulty if not loud_rules(sound | edits, arguments.peer) - known)
        misses = ", ".join(f"{name} ({count})" for name, count in missed.most_common())
        print(f"| {kind} | {len(sources)} | {planted} | {planted - missed.total()} | {misses} |", flush=True)


if __name__ == "__main__":
    main()
