"""Saves the reports on a folder of repositories, and shows what differs from those saved before.

python scripts/snapshot.py REPOSITORIES SAVED            # compares; exit 1 if any report differs
python scripts/snapshot.py REPOSITORIES SAVED --update   # saves
"""

import argparse
import difflib
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def report_lines(repository: Path, options: list[str]) -> list[str]:
    command = [sys.executable, "-m", "wb_lint", "--format", "json", "--allow-empty", *options]
    done = subprocess.run(command, cwd=repository, capture_output=True, text=True)
    report = json.loads(done.stdout or "{}")
    entries = ((key, each) for key in ("findings", "not_run", "errors") for each in report.get(key, []))
    return [f"exit {done.returncode} {done.stderr.strip()}\n"] + [
        f"{key} {json.dumps(entry, ensure_ascii=False)}\n" for key, entry in entries
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("repositories", type=Path)
    parser.add_argument("saved", type=Path)
    parser.add_argument("--update", action="store_true")
    arguments, options = parser.parse_known_args()
    repositories = sorted(path for path in arguments.repositories.iterdir() if path.is_dir())
    arguments.saved.mkdir(parents=True, exist_ok=True)
    differing = 0
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(lambda repository: report_lines(repository, options), repositories)
        for repository, now in zip(repositories, reports, strict=True):
            file = arguments.saved / f"{repository.name}.txt"
            before = file.read_text(encoding="utf-8").splitlines(keepends=True) if file.exists() else []
            differing += before != now
            if arguments.update:
                file.write_text("".join(now), encoding="utf-8")
            else:
                sys.stdout.writelines(difflib.unified_diff(before, now, repository.name, repository.name, n=0))
    print(f"{differing} of {len(repositories)} reports differ")
    return int(differing > 0 and not arguments.update)


if __name__ == "__main__":
    sys.exit(main())
