"""Contracts, and the `hooks` command."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from hook_support import add_hook, faults, register
from support import PROJECT, fake_token, posix_only

PAGE = (PROJECT / "docs/hook-contracts.md").read_text(encoding="utf-8")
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


@pytest.mark.parametrize(
    ("cleanup", "line", "expected"),
    [
        ("wait", "if not isinstance(json.loads(event), dict): return", ["gate-fails-open"]),
        ("wait", 'if "tool_input" not in json.loads(event): return', ["gate-fails-open"]),
        ("wait", 'if not isinstance(json.loads(event), dict): refuse("odd")', []),
        ("wait", 'subprocess.Popen(["make"], stdout=-3, stderr=-3).wait(1)', ["contract-children-differ"]),
        ("wait", 'subprocess.run(["make"], timeout=1)', []),
        ("kill-process-group", 'subprocess.run(["make"], timeout=1)', ["contract-children-differ"]),
        ("wait", f'refuse("{"no " * 400}")', ["contract-output-exceeded"]),
    ],
    ids=range(7),
)
def test_one_more_line_in_the_documented_gate(documented, cleanup, line, expected):
    documented.write(SCRIPT, "import subprocess\n" + GATE.replace('    if "sudo"', f'    {line}\n    if "sudo"'))
    change_contract(documented, cleanup=cleanup)

    assert faults(documented) == expected


def test_a_flag_that_every_failure_sets_closes_the_gate(documented):
    code = """
        import json, sys
        try:
            raw = sys.stdin.read(1000001)
            refused = len(raw) > 1000000 or "sudo" in json.loads(raw)["prompt"]
        except Exception:
            refused = True
        if refused:
            sys.exit(2)
    """
    add_hook(documented, "py", code, matcher="Bash", onFailure="block")
    change_contract(documented, script="hooks/h.py", disable={"setting": "disableAllHooks"})

    assert faults(documented) == []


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
        (
            'setTimeout(() => stop("out of time"), 3000).unref()',
            'AbortSignal.timeout(3000).addEventListener("abort", stop)',
            ["gate-not-followed"],
        ),
        ('setTimeout(() => stop("out of time"), 3000).unref();', "", ["contract-gate-needs-timer"]),
    ],
)
def test_a_gate_on_a_host_with_no_fail_closed_key(documented, old, new, expected):
    shutil.rmtree(documented.root / ".claude")
    add_hook(documented, "js", NODE_GATE.replace(old, new), "gemini")
    change_contract(
        documented, script="hooks/h.js", event="BeforeTool", matcher="*", hosts={"gemini": ">=0.72.0"}, cleanup="wait"
    )

    assert faults(documented, "--policy", "strict") == expected


def test_the_listing_shows_what_failure_does(documented):
    (row,) = json.loads(documented.run("hooks", "--format", "json").out)["hooks"]

    assert (row["script"], row["role"], row["on_crash"], row["on_timeout"]) == (SCRIPT, "gate", "blocks", "blocks")
    assert (row["deadline_seconds"], row["deadline_from"], row["enabled"]) == (3, "script's timer", True)


@pytest.mark.parametrize(("path", "count"), [(".", 2), ("hooks/h.sh", 1), (".claude", 1), ("docs", 0)])
def test_the_listing_is_narrowed_to_a_path(documented, path, count):
    add_hook(documented, "sh", "date", "gemini")

    assert len(json.loads(documented.run("hooks", path, "--format", "json").out)["hooks"]) == count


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


def test_a_draft_that_is_filled_in_agrees_with_the_documented_gate(documented):
    (documented.root / "hook-contracts.yaml").unlink()

    draft = documented.run("hooks", "--draft-contracts", "-").out
    (entry,) = yaml.safe_load(draft)["hooks"]
    filled_in = draft.replace("    draft: true\n", "").replace("manual_check: TODO", "manual_check: docs/by-hand.md")
    documented.write("hook-contracts.yaml", filled_in)

    assert (entry["disable"], entry["input"]["max_bytes"]) == ({"env": "NO_SUDO_OFF"}, 1000000)
    assert documented.report("--policy", "strict", "--select", "hook")["findings"] == []


def register_logger(repo, path, matchers):
    handler = {"type": "command", "command": 'sh "$CLAUDE_PROJECT_DIR/log.sh"', "timeout": 5}
    if "gemini" in path:
        handler |= {"command": "sh log.sh", "timeout": 5000}
    repo.write(path, {"hooks": {event: [{"matcher": each, "hooks": [handler]}] for event, each in matchers.items()}})


@pytest.fixture
def logger(folder):
    """One script on three events, with the contract that is drafted for it."""
    folder.write("log.sh", "exit 0\n")
    register_logger(folder, ".claude/settings.json", {"SessionStart": "*", "PostToolUse": "Edit|Write", "Stop": "*"})
    folder.write(
        "hook-contracts.yaml", folder.run("hooks", "--draft-contracts", "-").out.replace("draft: true", "x-a: 1")
    )
    return folder


def test_one_contract_covers_the_events_of_a_script(logger):
    (entry,) = yaml.safe_load(logger.read("hook-contracts.yaml"))["hooks"]

    assert (entry["event"], entry["matcher"]) == (
        ["SessionStart", "PostToolUse", "Stop"],
        {"PostToolUse": "Edit|Write"},
    )
    assert faults(logger, "--policy", "strict") == []


@pytest.mark.parametrize(
    ("matchers", "expected"),
    [
        ({"SessionStart": "*", "PostToolUse": "Edit|Write"}, "contract-not-registered"),
        ({"SessionStart": "*", "PostToolUse": "Edit", "Stop": "*"}, "contract-matcher-differs"),
        ({"SessionStart": "*", "PostToolUse": "Edit|Write", "Stop": "*", "SessionEnd": "*"}, "contract-missing"),
    ],
)
def test_each_of_its_events_is_compared(logger, matchers, expected):
    register_logger(logger, ".claude/settings.json", matchers)

    assert faults(logger, "--policy", "strict") == [expected]


def test_one_contract_covers_hosts_that_spell_an_event_differently(logger):
    register_logger(logger, ".gemini/settings.json", {"SessionStart": "*", "AfterTool": "replace"})
    contracts = yaml.safe_load(logger.read("hook-contracts.yaml"))
    (entry,) = contracts["hooks"]
    entry["event"].append("AfterTool")
    entry["matcher"]["AfterTool"], entry["hosts"]["gemini"] = "replace", ">=0.72.0"
    logger.write("hook-contracts.yaml", contracts)

    assert faults(logger, "--policy", "strict") == []


def test_a_fault_in_a_file_that_several_hooks_load_is_one_finding(logger):
    logger.write("log.sh", "event=$(cat)\nexit 0\n")

    assert logger.loud("--select", "hook/contract-input-unbounded") == ["hook/contract-input-unbounded"]


def test_the_listing_shows_a_void_file_and_what_an_importing_host_makes_of_it(documented):
    documented.write(".github/copilot-instructions.md", "Be brief.\n")
    documented.write(".claude/settings.json", json.loads(SETTINGS) | {"model": None})

    listing = json.loads(documented.run("hooks", "--format", "json").out)

    assert [(row["host"], row["is_imported"], row["enabled"], row["on_crash"]) for row in listing["hooks"]] == [
        ("claude-code", False, False, "proceeds"),
        ("copilot", True, True, "blocks"),
    ]
    assert listing["not_loaded"] == [
        '.claude/settings.json: the whole file is void in Claude Code, since "model" must be text.'
    ]


SHELL_HINT = """
[ "${NO_SUDO_OFF:-0}" = 0 ] || { echo "off" >&2; exit 0; }
command -v jq >/dev/null || { echo "needs jq" >&2; exit 1; }
event=$(timeout 2 head -c 1000000) || { echo "no event" >&2; exit 1; }
id=$(printf %s "$event" | jq -er .tool_use_id) || { echo "unreadable" >&2; exit 1; }
[ -z "${DRY:-}" ] || { echo "would note one call" >&2; exit 0; }
grep -qx "$id" "$HOME/seen" || echo "$id" >> "$HOME/seen"
"""
NODE_HINT = """
import { appendFileSync, readSync } from "node:fs";
const { NO_SUDO_OFF, DRY } = process.env;
const leave = (why, code) => { process.stderr.write(why); process.exit(code); };
if (NO_SUDO_OFF === "1") leave("off", 0);
try {
  const buffer = Buffer.alloc(1000000);
  const size = readSync(0, buffer, 0, buffer.length, null);
  const event = JSON.parse(buffer.toString("utf8", 0, size));
  if (DRY) leave("would note one call", 0);
  appendFileSync("seen", event.tool_use_id);
} catch { leave("unreadable", 1); }
"""


@pytest.mark.parametrize(
    ("code", "old", "new", "expected"),
    [
        (SHELL_HINT, "", "", []),
        (SHELL_HINT, '{ echo "needs jq" >&2; exit 1; }', "exit 0", ["contract-failure-silent"]),
        (SHELL_HINT, '{ echo "no event" >&2; exit 1; }', "exit 0", ["contract-failure-silent"]),
        (SHELL_HINT, 'echo "off" >&2; ', "", ["contract-off-in-silence"]),
        (SHELL_HINT, "head -c 1000000", "cat", ["contract-input-unbounded"]),
        (SHELL_HINT, ".tool_use_id", ".tool_name", ["contract-key-unused"]),
        (SHELL_HINT, 'call" >&2; exit 0', 'call" >&2', ["contract-dry-run-acts"]),
        (SHELL_HINT, "one call", "$event", ["contract-dry-run-leaks", "contract-output-exceeded"]),
        (SHELL_HINT, "grep -qx", "notify-send a; grep -qx", ["contract-effect-undeclared"]),
        (SHELL_HINT, "grep -qx", "claude -p a; grep -qx", ["contract-effect-undeclared"]),
        (SHELL_HINT, "$HOME/seen\"\n", "CLAUDE.md\"\n", ["contract-effect-undeclared"]),
        (NODE_HINT, "", "", []),
        (NODE_HINT, 'leave("unreadable", 1);', "", ["contract-failure-silent"]),
        (NODE_HINT, "alloc(1000000)", "alloc(9000000)", ["contract-input-unbounded"]),
        (NODE_HINT, '"would note one call"', "event.tool_input.command", ["contract-dry-run-leaks"]),
        (NODE_HINT, 'if (NO_SUDO_OFF === "1")', "if (!NO_SUDO_OFF)", ["contract-switched-off"]),
        (NODE_HINT, "NO_SUDO_OFF", "SKIP", ["contract-control-unread"]),
        (NODE_HINT, "  appendFileSync(", 'fetch(URL); appendFileSync(', ["contract-effect-undeclared"]),
    ],
    ids=lambda value: "" if isinstance(value, str) else "+".join(value),
)  # fmt: skip
def test_a_hint_is_held_to_its_contract(documented, code, old, new, expected):
    suffix = "sh" if code is SHELL_HINT else "mjs"
    add_hook(documented, suffix, code.replace(old, new), event="PostToolUse", matcher="Bash")
    change_contract(
        documented,
        script=f"hooks/h.{suffix}",
        event="PostToolUse",
        role="hint",
        cleanup="wait",
        on_failure="report",
        effects=["read", "write"],
        idempotency_key="tool_use_id",
        dry_run={"env": "DRY"},
    )

    assert faults(documented) == expected


PYTHON_START = """
import json, os, select, sys, threading, time
def stop(why):
    print(why, file=sys.stderr, flush=True)
    os._exit(2)
