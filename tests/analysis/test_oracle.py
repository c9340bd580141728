"""Holds wb-lint to what the real interpreters do: each verdict on a gate is right, or NOT_RUN.

`pytest -s` prints the share of NOT_RUN. With ALL_GATES=1, every combination is run, not a sample.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from analysis.gates import DENIAL, LANGUAGES, gates
from hook.test_scripts import TWINS, faulty
from hook_support import add_hook, register
from support import Repo, posix_only

EVENT = json.dumps({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "wipe all"}})
KEYS = ("findings", "not_run")
RULES = ("--select", "hook/denial-exit-code,hook/denial-hidden,hook/denial-not-understood,team/open")
OPEN = """
summary: A gate is open
subject: hook
level: error
assert: gate_state == 'blocks' || gate_state == 'unknown'
message: This gate is open
help: Close it.
blind_spots: [None.]
examples: {fails: [{files: {a: a}}], passes: [{files: {a: a}}]}
"""


def add_gates(folder, sources):
    """Each is a project of its own, so that a path in the report tells the gate."""
    for name, code in sources.items():
        project, suffix = Repo(folder.root / name), name.rpartition(".")[2]
        project.write(f"gate.{suffix}", code)
        register(project, f'{LANGUAGES[suffix].interpreter[0]} "$CLAUDE_PROJECT_DIR"/gate.{suffix}')


def real_verdict(folder, name):
    suffix = name.rpartition(".")[2]
    program, *options = LANGUAGES[suffix].interpreter
    command = [sys.executable if suffix == "py" else program, *options, f"gate.{suffix}"]
    done = subprocess.run(command, cwd=folder.root / name, input=EVENT, capture_output=True, text=True, timeout=60)
    answers = done.returncode == 0 and done.stdout.strip() and json.loads(done.stdout) == json.loads(DENIAL)
    return "blocks" if done.returncode == 2 or answers else "open"


def linted_verdicts(folder, names):
    folder.write("lint/team/open.yaml", OPEN)
    folder.write(".wb-lint.yaml", "packs: [lint/team]\n")
    report = folder.report(*RULES)
    verdicts = dict.fromkeys(names, "blocks")
    for key, verdict in (("not_run", "NOT_RUN"), ("findings", "open")):
        verdicts |= {each["path"].partition("/")[0]: verdict for each in report[key]}
    return verdicts


@posix_only
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_each_verdict_is_right_or_not_run(folder):
    sources = gates(None if os.environ.get("ALL_GATES") else 100)
    add_gates(folder, sources)

    real, linted = {name: real_verdict(folder, name) for name in sources}, linted_verdicts(folder, sources)

    counts = Counter(linted.values())
    print(f"{len(sources)} gates: {dict(counts)}; {counts['NOT_RUN'] / len(sources):.0%} NOT_RUN")  # noqa: T201
    assert sorted(f"{name} is {real[name]}" for name in sources if linted[name] not in (real[name], "NOT_RUN")) == []
    assert min(counts["blocks"], counts["open"]) > len(sources) / 8


def test_the_quick_walk_agrees_with_the_whole_one(folder):
    """A contract file, even one that describes no hook, has every script walked whole."""
    add_gates(folder, gates(60))
    for number, (_, suffix, code, keys) in enumerate(TWINS):
        add_hook(Repo(folder.root / f"twin{number}"), suffix, faulty(code), **keys)

    def outcome():
        report = folder.report("--select", "hook")
        return [(key, each["rule"], each["path"], each.get("line")) for key in KEYS for each in report[key]]

    quick = outcome()
    folder.write("hook-contracts.yaml", "schema: wb-lint/hook-contracts/v1\nhooks: []\n")

    assert quick == [each for each in outcome() if not each[1].startswith("hook/contract-")]
