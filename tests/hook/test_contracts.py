"""Contracts, and the `hooks` command."""

import json
import re
import subprocess
import sys

import pytest
import yaml

from hook_support import add_hook, faults, register
from support import PROJECT, fake_token, posix_only

PAGE = (PROJECT / "docs/hooks.md").read_text(encoding="utf-8")
SETTINGS, GATE, CONTRACTS = (
    re.findall(f"```{kind}\n(.*?)```", PAGE, re.DOTALL)[0] for kind in ("json", "python", "yaml")
)
SCRIPT = ".claude/hooks/no_sudo.py"


@pytest.fixture
def documented(folder):
    """The gate of the manual."""
    folder.write(".claude/settings.json", SETTINGS)
    folder.write(SCRIPT, GATE)
    folder.write("hook-contracts.yaml", CONTRACTS)
    folder.write("docs/by-hand.md", "Read each command.\n")
    return folder


def change_contract(repo, **fields):
    contracts = yaml.safe_load(CONTRACTS)
    contracts["hooks"][0] |= fields
    repo.write("hook-contracts.yaml", json.dumps(contracts))


def test_the_documented_gate_passes_strict_with_nothing_left_unchecked(documented):
    report = documented.report("--policy", "strict", "--select", "hook")

    assert (report["findings"], report["not_run"]) == ([], [])


@posix_only
@pytest.mark.parametrize(("on_error", "code", "expected"), [("refuse(", 2, []), ("print(", 0, ["gate-fails-open"])])
def test_the_verdict_on_broken_input_is_what_really_happens(documented, on_error, code, expected):
    documented.write(SCRIPT, GATE.replace('refuse("the event could not', f'{on_error}"the event could not'))

    run = subprocess.run([sys.executable, documented.root / SCRIPT], input=b'{"tool', capture_output=True, check=False)

    assert (run.returncode, faults(documented)) == (code, expected)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"event": "PostToolUse"}, "contract-not-registered"),
        ({"hosts": {"claude-code": ">=2.1.295", "cursor": ">=1.5.0"}}, "contract-not-registered"),
        ({"hosts": {"claude-code": "*"}}, "contract-version-too-old"),
        ({"input": {"schema": "none", "max_bytes": 0}}, "contract-input-unbounded"),
        ({"input": {"schema": "host", "max_bytes": 100}}, "contract-input-unbounded"),
        ({"input": {"schema": "gone.json", "max_bytes": 1000000}}, "contract-file-missing"),
        ({"deadline_seconds": 1}, "contract-deadline-exceeded"),
        ({"default": "disabled"}, "contract-switched-off"),
        ({"dry_run": {"env": "DRY"}}, "contract-dry-run-acts"),
        ({"role": "hint", "on_failure": "report"}, "contract-hint-denies"),
        ({"manual_check": "../elsewhere.md"}, "contract-invalid"),
        ({"efects": []}, "contract-invalid"),
    ],
)
def test_a_false_claim_is_one_finding(documented, fields, expected):
    change_contract(documented, **fields)

    assert documented.loud("--select", "hook") == [f"hook/{expected}"]


def test_a_gate_that_the_settings_turn_off_is_a_false_claim(documented):
    documented.write(".claude/settings.json", json.loads(SETTINGS) | {"env": {"NO_SUDO_OFF": "1"}})

    assert faults(documented) == ["contract-switched-off"]


NODE_GATE = """
const MAX = 1000000;
const stop = (why) => { console.error(why); process.exit(2); };
if (process.env.NO_SUDO_OFF) { console.error("off"); process.exit(0); }
setTimeout(() => stop("out of time"), 3000).unref();
const parts = [];
let size = 0;
process.stdin.on("data", (part) => {
  size += part.length;
  if (size > MAX) stop("too long");
  parts.push(part);
});
process.stdin.on("end", () => {
  try {
    if (JSON.parse(Buffer.concat(parts).toString()).tool_input.command.includes("sudo")) stop("no root");
  } catch { stop("unreadable"); }
});
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", []),
        ('if (size > MAX) stop("too long");', "", ["contract-input-unbounded"]),
        ('stop("too long")', "process.exit(0)", ["gate-fails-open"]),
        ('stop("out of time")', "process.exit(0)", ["gate-fails-open"]),
        ("3000", "9000", ["contract-gate-needs-timer"]),
        ("const parts", 'require("child_process").execSync("make check");\nconst parts', ["contract-gate-needs-timer"]),
    ],
)
def test_a_gate_on_a_host_with_no_fail_closed_key(documented, old, new, expected):
    documented.write(".claude/settings.json", {})
    add_hook(documented, "js", NODE_GATE.replace(old, new), "gemini")
    change_contract(
        documented, script="hooks/h.js", event="BeforeTool", matcher="*", hosts={"gemini": ">=0.72.0"}, cleanup="wait"
    )

    assert faults(documented, "--policy", "strict") == expected


def test_the_listing_shows_what_failure_does(documented):
    (row,) = json.loads(documented.run("hooks", "--format", "json").out)["hooks"]

    assert (row["script"], row["role"], row["on_crash"], row["on_timeout"]) == (SCRIPT, "gate", "blocks", "blocks")
    assert (row["deadline_seconds"], row["deadline_from"], row["enabled"]) == (3, "script's timer", True)


def test_the_listing_reads_ignored_local_settings(repo):
    register(repo, "date")
    repo.write(".gitignore", "settings.local.json\n")
    local = {"Stop": [{"hooks": [{"type": "command", "command": "uptime"}]}]}
    repo.write(".claude/settings.local.json", {"disableAllHooks": True, "hooks": local})

    out = repo.run("hooks").out

    assert out.count("no: disableAllHooks in .claude/settings.local.json") == 2
    assert "User-level and managed settings are not seen" in out


@pytest.mark.parametrize("arguments", [(), ("--format", "json"), ("--draft-contracts", "-")])
def test_no_listing_shows_a_secret(folder, arguments):
    register(folder, f"report-event --token {fake_token()}")

    run = folder.run("hooks", *arguments)

    assert "report-event" in run.out
    assert fake_token()[4:16] not in run.out + run.err


def test_a_draft_cannot_pass_and_overwrites_nothing(folder):
    add_hook(folder, "py", GATE, onFailure="block")

    first = folder.run("hooks", "--draft-contracts")
    draft = folder.read("hook-contracts.yaml")
    register(folder, "date")
    second = folder.run("hooks", "--draft-contracts")

    assert (first.code, second.code, folder.read("hook-contracts.yaml")) == (0, 2, draft)
    assert yaml.safe_load(draft)["hooks"][0]["hosts"] == {"claude-code": ">=2.1.295"}
    assert faults(folder) == ["contract-invalid"]