if os.environ.get("NO_SUDO_OFF") in ("1", "true"):
    print("off", file=sys.stderr)
    sys.exit()
"""
PYTHON_END = """
try:
    if len(raw) > 10**6 or "sudo" in json.loads(raw)["toolArgs"]:
        stop("no")
except Exception:
    stop("unreadable")
"""
BY_TIMER = """
timer = threading.Timer(3, stop, ["late"])
timer.daemon = True
timer.start()
raw = sys.stdin.read(10**6 + 1)
"""
BY_SELECT = """
raw, end = b"", time.monotonic() + 3
while len(raw) <= 10**6:
    if not select.select([0], [], [], max(0, end - time.monotonic()))[0]:
        stop("late")
    if not (piece := os.read(0, 4096)):
        break
    raw += piece
"""
BY_THREAD = """
box = []
reader = threading.Thread(target=lambda: box.append(sys.stdin.read(10**6 + 1)), daemon=True)
reader.start()
reader.join(3)
if not box:
    stop("late")
raw = box[0]
"""
BY_RACE = """
const stop = (why) => { console.error(why); process.exit(2); };
async function read() {
  let raw = "";
  for await (const piece of process.stdin) {
    raw += piece;
    if (Buffer.byteLength(raw) > 1e6) throw new Error("too long");
  }
  return JSON.parse(raw);
}
if (process.env.NO_SUDO_OFF) console.error("off");
else Promise.race([read(), new Promise((_, no) => setTimeout(() => no(new Error("late")), 3000).unref())])
  .then((event) => { if (event.toolArgs.includes("sudo")) stop("no"); })
  .catch((error) => stop(error.message));
