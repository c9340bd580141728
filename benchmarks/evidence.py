"""Times `resume`, `receipt` and `export` on a small made-up repository and on a large one."""

import subprocess
import tempfile
from pathlib import Path

from measure import WB_LINT, in_another_process, measure
from scale import git, harness, lay_out

HANDOFF = """# Handoff

- Branch: main
- Commit: {commit}
- Working tree: clean

## Next task

Skip blank lines in `read_rows()`. The last run is in [its log](evidence/0.log).
"""
LOG_LINE = "2026-03-01T10:00:00Z step {}: read src/reader.py and ran the tests, 14 passed\n"
RECEIPT = "--candidate skills --taskset evals/tasks.txt --evidence evals/junit.xml --no-baseline First"
CHECKER = "--model none --host none --checker pytest --checker-version 8.0.0 --exit-code 0"
COMMANDS = {
    "resume": [WB_LINT, "resume"],
    "receipt": [WB_LINT, "receipt", *RECEIPT.split(), *CHECKER.split(), "--out", "out/all.receipt.json"],
    "export": ["sh", "-c", 'exec "$0" export evidence "../copy-$$"', WB_LINT],
}


def with_evidence(size: int) -> dict[str, str]:
    """`size` skills, as many logs of 8 kB, and ten times as many test cases."""
    cases = "".join(f'<testcase classname="skills" name="case_{number}"/>\n' for number in range(size * 10))
    logs = {f"evidence/{number}.log": LOG_LINE.format(number) * 100 for number in range(size)}
    return harness(size) | logs | {"evals/junit.xml": f'<testsuite tests="{size * 10}">\n{cases}</testsuite>\n'}


def handed_off(size: int, folder: str) -> None:
    lay_out(with_evidence, size, folder)
    git(folder, "checkout", "--quiet", "-b", "main")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "-m", "Start")
    Path(folder, "HANDOFF.md").write_text(HANDOFF.format(commit=git(folder, "rev-parse", "HEAD").strip()))


if __name__ == "__main__":
    print("| Command | Size | CPU s | Wall s | Peak MiB |\n|---|---|---|---|---|")
    for size in (10, 1000, 10_000):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "widgets")
            in_another_process(handed_off, size, str(folder))
            for name, command in COMMANDS.items():
                # A refusal would be quick, and say nothing of the work.
                subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
                print(f"| {name} | {size:,} | {measure({name: command}, folder, runs=3)[name]} |", flush=True)
