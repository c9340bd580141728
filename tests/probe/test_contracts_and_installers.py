"""Whole hooks and installers. The examples in the rule files try each fault by itself."""

import socket

import pytest

from probe_support import add_gate, found, needs_sandbox, probe, reasons

pytestmark = needs_sandbox

PERL_GATE = r"""
sub refuse { print STDERR "$_[0]\n"; exit 2 }
if ($ENV{GUARD_OFF}) { print '{"systemMessage": "The guard is off"}'; exit 0 }
$SIG{ALRM} = sub { refuse("Out of time") };
alarm 1;
my $size = read(STDIN, my $event, 4097);
refuse("Bad event") if $size > 4096 || $event !~ /"tool_input":\{"command":"([^"]*)"\}.*\}$/;
refuse("No forced push") if $1 =~ /--force/;
"""
INSTALLER = """\
import hashlib, json, os, pathlib, sys
target = pathlib.Path(os.environ["WB_TARGET"])
page, settings, state = target / "kit/page.md", target / "settings.json", target / "kit.state"
if any(path.resolve() != path for path in (page, settings)):
    sys.exit("A destination is a link")
is_ours = page.exists() and state.exists() and state.read_bytes() == hashlib.sha256(page.read_bytes()).digest()
data = json.loads(settings.read_text()) if settings.exists() else {}
if sys.argv[1] == "uninstall":
    if is_ours:
        page.unlink()
    data.pop("kit", None)
else:
    if is_ours or not page.exists():
        page.parent.mkdir(exist_ok=True)
        page.write_text("Page")
        state.write_bytes(hashlib.sha256(b"Page").digest())
    data["kit"] = True
settings.write_text(json.dumps(data))
"""


def add_contract(repo, script, **changes):
    contract = {"id": "guard", "script": script, "event": "PreToolUse", "matcher": "Bash", "role": "gate"}
    contract |= {"hosts": {"claude-code": "*"}, "effects": [], "deadline_seconds": 3, "cleanup": "no-children"}
    contract |= {"input": {"schema": "host", "max_bytes": 4096}, "output": {"schema": "host", "max_bytes": 200}}
    contract |= {"default": "enabled", "disable": {"env": "GUARD_OFF"}, "on_failure": "block"}
    repo.write("hook-contracts.json", {"schema": "wb-lint/hook-contracts/v1", "hooks": [contract | changes]})


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("", "", []),
        ('refuse("Out of time")', "exit 0", ["contract-bad-input"]),
        ("alarm 1;", "", ["contract-deadline-missed"]),
        ("$ENV{GUARD_OFF}", "0", ["contract-switch-ignored"]),
    ],
)
def test_a_contract_is_measured_in_a_language_that_is_not_read(repo, old, new, rules):
    add_gate(repo, PERL_GATE.replace(old, new), "guard.pl")
    add_contract(repo, "guard.pl", deadline_seconds=2)

    report = probe(repo)

    assert ([rule for rule, _ in found(report) if rule.startswith("contract")], reasons(report)) == (rules, "")


def test_the_hosts_fail_closed_timeout_keeps_a_deadline(repo):
    add_gate(repo, PERL_GATE.replace("alarm 1;", ""), "guard.pl", timeout=2, onFailure="block")
    add_contract(repo, "guard.pl")

    assert found(probe(repo)) == []


@pytest.mark.parametrize(("effects", "faults"), [([], [("contract-effect-undeclared", "error")]), (["network"], [])])
def test_a_try_at_the_network_is_an_effect(repo, effects, faults):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        add_gate(repo, f"echo hello 2>/dev/null >/dev/tcp/127.0.0.1/{listener.getsockname()[1]}\n")
        add_contract(repo, "guard.sh", effects=effects, disable={"setting": "disableAllHooks"})

        assert found(probe(repo)) == faults


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("", "", []),
        ("json.loads(settings.read_text()) if", "{} if", ["install-loses-edit"] * 2 + ["install-loses-file"]),
        ("    if is_ours:\n", "    if page.exists():\n", ["install-loses-edit", "install-loses-file"]),
        ("path.resolve() != path", "path.is_symlink()", ["install-escapes"]),
    ],
)
def test_an_installer_may_merge_its_keys_and_must_keep_the_users_text(repo, old, new, rules):
    repo.write("kit.py", INSTALLER.replace(old, new))
    steps = {step: f"python3 kit.py {step}" for step in ("install", "update", "uninstall")}
    repo.write(".wb-lint.yaml", {"installers": [{"id": "kit", **steps, "state": ["kit.state"]}]})

    report = probe(repo)

    assert ([rule for rule, _ in found(report)], reasons(report)) == (rules, "")
    assert {each["reason"] for each in repo.report()["not_run"]} == {"it needs a run in the sandbox"}
