"""Times `--staged` for one source file in a monorepo that has a small harness. Only git's index holds the other files.

Their paths are made up. If checkouts are given, one more monorepo takes its paths from those.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from measure import WB_LINT, in_another_process, measure
from scale import git, harness, lay_out

SUFFIXES = ("ts", "py", "go", "tsx", "json", "md", "java", "yaml")
EDITED, NEW = "services/s0/main.ts", "services/s7/new.ts"
OF_A_HARNESS = re.compile(
    r"(?i)(^|/)(\.(claude|codex|cursor|gemini|agents)|skills/|(skill|claude|agents|gemini)\.md|copilot-)"
    r"|(mcp|hooks)\.json"
)


def made_up() -> Iterator[str]:
    return (f"services/s{n // 1000}/m{n // 20 % 50}/f{n}.{SUFFIXES[n % 8]}" for n in count())


def real(*checkouts: str) -> Iterator[str]:
    for number, checkout in enumerate(checkouts):
        listed = subprocess.check_output(["git", "-C", checkout, "ls-files", "-z"]).decode(errors="replace")
        yield from (f"projects/p{number}/{path}" for path in listed.split("\0")[:-1] if not OF_A_HARNESS.search(path))


def build(folder: str, size: int, staged: str, paths: Callable[..., Iterator[str]], *arguments: str) -> int:
    """Gives the number of files."""
    lay_out(harness, 10, folder)
    git(folder, "add", "--all")
    before, after = (git(folder, "hash-object", "-w", "--stdin", given=text).strip() for text in ("1", "2"))
    names = [EDITED, *islice(paths(*arguments), size - 1)]
    git(folder, "update-index", "-z", "--index-info", given="".join(f"100644 {before}\t{name}\0" for name in names))
    git(folder, "commit", "--quiet", "-m", "Start")
    git(folder, "update-index", "--add", "--cacheinfo", f"100644,{after},{staged}")
    return len(names)


def row(size: int, staged: str, paths: Callable[..., Iterator[str]], *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        files = in_another_process(build, scratch, size, staged, paths, *arguments)
        cost = measure({"staged": [WB_LINT, "--staged"]}, Path(scratch), runs=5)["staged"]
    return f"| {paths.__name__.replace('_', ' ')} | {files:,} | {'new' if staged == NEW else 'edited'} | {cost} |"


if __name__ == "__main__":
    print("| Paths | Files | Staged file | CPU s | Wall s | Peak MiB |\n" + "|---" * 6 + "|")
    for size, staged in ((20_000, EDITED), (200_000, EDITED), (200_000, NEW)):
        print(row(size, staged, made_up), flush=True)
    if sys.argv[1:]:
        print(row(200_000, EDITED, real, *sys.argv[1:]))
