import json

import pytest

from rule_support import add_rule
from support import fake_token, posix_only

BEFORE = '\ufeff# é\r\nurls:\r\n  - {to: "http://a.example"}   # stays\r\n  - {to: http://b.example}'
AFTER = BEFORE.replace("http:", "https:")


@pytest.fixture
def fixable(repo):
    fix = {"summary": "Use https", "operation": "replace", "find": "'http://'", "with": "'https://'"}
    add_rule(repo, forbid="data.urls[?starts_with(to, 'http:')]", at="item.to", fix=fix)
    repo.write("a.conf.yaml", BEFORE)
    return repo


def test_fix_keeps_every_other_byte_and_a_second_run_changes_nothing(fixable):
    assert fixable.run("--fix")[::2] == (0, "wb-lint: fixed a.conf.yaml: Use https\n")
    assert fixable.read("a.conf.yaml") == AFTER
    assert fixable.run("--fix")[::2] == (0, "")


def test_diff_writes_nothing_and_git_can_apply_it(fixable):
    code, out, _ = fixable.run("--diff")
    assert (code, fixable.read("a.conf.yaml")) == (1, BEFORE)

    fixable.git("apply", str(fixable.write("../fix.patch", out)))

    assert fixable.read("a.conf.yaml") == AFTER


def test_sarif_carries_the_same_edits(fixable):
    results = json.loads(fixable.run("--format", "sarif").out)["runs"][0]["results"]

    data = BEFORE.encode()
    for result in reversed(results):
        for edit in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
            start, length = edit["deletedRegion"]["byteOffset"], edit["deletedRegion"]["byteLength"]
            data = data[:start] + edit["insertedContent"]["text"].encode() + data[start + length :]
    assert data.decode() == AFTER


@pytest.mark.parametrize("text", ["key: {0}\nurls: [{{to: 'http://a'}}]\n", "urls: [{{to: 'http://a', key: {0}}}]\n"])
def test_a_diff_shows_no_secret(fixable, text):
    fixable.write("a.conf.yaml", text.format(fake_token()))

    _, out, err = fixable.run("--diff")

    assert "a.conf.yaml" in out
    assert fake_token()[-8:] not in out + err


def test_a_staged_fix_never_overwrites_unstaged_work(fixable):
    fixable.git("add", "--all")
    fixable.write("a.conf.yaml", "urls: []\n")

    assert "left a.conf.yaml alone" in fixable.run("--staged", "--fix").err
    assert fixable.read("a.conf.yaml") == "urls: []\n"


@posix_only
def test_a_fix_keeps_the_link_and_the_mode(fixable):
    target = fixable.write("real.yaml", BEFORE, executable=True)
    (link := fixable.root / "a.conf.yaml").unlink()
    link.symlink_to("real.yaml")

    fixable.run("--fix")

    assert (link.is_symlink(), fixable.read("real.yaml"), target.stat().st_mode & 0o777) == (True, AFTER, 0o755)


@posix_only
def test_a_hooks_script_gets_its_line_ends_and_its_mode_in_git(repo):
    handler = {"type": "command", "command": '"$CLAUDE_PROJECT_DIR/ring.sh"', "timeout": 5}
    repo.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": [handler]}]}})
    repo.write("ring.sh", "#!/bin/sh\r\necho done\r\n")
    repo.commit()

    assert repo.run("--fix").code == 0

    assert repo.read("ring.sh") == "#!/bin/sh\necho done\n"
    assert repo.git("ls-files", "--stage", "ring.sh").startswith("100755")
    assert repo.run("--fix").err == ""
