import json
import subprocess

import pytest

from conformance.records import recorded
from support import WB_LINT, fake_token, skill
from wb_lint.core.host_ids import HOSTS

SKILL = ".claude/skills/tidy/SKILL.md"
BROKEN = skill(description=None)


def feedback(repo, event, host="claude-code"):
    data = event if isinstance(event, bytes) else json.dumps({"cwd": str(repo.root), **event}).encode()
    done = subprocess.run([*WB_LINT, "feedback", "--host", host], cwd=repo.root, input=data, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout and json.loads(done.stdout)


def told(repo, path=SKILL, **given):
    answer = feedback(repo, {"tool_input": {"file_path": str(repo.root / path), **given}})
    return answer["hookSpecificOutput"]["additionalContext"] if answer else ""


def test_only_what_this_edit_broke_is_told(repo):
    repo.write(".claude/skills/old/SKILL.md", skill("old", None))
    repo.write(SKILL, skill())
    repo.commit()
    repo.write(SKILL, BROKEN)

    assert f"{SKILL}:" in told(repo)
    assert "skills/old" not in told(repo)
    repo.write(SKILL, BROKEN.replace("Sort", "Order"))
    assert told(repo, old_string="Sort", new_string="Order") == ""


def test_a_patch_that_deletes_a_linked_file_is_told(repo):
    repo.write(SKILL, skill(body="Follow [the rules](rules.md).\n"))
    rules = repo.write(".claude/skills/tidy/rules.md", "Sort.\n")
    repo.commit()
    rules.unlink()
    patch = "*** Begin Patch\n*** Delete File: .claude/skills/tidy/rules.md\n*** End Patch\n"

    assert "rules.md" in feedback(repo, {"toolArgs": patch}, "copilot")["additionalContext"]


def test_an_edit_to_a_gates_script_outside_the_hosts_folder_is_judged(repo):
    hook = {"type": "command", "command": 'sh "$CLAUDE_PROJECT_DIR/tools/gate.sh"'}
    repo.write(".claude/settings.json", {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [hook]}]}})
    repo.write("tools/gate.sh", "if grep -q 'rm -rf'; then echo refused >&2; exit 2; fi\n")
    repo.commit()
    repo.write("tools/gate.sh", "exit 0\n")

    assert "hook/gate-disabled" in told(repo, "tools/gate.sh")


@pytest.mark.parametrize("path", ["src/app.py", "notes.md", "../elsewhere/SKILL.md"])
def test_it_is_silent_for_a_file_that_is_no_harness_file(repo, path):
    repo.write(SKILL, BROKEN)
    repo.write(path, f"token = '{fake_token()}'\n")

    assert told(repo, path) == ""


def test_a_secret_is_told_and_not_shown(repo):
    repo.write(SKILL, skill(body=fake_token()))

    assert ("privacy/credential" in (text := told(repo)), fake_token()[-10:] in text) == (True, False)


@pytest.mark.parametrize("event", [b"", b'{"tool_input": {"file', b"[]", b" " * 8_000_001], ids=len)
def test_it_says_when_the_event_is_no_good(repo, event):
    assert "did not run" in str(feedback(repo, event))


def test_it_says_when_the_policy_does_not_load_or_it_is_switched_off(repo, monkeypatch):
    repo.write(SKILL, skill())
    repo.write(".wb-lint.yaml", "rules: 3")
    assert "did not run" in told(repo)

    monkeypatch.setenv("WB_LINT_FEEDBACK_OFF", "1")
    assert "switches it off" in told(repo)


def test_the_model_of_each_real_host_heard_it():
    assert [list(observed.items()) for _, observed in recorded("feedback")] == 4 * [
        [
            ("all three edits are made", True),
            ("the model hears anything after the harmless edits", False),
            ("the model hears of the broken skill", True),
        ]
    ]


@pytest.mark.parametrize("host", HOSTS)
def test_init_registers_it_with_a_contract_that_passes_strict(repo, host):
    assert repo.run("init", "--agent", host).code == 0

    assert repo.report("--policy", "strict")["findings"] == []
    assert f"wb-lint feedback --host {host}" in repo.run("hooks").out
    assert "Wrote 0 files." in repo.run("init", "--agent").out


@pytest.mark.parametrize(
    "before",
    [
        "{}",
        '\ufeff{\r\n\t"model": "opus",\r\n\t"hooks": {\r\n\t}\r\n}\r\n',
        '{"hooks": {"PostToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}, "model": "opus"}',
    ],
)
def test_the_users_own_settings_stay(repo, before):
    repo.write(".claude/settings.json", before)

    repo.run("init", "--agent")

    after = repo.read(".claude/settings.json")
    assert "wb-lint feedback" in str(json.loads(after.lstrip("\ufeff"))["hooks"]["PostToolUse"][-1])
    remaining = iter(after)
    assert all(letter in remaining for letter in before if not letter.isspace())
