"""Lints a made-up repository at one size and at ten times that, to show how time and memory grow."""

import hashlib
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import WB_LINT, in_another_process, measure

PARAGRAPH = "Read the change, name each risk with its file and line, and say how to remove it.\n\n" * 60
GATE = """#!/usr/bin/env bash
command=$(head -c 65536 | jq -er .tool_input.command) || {{ echo "unreadable event" >&2; exit 2; }}
case "$command" in *"forbidden-{0}"*) echo "not allowed" >&2; exit 2 ;; esac
"""


def skill(name: str, body: str) -> str:
    return f"---\nname: {name}\ndescription: Reviews a change. Use before a merge.\n---\n{body}"


def receipt(files: dict[str, str], candidate: str, cases: int) -> str:
    def reference(path: str) -> dict[str, str]:
        return {"path": path, "sha256": hashlib.sha256(files[path].encode()).hexdigest()}

    return json.dumps(
        {
            "schema": "wb-lint/eval-receipt/v1",
            "outcome": "PASS",
            "candidate": reference(candidate),
            "baseline": {"none": "The first version"},
            "taskset": reference("evals/tasks.txt"),
            "environment": {"model": "example-1", "host": "claude-code 2.1.300"},
            "checker": {"name": "grade", "version": "1.0.0", "exit_code": 0},
            "cases": [{"id": f"case-{number}", "outcome": "PASS"} for number in range(cases)],
            "evidence": [reference("evals/run.log")],
        }
    )


def harness(size: int) -> dict[str, str]:
    """`size` skills, and a tenth as many hooks and receipts."""
    files = {"evals/tasks.txt": "Review this.\n", "evals/run.log": "done\n"}
    for number in range(size):
        files[f"skills/s{number}/SKILL.md"] = skill(f"s{number}", f"See [the list](references/list.md).\n\n{PARAGRAPH}")
        files[f"skills/s{number}/references/list.md"] = PARAGRAPH
    handlers = []
    for number in range(size // 10):
        files[f"gates/g{number}.sh"] = GATE.format(number)
        handlers.append({"type": "command", "command": f'bash "$CLAUDE_PROJECT_DIR/gates/g{number}.sh"', "timeout": 5})
        files[f"evals/s{number}.receipt.json"] = receipt(files, f"skills/s{number}/SKILL.md", 10)
    hooks = {"PreToolUse": [{"matcher": "Bash", "hooks": handlers}]}
    return files | {".claude/settings.json": json.dumps({"hooks": hooks}, indent=2)}


def findings_in_one_file(size: int) -> dict[str, str]:
    links = "".join(f"Read [part {number}](references/part-{number}.md) first.\n\n" for number in range(size))
    return {"skills/s0/SKILL.md": skill("s0", links), "skills/s0/references/list.md": PARAGRAPH}


def cases_in_one_receipt(size: int) -> dict[str, str]:
    files = harness(1)
    return files | {"evals/s0.receipt.json": receipt(files, "skills/s0/SKILL.md", size)}


def lay_out(make: Callable[[int], dict[str, str]], size: int, folder: str) -> None:
    for path, text in make(size).items():
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_text(text)
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)


def git(folder: str, *arguments: str, given: str = "") -> str:
    # A large commit starts git's packing, which must end before anything is timed.
    settings = ("user.name=Example", "user.email=example@example.com", "gc.autoDetach=false")
    command = ["git", *(word for setting in settings for word in ("-c", setting)), *arguments]
    return subprocess.run(command, cwd=folder, input=given, text=True, capture_output=True, check=True).stdout


def rows() -> Iterator[str]:
    for make, size in ((harness, 1000), (findings_in_one_file, 1000), (cases_in_one_receipt, 10_000)):
        for each in (size, size * 10):
            with tempfile.TemporaryDirectory() as scratch:
                in_another_process(lay_out, make, each, scratch)
                cost = measure({"text": [WB_LINT]}, Path(scratch), runs=3)["text"]
            yield f"| {make.__name__.replace('_', ' ')} | {each:,} | {cost} |"


if __name__ == "__main__":
    print("| Input | Size | CPU s | Wall s | Peak MiB |\n|---|---|---|---|---|")
    for row in rows():
        print(row, flush=True)
