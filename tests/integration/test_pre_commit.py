"""Real commits through the real pre-commit, which installs wb-lint from a git repository as it does for users."""

import shutil
import subprocess
import sys

import pytest

from support import Repo, skill
from team_support import SUPPRESSING, address, company_policy

LINKING = skill(body="Follow [the rules](references/rules.md).\n")


@pytest.fixture
def guarded(repo, project_copy, tmp_path_factory, monkeypatch):
    home = tmp_path_factory.getbasetemp() / "pre-commit"
    source = Repo(home / "source")
    if not (source.root / ".git").exists():
        shutil.copytree(project_copy, source.root, dirs_exist_ok=True)
        source.init().commit()
    monkeypatch.setenv("PRE_COMMIT_HOME", str(home / "cache"))
    hook = {"repo": source.root.as_posix(), "rev": source.git("rev-parse", "HEAD"), "hooks": [{"id": "wb-lint"}]}
    repo.write(".pre-commit-config.yaml", {"repos": [hook]})
    repo.write("skills/old/SKILL.md", skill("old", None))
    repo.write("skills/tidy/SKILL.md", LINKING)
    repo.write("skills/tidy/references/rules.md", "Sort by name.\n")
    repo.commit()
    assert pre_commit(repo, "install")[0] == 0
    return repo


def run(repo, *command):
    done = subprocess.run(command, cwd=repo.root, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def pre_commit(repo, *arguments):
    return run(repo, sys.executable, "-m", "pre_commit", *arguments)


def commit(repo, *arguments):
    return run(repo, "git", "commit", "-m", "Change", *arguments)


@pytest.mark.parametrize("how", [["--all"], ["skills/tidy/SKILL.md"]])
def test_a_bad_commit_is_stopped_and_a_good_one_passes(guarded, how):
    guarded.write("skills/tidy/SKILL.md", skill(description=None))
    code, output = commit(guarded, *how)
    assert code == 1
    assert "skills/tidy/SKILL.md" in output
    assert "skills/old" not in output

    guarded.write("skills/tidy/SKILL.md", LINKING + "Then save.\n")
    assert commit(guarded, *how)[0] == 0
    assert guarded.git("rev-list", "--count", "HEAD") == "2"


def test_a_deletion_that_breaks_a_link_is_stopped_even_if_the_file_is_still_on_disk(guarded):
    guarded.git("rm", "--cached", "skills/tidy/references/rules.md")

    code, output = commit(guarded)

    assert code == 1
    assert "skill/reference-missing" in output


def test_a_passing_commit_still_shows_what_did_not_run(guarded):
    handler = {"type": "command", "command": 'python3 "$HOME/policy.py"', "timeout": 5}
    guarded.write(".claude/settings.json", {"hooks": {"PreToolUse": [{"hooks": [handler]}]}})
    guarded.git("add", "--all")

    code, output = commit(guarded)

    assert code == 0
    assert "NOT_RUN" in output


def test_all_files_lints_everything_and_a_range_only_its_change(guarded):
    assert commit(guarded, "--allow-empty")[0] == 0

    assert "skills/old/SKILL.md" in pre_commit(guarded, "run", "--all-files")[1]
    assert pre_commit(guarded, "run", "--from-ref", "HEAD~1", "--to-ref", "HEAD")[0] == 0


def test_all_files_lints_everything_although_something_is_staged(guarded):
    guarded.write("--select=lesson", "A file with an option's name.\n")
    guarded.write("notes.txt", "A note.\n")
    guarded.git("add", "--all")

    assert pre_commit(guarded, "run")[0] == 0
    assert "skills/old/SKILL.md" in pre_commit(guarded, "run", "--all-files")[1]


def test_a_range_is_judged_at_its_end_and_not_at_the_checkout(guarded):
    guarded.write("skills/tidy/SKILL.md", skill(description=None))
    commit(guarded, "--all", "--no-verify")
    guarded.git("revert", "--no-edit", "HEAD")

    assert pre_commit(guarded, "run", "--from-ref", "HEAD~2", "--to-ref", "HEAD~1")[0] == 1
    assert pre_commit(guarded, "run", "--from-ref", "HEAD~2", "--to-ref", "HEAD")[0] == 0


def test_a_pulled_policy_guards_each_commit(guarded):
    guarded.run("pull", address(company_policy(guarded)))
    guarded.git("add", "--all")
    assert commit(guarded)[0] == 0

    for path, content, says in [
        ("app.conf.json", {"debug": True}, "Debugging is on"),
        (".wb-lint.yaml", SUPPRESSING, "locks team/check"),
        (".wb-lint/company/policy.yaml", "{}", "is not what was pulled"),
    ]:
        guarded.write(path, content)
        guarded.git("add", "--all")
        code, output = commit(guarded)
        assert (code, says in output) == (1, True)
        guarded.git("reset", "--quiet", "--hard")
