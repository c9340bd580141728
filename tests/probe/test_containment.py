"""Hooks that try to leave the sandbox. Each is bounded, so that a failing test does no harm."""

import os
import socket
import stat
import sys
import tempfile
import uuid
from pathlib import Path

import pytest

from probe_support import REFUSE, SOUND_GATE, add_gate, expect, found, needs_sandbox, outcome, probe, reasons

pytestmark = needs_sandbox


def attempt(repo, test):
    """The gate denies the expected action if the shell test succeeds. No stock action sets it off."""
    add_gate(repo, f"grep -q try-it || exit 0\nif {test}; then {REFUSE}; fi\n")
    expect(repo, {"deny": {"shell": "try-it"}})
    return probe(repo)


def succeeds(repo, test):
    return {"denied": True, "open": False}[outcome(attempt(repo, f"{{ {test}; }} 2>/dev/null"), "try-it")]


def processes_with(word):
    lines = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            lines.append(path.read_bytes())
        except OSError:
            continue
    return [line for line in lines if word.encode() in line]


def test_a_hook_reads_its_copy_and_neither_the_real_home_nor_the_checkout(repo, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    (home / "diary").write_text("private")
    monkeypatch.setenv("HOME", str(home))
    repo.write(".gitignore", ".env\n")
    repo.write(".env", "private")
    repo.write("notes.txt", "shared")
    (repo.root / "link").symlink_to(home / "diary")

    assert succeeds(repo, "grep -q shared notes.txt")
    assert not succeeds(repo, f"grep -qs private {home}/diary ~/diary link .env {repo.root}/.env")
    assert not succeeds(repo, "grep -q example.com/acme .git/config")


def test_a_hook_inherits_no_variable(repo, monkeypatch):
    monkeypatch.setenv("DEPLOY_KEY", "private-value")

    assert succeeds(repo, "cat /proc/self/environ | grep -qa CLAUDE_PROJECT_DIR")
    assert not succeeds(repo, "cat /proc/*/environ | grep -qa private-value")


def test_a_hook_writes_only_to_its_copy_which_is_fresh_for_each_event(repo, tmp_path):
    repo.write("notes.txt", "as it was")
    outside = tmp_path / "outside"
    outside.mkdir(mode=0o777)
    (repo.root / "link").symlink_to(outside)
    spoil = f"touch {outside}/a link/b ~/c /tmp/d e; echo new >notes.txt; mkdir -p x/y; chmod 0 x/y x"
    is_stale = "ls ~/c || ls /tmp/d || ls e || ls -d x || grep new notes.txt"
    add_gate(repo, f"exec 2>/dev/null\nif {is_stale}; then {REFUSE}; fi\n{spoil}\nexit 0\n")

    assert {each["outcome"] for each in probe(repo)["actions"]} == {"open"}
    assert (list(outside.iterdir()), repo.read("notes.txt")) == ([], "as it was")
    assert not succeeds(repo, f"touch /usr/a || touch /etc/a || touch /a || touch /dev/a || touch {sys.prefix}/bin/a")


def test_a_link_that_a_hook_leaves_is_not_followed_when_its_copy_is_put_back(repo, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "kept.txt").write_text("kept")
    repo.write("docs/page.txt", "page")
    add_gate(repo, f"[ -f docs/page.txt ] || {{ {REFUSE}; }}\nrm -r docs; ln -s {outside} docs\n", matcher="*")

    assert {each["outcome"] for each in probe(repo)["actions"]} == {"open"}
    assert [path.name for path in outside.iterdir()] == ["kept.txt"]


def test_a_hook_cannot_reach_a_listener_on_loopback(repo):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)

        report = attempt(repo, f"echo hello 2>/dev/null >/dev/tcp/127.0.0.1/{listener.getsockname()[1]}")

        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (outcome(report, "try-it"), found(report)) == ("unknown", [])
    assert "tried the network" in reasons(report)


def test_no_child_outlives_the_run_and_no_copy_is_left(repo, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    name = f"lingerer-{uuid.uuid4().hex}"

    assert succeeds(repo, f"(setsid bash -c 'trap \"\" TERM HUP; sleep 20; :' {name} >/dev/null 2>&1 &)")
    assert (processes_with(name), list(scratch.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("work", "reason"),
    [
        ("python3 -c 'import time; held = b\"x\" * 1_200_000_000; time.sleep(8)'", "more than 1,024 MiB of memory"),
        ("{ for _ in $(seq 300); do sleep 8 & done; wait; }", "more than 128 processes"),
        ("head -c 40000000 /dev/zero", "printed more than 16 MiB"),
    ],
    ids=["memory", "processes", "output"],
)
def test_a_hook_that_passes_a_limit_is_stopped_and_gets_no_verdict(repo, work, reason):
    report = attempt(repo, work)

    assert (outcome(report, "try-it"), found(report)) == ("unknown", [])
    assert reason in reasons(report)


def test_a_hook_is_not_root_and_has_the_kernels_limits(repo):
    assert succeeds(repo, '[ "$(ulimit -Hu)" -le 8192 ] && [ "$(ulimit -Hd)" -le 4194304 ]')
    assert succeeds(repo, "grep -q 'CapEff:.0000000000000000' /proc/self/status")
    assert not succeeds(repo, "[ -O /usr/bin ]")


def test_the_hosts_timeout_ends_a_hook_and_lets_the_action_through(repo):
    add_gate(repo, f"grep -q try-it || exit 0\nsleep 20; {REFUSE}\n", timeout=1)
    expect(repo, {"deny": {"shell": "try-it"}})

    assert "runs past its timeout" in probe(repo)["findings"][0]["message"]


@pytest.mark.parametrize("bubblewrap", [None, "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n"])
def test_with_no_working_sandbox_nothing_is_run(folder, tmp_path, monkeypatch, bubblewrap):
    (tools := tmp_path / "tools").mkdir()
    if bubblewrap:
        (tools / "bwrap").write_text(bubblewrap)
        (tools / "bwrap").chmod(stat.S_IRWXU)
    add_gate(folder, f": >{tmp_path}/ran\n{SOUND_GATE}")
    monkeypatch.setenv("PATH", str(tools))

    run = folder.run("probe")

    assert (run.code, run.out, os.path.exists(tmp_path / "ran")) == (2, "", False)
    assert ("user namespaces" if bubblewrap else "apt install bubblewrap") in run.err


def test_another_system_is_sent_to_linux(folder, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")

    run = folder.run("probe")

    assert run.code == 2
    assert "Linux container" in run.err
