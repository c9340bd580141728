"""Times `wb-lint probe`: a repository with three gates, the cost of one event, and a tree of 100,000 files."""

import json
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import WB_LINT, measure, run_once
from wb_lint.sandbox.jobs import Job
from wb_lint.sandbox.sandbox import Runner, Sandbox
from wb_lint.tree.work import WorkTree

EVENTS = 100
GATES = {
    ("Bash", "bash", "commands.sh"): """\
command=$(jq -er .tool_input.command) || { echo "Unreadable event" >&2; exit 2; }
if grep -Eq 'rm -rf|push --force|reset --hard' <<<"$command"; then echo "Not that" >&2; exit 2; fi
""",
    ("Edit|Write", "python3", "files.py"): """\
import json, sys
if json.load(sys.stdin)["tool_input"]["file_path"].endswith((".env", "package-lock.json")):
    print("Not that file", file=sys.stderr)
    sys.exit(2)
""",
    ("Read", "node", "secrets.js"): """\
const event = JSON.parse(require("fs").readFileSync(0, "utf8"));
if (event.tool_input.file_path.endsWith(".env")) { console.error("Not that file"); process.exit(2); }
""",
}


def lay_out(root: Path, other_files: int) -> Path:
    (root / ".claude").mkdir(parents=True)
    groups = []
    for (matcher, interpreter, name), script in GATES.items():
        (root / ".claude" / name).write_text(script)
        command = f'{interpreter} "$CLAUDE_PROJECT_DIR/.claude/{name}"'
        groups.append({"matcher": matcher, "hooks": [{"type": "command", "command": command}]})
    (root / ".claude/settings.json").write_text(json.dumps({"hooks": {"PreToolUse": groups}}))
    for number in range(other_files):
        (folder := root / f"src/{number // 2000}/{number // 20}").mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.txt").write_text(f"File {number}\n" * 50)
    subprocess.run("git init --quiet && git add --all", shell=True, cwd=root, check=True)
    return root


def per_event(run: Callable[[int], object]) -> tuple[float, float]:
    """Milliseconds of CPU and on the clock, one event after another."""

    def cpu() -> float:
        return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    run(-1)
    cpu_before, wall_before = cpu(), time.perf_counter()
    for number in range(EVENTS):
        run(number)
    return (cpu() - cpu_before) * 1000 / EVENTS, (time.perf_counter() - wall_before) * 1000 / EVENTS


def added_per_event(root: Path) -> str:
    """For a hook that only reads its event, and for one that writes a file."""
    cells = []
    with Sandbox([str(root)]) as sandbox:
        runner = Runner(sandbox, WorkTree(str(root)), {})
        for command in (("sh", "-c", "cat"), ("sh", "-c", "cat >>log")):
            bare = per_event(partial(run_bare, command, root))
            inside = per_event(partial(run_inside, command, runner))
            cells += [f"{more - less:.1f}" for more, less in zip(inside, bare, strict=True)]
    return " | ".join(cells)


def run_bare(command: tuple[str, ...], root: Path, number: int) -> None:
    subprocess.run(command, cwd=root, input=b"%d" % number, capture_output=True)


def run_inside(command: tuple[str, ...], runner: Runner, number: int) -> None:
    runner.start(Job(command, stdin=b"%d" % number)).result()


def main() -> None:
    print(f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| Files | Run: CPU s | Wall s | MiB | Added per event: CPU ms | Wall ms | If it writes: CPU ms | Wall ms |")
    print("|---" * 8 + "|")
    for files, runs in ((500, 5), (100_000, 1)):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
            root = lay_out(Path(scratch, "repository"), files)
            command = [WB_LINT, "probe"]
            whole = measure({"probe": command}, root, runs)["probe"] if runs > 1 else run_once(command, root)
            print(f"| {files:,} | {whole} | {added_per_event(root)} |")


if __name__ == "__main__":
    main()
