"""Draws a seeded sample of errors and warnings across rules, as JSON Lines, to be labelled from the source files."""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser
from itertools import chain, zip_longest
from pathlib import Path

from measure import WB_LINT


def in_turns(groups: list[list[dict]]) -> list[dict]:
    return [each for each in chain.from_iterable(zip_longest(*groups)) if each]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=100)
    arguments = parser.parse_args()

    found: dict[str, dict[str, list[dict]]] = {}
    for folder in arguments.folders:
        output = subprocess.run([WB_LINT, "--format=json", "--allow-empty"], cwd=folder, capture_output=True).stdout
        for finding in json.loads(output)["findings"]:
            if finding["level"] != "note":
                kept = {key: finding[key] for key in ("rule", "level", "path", "line", "column", "message", "related")}
                found.setdefault(finding["rule"], {}).setdefault(folder.name, []).append({"repo": folder.name, **kept})

    # Rules take turns, and within a rule the repositories do, so that no single source fills the sample.
    chance = random.Random(arguments.seed)
    by_rule = []
    for rule in sorted(found):
        groups = [chance.sample(findings, len(findings)) for findings in found[rule].values()]
        by_rule.append(in_turns(chance.sample(groups, len(groups))))
    print(f"{sum(map(len, by_rule))} errors and warnings of {len(by_rule)} rules", file=sys.stderr)
    for finding in in_turns(by_rule)[: arguments.size]:
        print(json.dumps(finding))


if __name__ == "__main__":
    main()
