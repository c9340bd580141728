import json
import os
import shlex

import pytest

from rule_support import bad_entries, forbid_bad_entries
from support import WB_LINT, Repo, fake_token, posix_only, skill

LINKING = skill(body="Follow [the rules](references/rules.md).\n")


@pytest.fixture
def old(repo):
    """A committed repository with one old fault."""
    repo.write("skills/old/SKILL.md", skill("old", None))
    repo.write("skills/tidy/SKILL.md", LINKING)
    repo.write("skills/tidy/references/rules.md", "Sort by name.\n")
    repo.commit()
    repo.git("branch", "base")
    return repo


@pytest.fixture(params=["staged", "committed", "unstaged"])
def judged(request, old):
    """Judges the work tree's edits as one kind of change."""

    def judge(*arguments):
        if request.param == "committed":
            old.commit()
        if request.param == "staged":
            old.git("add", "--all")
        return old.report(*(["--staged"] if request.param == "staged" else ["--changed-since", "base"]), *arguments)

    return judge


def loud(report):
    return [(each["rule"], each["path"]) for each in report["findings"] if each["level"] != "note"]


def test_only_the_new_fault_is_reported_and_the_old_is_counted(old, judged):
    old.write("skills/old/SKILL.md", skill("old", None, "Another body.\n"))
    old.write("skills/new/SKILL.md", skill("new", None))

    report = judged()

    assert loud(report) == [("skill/description-missing", "skills/new/SKILL.md")]
    assert report["summary"]["held_back"] == {"from before the change": 1}


def test_a_deletion_is_reported_where_the_file_is_linked(old, judged):
    (old.root / "skills/tidy/references/rules.md").unlink()

    assert loud(judged()) == [("skill/reference-missing", "skills/tidy/SKILL.md")]


def test_a_moved_file_keeps_its_faults_old(old, judged):
    os.renames(old.root / "skills/old", old.root / "plugins/kit/skills/old")

    assert loud(judged()) == []


def test_a_swapped_secret_is_new(old, judged):
    old.write("evidence/run.log", f"{fake_token(1)}\n")
    old.commit()
    old.git("branch", "--force", "base")

    old.write("evidence/run.log", f"a new first line\n{fake_token(1)}\n")
    assert loud(judged()) == []
    old.write("evidence/run.log", f"a new first line\n{fake_token(2)}\n")
    assert loud(judged()) == [("privacy/credential", "evidence/run.log")]


def test_a_stricter_policy_does_not_make_old_faults_new(old, judged):
    old.write("a.conf.json", bad_entries("x"))
    old.commit()
    old.git("branch", "--force", "base")
    forbid_bad_entries(old)
    old.write("a.conf.json", bad_entries("y", "x"))

    report = judged()

    assert [each["message"] for each in report["findings"]] == ["y is bad"]
    assert report["notices"] == ["The change edits .wb-lint.yaml and lint/team; this run used the edited policy."]


def test_a_baselined_fault_does_not_cover_its_new_twin(old, judged):
    forbid_bad_entries(old)
    old.write("a.conf.json", bad_entries("x"))
    old.run("baseline")
    old.commit()
    old.git("branch", "--force", "base")
    old.write("a.conf.json", bad_entries("x", "x"))

    assert loud(judged()) == [("team/check", "a.conf.json")]


@pytest.mark.parametrize("arguments", [["--staged"], ["--changed-since", "base"]])
def test_a_change_that_affects_no_harness_file_passes_and_says_so(old, arguments):
    old.write("main.c", "int main;")
    old.git("add", "--all")

    code, out, _ = old.run(*arguments)

    assert code == 0
    assert "No harness file is affected by the" in out


def test_staged_judges_the_index_and_not_the_work_tree(old):
    old.write("skills/tidy/SKILL.md", skill(description=None))
    assert old.run("--staged").code == 0
    old.git("add", "--all")
    old.write("skills/tidy/SKILL.md", LINKING)
    old.write(".wb-lint.yaml", "rules: {skill: off}")
    assert old.run("--staged").code == 1


def test_a_file_that_is_only_meant_to_be_added_is_not_staged(old):
    old.write("skills/new/SKILL.md", skill("new"))
    old.git("add", "--intent-to-add", "skills/new")

    assert old.run("--staged").code == 0


def test_the_first_commit_has_no_base(repo):
    repo.write("skills/tidy/SKILL.md", skill(description=None))
    repo.git("add", "--all")

    assert repo.loud("--staged") == ["skill/description-missing"]


def test_what_the_base_branch_did_meanwhile_is_not_the_change(old):
    old.git("switch", "--quiet", "base")
    old.write("skills/old/SKILL.md", skill("old"))
    old.write("skills/theirs/SKILL.md", skill("theirs", None))
    old.commit()
    old.git("switch", "--quiet", "main")
    old.commit()

    assert old.loud("--changed-since", "base") == []
    old.git("merge", "--no-commit", "--no-ff", "base")
    assert old.loud("--staged") == []