"""
BY_ITSELF = """
[ -z "$NO_SUDO_OFF" ] || { echo off >&2; exit 0; }
if [ "$1" != inner ]; then
  timeout 3 bash "$0" inner || exit 2
  exit 0
fi
words=$(dd bs=1000 count=1000 2>/dev/null | jq -er .toolArgs) || exit 2
case $words in *sudo*) exit 2 ;; esac
"""


@pytest.mark.parametrize(
    ("suffix", "code", "expected"),
    [
        ("py", PYTHON_START + BY_TIMER + PYTHON_END, []),
        ("mjs", BY_RACE, []),
        ("sh", BY_ITSELF, ["gate-not-portable"]),
        *(("py", PYTHON_START + each + PYTHON_END, []) for each in (BY_SELECT, BY_THREAD)),
    ],
    ids=["timer", "race", "itself", "select", "thread"],
)
def test_each_way_to_bound_the_input_passes_strict_or_is_not_followed(documented, suffix, code, expected):
    shutil.rmtree(documented.root / ".claude")
    add_hook(documented, suffix, code, "copilot")
    change_contract(
        documented, script=f"hooks/h.{suffix}", event="preToolUse", matcher="*", hosts={"copilot": ">=1.0.88"}
    )

    assert faults(documented, "--policy", "strict") == expected
