"""Times wb-lint beside its peers on the given git checkouts, and prints a Markdown table.

Each is cloned first, and one skill in the clone gets a staged edit, so that there is a change to judge.
"""

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from measure import WB_LINT, measure
from wb_lint.reports import FORMATS

PEERS = {
    "agnix": ["--format", "json", "."],
    "skillsaw": ["lint", "--no-custom-rules", "--no-plugins", "--format", "json", "."],
}
WAYS = ["--format json --allow-empty", "--changed-since HEAD", "--staged", "feedback --host claude-code"]
OTHER_WAYS = [
    *(f"--format {name}" for name in FORMATS if name != "json"),
    *("--policy strict", "--diff", "hooks", "rules", "explain privacy/canary"),
    *("init --dry-run", "schema policy", "canary", "--version"),
]
UNRELATED_EDIT = json.dumps({"tool_input": {"file_path": "app/main.go"}}).encode()


def clone_with_a_change(source: Path, target: Path) -> Path:
    def git(*arguments: str | Path, given: bytes = b"") -> bytes:
        command = ["git", "-C", target, "-c", "user.name=Example", "-c", "user.email=example@example.com", *arguments]
        return subprocess.run(command, input=given, capture_output=True, check=False).stdout

    target.mkdir()
    git("clone", "--shared", "--no-checkout", source.resolve(), ".")
    git("read-tree", "HEAD")
    # Unlike a checkout, this goes on where the source lacks a file's content.
    git("checkout-index", "--all", "--index")
    # Such a file would count as deleted by the change.
    git("update-index", "--remove", "-z", "--stdin", given=git("ls-files", "-z", "--deleted"))
    git("commit", "--no-verify", "-m", "Leave out what is lacking")
    # Git hashes each file that is as new as the index, which in a clone in use is hardly any.
    time.sleep(1)
    git("update-index", "-q", "--refresh")
    skills = sorted(path for path in target.rglob("SKILL.md") if not path.is_symlink())
    for skill in skills[len(skills) // 2 :][:1]:
        skill.write_bytes(skill.read_bytes() + b"\nOne more line.\n")
        git("add", skill)
    return target


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--peers", metavar="FOLDER", help="where the peers' programs are, if not on PATH")
    parser.add_argument("--skillsaw", action="store_true", help="time it too, beside agnix")
    parser.add_argument("--every-command", action="store_true", help="also time the other formats and commands")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()

    commands = {way: [WB_LINT, *way.split()] for way in WAYS + OTHER_WAYS * arguments.every_command}
    for peer in PEERS if arguments.skillsaw else ["agnix"]:
        program = shutil.which(peer, path=arguments.peers) or parser.error(f"install {peer}")
        commands[peer] = [str(Path(program).absolute()), *PEERS[peer]]

    print(
        "| Folder | Command | CPU s | Wall s | Peak MiB | CPU against agnix | Wall against agnix |\n" + "|---" * 7 + "|"
    )
    rows: dict[str, list[tuple[float, ...]]] = {name: [] for name in commands}
    for folder in arguments.folders:
        with tempfile.TemporaryDirectory() as scratch:
            clone = clone_with_a_change(folder, Path(scratch, folder.resolve().name))
            costs = measure(commands, clone, arguments.runs, UNRELATED_EDIT)
        for name, cost in costs.items():
            rows[name].append((*cost, cost.cpu / costs["agnix"].cpu, cost.wall / costs["agnix"].wall))
            print(_row(clone.name, name, rows[name][-1]), flush=True)
    for name, figures in rows.items():
        print(_row("Median", name, tuple(map(statistics.median, zip(*figures, strict=True)))))


def _row(folder: str, command: str, figures: tuple[float, ...]) -> str:
    return "| {} | {} | {:.3f} | {:.3f} | {:.0f} | {:.2f} | {:.2f} |".format(folder, command, *figures)


if __name__ == "__main__":
    main()