@pytest.mark.parametrize("option", ["--changed-since", "--policy-from"])
@pytest.mark.parametrize("ref", ["origin/absent", "--output=written"])
def test_a_ref_that_is_not_there_is_exit_2_with_the_remedy(old, option, ref):
    code, _, err = old.run(f"{option}={ref}")

    assert code == 2
    assert "git fetch" in err


def test_a_shallow_clone_without_the_merge_base_is_exit_2_with_the_remedy(old, tmp_path):
    old.commit()
    old.commit()
    old.git("clone", "--quiet", "--depth=1", "--no-single-branch", old.root.as_uri(), str(tmp_path / "shallow"))

    code, _, err = Repo(tmp_path / "shallow").run("--changed-since", "origin/base")

    assert code == 2
    assert "fetch-depth: 0" in err


@pytest.mark.parametrize("way", ["level", "exclusion", "suppression", "baseline", "rule"])
def test_with_the_policy_of_the_base_a_change_cannot_hide_its_fault(old, way):
    forbid_bad_entries(old)
    old.commit()
    old.write("a.conf.json", bad_entries("x"))
    configs = {
        "level": "rules: {team: off}",
        "exclusion": "paths: {exclude: ['*.json']}",
        "suppression": "suppressions: [{rule: team, paths: ['*'], reason: Trust me}]",
    }
    forbid_bad_entries(old, config=configs.get(way, ""), when="`false`" if way == "rule" else None)
    if way == "baseline":
        old.run("baseline")

    assert old.run("--changed-since", "HEAD").code == (way == "baseline")
    code, out, _ = old.run("--changed-since", "HEAD", "--policy-from", "HEAD", "--format", "json")
    assert code == 1
    assert json.loads(out)["notices"][0].endswith("this run used the policy of HEAD.")


@posix_only
def test_an_edit_to_what_a_link_leads_to_is_an_edit_to_the_link(old, judged):
    old.write("common/text.md", skill("linked"))
    (old.root / "skills/linked").mkdir()
    (old.root / "skills/linked/SKILL.md").symlink_to("../../common/text.md")
    old.commit()
    old.git("branch", "--force", "base")
    old.write("common/text.md", skill("linked", None))

    assert [rule for rule, _ in loud(judged())] == ["skill/description-missing"]


def test_a_fault_that_names_a_moved_file_stays_old(old, judged):
    forbid_bad_entries(old)
    old.write("a.conf.json", bad_entries("skills/tidy/absent.md"))
    old.commit()
    old.git("branch", "--force", "base")
    os.renames(old.root / "skills/tidy", old.root / "kit/skills/tidy")
    old.write("a.conf.json", bad_entries("kit/skills/tidy/absent.md"))

    assert loud(judged()) == []


@pytest.mark.parametrize("option", ["--changed-since", "--policy-from"])
def test_an_empty_ref_is_exit_2(old, option):
    assert old.run(option, "").code == 2


def test_a_change_cannot_bring_in_a_policy_that_does_not_load(old):
    old.write(".wb-lint.yaml", "extends: [")

    assert old.run("--changed-since", "HEAD", "--policy-from", "HEAD").code == 2


@pytest.mark.parametrize("how", ["ignored", "untracked", "committed"])
def test_a_named_policy_that_the_base_lacks_is_applied(old, how):
    old.write("company/policy.yaml", "rules: {hook/timeout-missing: error}")
    old.write(".gitignore", "company/\n" * (how == "ignored"))
    old.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date"}]}]}})
    if how == "committed":
        old.commit()

    report = old.report("--changed-since", "base", "--policy-from", "base", "--policy", "company/policy.yaml")

    assert loud(report) == [("hook/timeout-missing", ".claude/settings.json")]


def test_an_entry_left_in_the_baseline_does_not_let_a_mended_fault_back(old, judged):
    old.run("baseline")
    old.write("skills/old/SKILL.md", skill("old"))
    old.commit()
    old.git("branch", "--force", "base")
    old.write("skills/old/SKILL.md", skill("old", None))

    assert loud(judged()) == [("skill/description-missing", "skills/old/SKILL.md")]


@posix_only
def test_a_merge_is_not_blamed_for_what_it_brings_in(old):
    old.git("switch", "--quiet", "base")
    old.write("skills/theirs/SKILL.md", skill("theirs", None))
    old.commit()
    old.git("switch", "--quiet", "main")
    old.commit()
    old.write(".git/hooks/pre-merge-commit", f"#!/bin/sh\nexec {shlex.join(WB_LINT)} --pre-commit\n", executable=True)

    old.git("merge", "--no-edit", "base")

    assert len(old.git("log", "-1", "--format=%p").split()) == 2


def test_a_check_that_did_not_run_fails_only_if_asked(old):
    old.write(".wb-lint.yaml", "limits: {text_bytes: 10}")

    assert (old.run().code, old.run("--fail-on-not-run").code) == (0, 1)
