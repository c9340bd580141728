"""Times wb-lint beside agnix and skillsaw on the given folders, and prints a Markdown table."""

import shutil
from argparse import ArgumentParser
from pathlib import Path

from measure import WB_LINT, measure
from wb_lint.reports import FORMATS

PEERS = {
    "agnix": ["--format", "json", "."],
    "skillsaw": ["lint", "--no-custom-rules", "--no-plugins", "--format", "json", "."],
}
OTHER_WAYS = [
    *(f"--format {name}" for name in FORMATS if name != "json"),
    *("--policy strict", "--staged", "--changed-since HEAD", "--diff", "hooks", "rules", "explain privacy/canary"),
    *("init --dry-run", "schema policy", "canary", "--version"),
]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--peers", metavar="FOLDER", help="where the peers' programs are, if not on PATH")
    parser.add_argument("--skip", action="append", default=[], choices=PEERS)
    parser.add_argument("--every-command", action="store_true", help="also time the other formats and commands")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()

    commands = {"wb-lint": [WB_LINT, "--format", "json"]}
    for peer in (peer for peer in PEERS if peer not in arguments.skip):
        program = shutil.which(peer, path=arguments.peers) or parser.error(f"install {peer}, or pass --skip {peer}")
        commands[peer] = [str(Path(program).absolute()), *PEERS[peer]]
    if arguments.every_command:
        commands |= {f"wb-lint {way}": [WB_LINT, *way.split()] for way in OTHER_WAYS}

    print("| Folder | Command | CPU s | Wall s | Peak MiB | CPU against agnix |\n|---|---|---|---|---|---|")
    for folder in arguments.folders:
        costs = measure(commands, folder, arguments.runs)
        for name, cost in costs.items():
            ratio = f"{cost.cpu / costs['agnix'].cpu:.2f}" if "agnix" in costs else ""
            print(f"| {folder.resolve().name} | {name} | {cost} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
