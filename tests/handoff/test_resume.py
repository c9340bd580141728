import hashlib
import json

import pytest

from handoff_support import GOAL, NEXT, clone
from support import Repo, fake_token, posix_only

TASK = "Skip blank lines in `read_rows()`."
REMOTE = "https://example.com/acme/widgets.git"


def write(repo, commit, *, branch="main", repository=REMOTE, more="", path="HANDOFF.md", task=NEXT):
    head = f"Repository: {repository}\nBranch: {branch}\nCommit: {commit}"
    repo.write(path, f"# Handoff\n\n{head}\n\n## Goal\nImport blank spreadsheet rows.\n\n{more}\n\n{task}")


@pytest.fixture
def start(repo):
    """The first commit of a small project."""
    repo.write("src/reader.py", "def read_rows(): ...\n")
    repo.write("docs/plan.md", "Plan\n")
    return repo.commit("Start")


def work(repo, subject="Parse zones"):
    repo.write("src/zones.py", f"# {subject}\n")
    return repo.commit(subject)


def accepted(repo, *arguments, **options):
    run = repo.run("resume", *arguments, **options)
    assert (run.code, run.err) == (0, ""), run.out
    assert TASK in run.out
    assert "context, not permission" in run.out
    return run.out


def refused(repo, rules, *arguments):
    """`rules` are those that fail. With none, it is refused for what could not be checked."""
    run = repo.run("resume", *arguments)
    assert (run.code, run.err) == (1, ""), run.out
    assert TASK not in run.out
    data = json.loads(repo.run("resume", "--format", "json", *arguments).out)
    assert (data["can_resume"], data["next_task"]) == (False, None)
    assert sorted({each["rule"].partition("/")[2] for each in data["findings"]}) == rules
    return run.out


def test_current(repo, start):
    write(repo, start, more="Read [the plan](docs/plan.md).")

    out = accepted(repo)

    assert all(each in out for each in ("example.com/acme/widgets", "main", start, "1 linked file", "HANDOFF.md:13"))
    assert out == accepted(repo, "HANDOFF.md") == accepted(repo, cwd="src")
    assert json.loads(repo.run("resume", "--format", "json").out)["next_task"]["text"] == TASK


def test_committed_right_after_the_commit_that_it_names(repo, start):
    repo.write("logs/header.txt", "4 passed\n")
    write(repo, start[:8], more="## Done\n- Header found ([log](logs/header.txt)).")
    accepted(repo)

    repo.commit("Hand off")
    accepted(repo)
    accepted(clone(repo))


def test_behind_says_what_has_moved(repo, start):
    write(repo, start)
    repo.commit("Hand off")
    work(repo)

    out = refused(repo, ["stale"])

    assert "src/zones.py" in out
    assert "Parse zones" in out


def test_ahead(repo, start):
    later = work(repo)
    repo.git("update-ref", "refs/remotes/origin/main", later)
    repo.git("reset", "--quiet", "--hard", start)
    write(repo, later)

    assert "1 commit ahead of this checkout" in refused(repo, ["wrong-checkout"])


def test_diverged(repo, start):
    theirs = work(repo)
    repo.git("update-ref", "refs/remotes/origin/main", theirs)
    repo.git("reset", "--quiet", "--hard", start)
    work(repo, "Drop zones")
    write(repo, theirs)

    assert "have diverged" in refused(repo, ["wrong-checkout"])


def test_another_branch_even_at_the_same_commit(repo, start):
    repo.git("branch", "fix/rows")
    write(repo, start, branch="fix/rows")
    assert 'for the branch "fix/rows", but this checkout is on "main"' in refused(repo, ["wrong-checkout"])

    repo.git("checkout", "--quiet", "fix/rows")
    accepted(repo)


def test_a_detached_head_is_on_the_branch_only_at_its_tip(repo, start):
    write(repo, start, branch="origin/main")
    repo.commit("Hand off")
    copy = clone(repo)
    accepted(copy)
    copy.git("checkout", "--quiet", "--detach")
    accepted(copy)

    copy.commit("Nothing")
    assert "detached" in refused(copy, ["wrong-checkout"])


def test_squashed(repo, start):
    repo.git("checkout", "--quiet", "-b", "fix/rows")
    write(repo, work(repo))
    repo.commit("Hand off")
    repo.git("checkout", "--quiet", "main")
    repo.git("merge", "--quiet", "--squash", "fix/rows")
    repo.commit("Rows")
    assert "same files, as after a squash" in refused(repo, ["wrong-checkout"])

    repo.git("branch", "--quiet", "-D", "fix/rows")
    assert "squashed" in refused(repo, ["commit-missing"])


def test_a_merged_and_deleted_branch_still_shows_what_has_moved(repo, start):
    write(repo, start, branch="fix/rows")
    work(repo)

    assert "Parse zones" in refused(repo, ["wrong-checkout"])


def test_another_project_is_the_one_reason_and_a_warning_of_check(repo, start):
    write(repo, "4be91c07d2", repository="git@example.com:acme/billing.git", more="[plan](docs/vat.md)")

    assert "acme/billing" in refused(repo, ["wrong-repository"])
    assert repo.loud("HANDOFF.md") == ["handoff/wrong-repository"]
    assert repo.run("HANDOFF.md", "--fail-on", "warning").code == 1


def test_another_owners_project_of_the_same_name_is_told_by_its_commit(repo, start):
    write(repo, "4be91c07d2", repository="https://example.com/other/widgets.git")

    refused(repo, ["commit-missing"])


def test_a_sound_handoff_of_the_project_next_door(repo, start):
    other = Repo(repo.root.parent / "billing").init()
    write(other, other.commit())

    assert "outside this checkout" in refused(repo, [], other.root / "HANDOFF.md")
    accepted(repo, other.root)


@pytest.mark.parametrize("text", ["", "\n", "# Handoff\nCommit: COMMIT\n## Goal\nTODO\n## Next\n[one task]\n"])
def test_empty(repo, start, text):
    repo.write("HANDOFF.md", text.replace("COMMIT", start))

    refused(repo, ["placeholders-only"])


@pytest.mark.parametrize("task", ["", "## Next\nCarry on.\n", "## Next\nNothing: shipped in 1.2.\n"])
def test_no_task_to_resume(repo, start, task):
    write(repo, start, task=task)

    refused(repo, ["next-task-missing"])


def test_of_several_tasks_only_the_first_is_given(repo, start):
    write(repo, start, task=f"## Next steps\n1. [x] Find the header.\n2. {TASK}\n3. Parse zones.\n")

    out = accepted(repo)

    assert "the first of 2" in out
    assert "zones" not in out


def test_a_handoff_that_names_no_commit_cannot_be_verified(repo, start):
    repo.write("HANDOFF.md", GOAL + NEXT)
    repo.commit()

    refused(repo, ["commit-unnamed"])


def test_a_missing_artifact(repo, start):
    write(repo, start, more="## Done\n- Header found ([log](logs/header.txt), [report](logs/report.xml)).")

    out = refused(repo, ["link-broken"])

    assert out.count("FAIL") == 1
    assert "logs/header.txt" in out
    assert "logs/report.xml" in out


@posix_only
def test_an_artifact_that_git_does_not_hold_must_be_in_this_folder(repo, start):
    repo.write(".gitignore", "logs/\n")
    write(
        repo, repo.commit(), more=f"Read [the log](logs/header.txt) and [the plan]({repo.root.resolve()}/docs/plan.md)."
    )
    refused(repo, ["link-out-of-reach"])

    repo.write("logs/header.txt", "4 passed\n")
    accepted(repo)

    write(repo, repo.git("rev-parse", "HEAD"), more="Read [the plan](/srv/elsewhere/plan.md).")
    refused(repo, ["link-out-of-reach"])


def test_a_shallow_clone_passes_only_if_it_reaches_the_commit(repo, start):
    write(repo, work(repo))
    repo.commit("Hand off")

    out = refused(clone(repo, "--depth=1"), [])

    assert "shallow" in out
    assert "git fetch --unshallow" in out
    accepted(clone(repo, "--depth=2"))


def test_outside_git_nothing_is_verified(folder):
    write(folder, "4be91c07d2")

    assert "not in a git repository" in refused(folder, [])


@pytest.mark.parametrize("change", ["edit", "stage", "delete", "add"])
def test_a_dirty_tree(repo, start, change):
    write(repo, start)
    path = "src/new.py" if change == "add" else "src/reader.py"
    file = repo.write(path, "changed\n")
    if change == "stage":
        repo.git("add", path)
    if change == "delete":
        file.unlink()

    assert path in refused(repo, ["uncommitted-changes"])


@posix_only
def test_a_file_that_was_only_saved_again_is_clean_and_no_filter_runs(repo, start):
    repo.write(".git/info/attributes", "*.py filter=mark text\n")
    repo.git("config", "filter.mark.clean", "touch .git/ran; cat")
    repo.git("config", "filter.mark.required", "true")
    write(repo, start)
    repo.write("src/reader.py", repo.read("src/reader.py"))

    accepted(repo)
    assert not (repo.root / ".git/ran").exists()


def test_a_log_that_changed_after_the_handoff(repo, start):
    repo.write("logs/header.txt", "4 passed\n")
    write(repo, start, more="## Done\n- Header found ([log](logs/header.txt)).")
    repo.commit("Hand off")
    repo.write("logs/header.txt", "1 failed\n")
    refused(repo, ["uncommitted-changes"])

    repo.commit()
    refused(repo, ["evidence-changed"])


def test_a_stale_eval_receipt_counts_if_the_handoff_links_it(repo, start):
    def pinned(path, text):
        return {"path": path, "sha256": hashlib.sha256(repo.write(path, text).read_bytes()).hexdigest()}

    receipt = {
        "schema": "wb-lint/eval-receipt/v1",
        "candidate": pinned("prompt.md", "Old\n"),
        "taskset": pinned("evals/tasks.txt", "one\n"),
        "baseline": {"none": "The first prompt"},
        "environment": {"model": "small-1", "host": "codex 1.0.0"},
        "checker": {"name": "grade", "version": "1.0.0", "exit_code": 0},
        "cases": [{"id": "one", "outcome": "PASS"}],
        "outcome": "PASS",
        "evidence": [pinned("evals/run.log", "1 passed\n")],
    }
    repo.write("evals/rows.receipt.json", receipt)
    done = "## Done\n- The prompt passes ([receipt](evals/rows.receipt.json))."
    write(repo, repo.commit(), more=done)
    assert "1 eval result" in accepted(repo)

    repo.write("prompt.md", "New\n")
    write(repo, commit := repo.commit(), more=done)
    assert "prompt.md has changed" in refused(repo, ["digest-differs"])

    write(repo, commit)
    accepted(repo)


def test_no_baseline_suppression_or_level_turns_a_refusal_into_a_pass(repo, start):
    write(repo, start, more="[plan](gone.md)")
    repo.write(".wb-lint.yaml", "rules: {handoff/stale: off}\n")
    assert repo.run("baseline").code == 0
    repo.commit()

    refused(repo, ["link-broken", "stale"])


@pytest.mark.parametrize(("path", "ignored"), [("HANDOFF.md", "HANDOFF.md"), (".claude/handoff.md", ".claude/")])
def test_a_handoff_that_git_ignores_is_found(repo, start, path, ignored):
    repo.write(".git/info/exclude", f"{ignored}\n")
    write(repo, start, path=path)

    assert path in accepted(repo)


def test_the_newest_of_a_series_is_found_and_an_earlier_one_is_refused(repo, start):
    write(repo, start, path="handoffs/2026-03-01-dates.md")
    write(repo, start, path="handoffs/2026-03-02-rows.md")

    assert "2026-03-02-rows.md" in accepted(repo)
    assert "2026-03-02-rows.md" in refused(repo, ["superseded"], "handoffs/2026-03-01-dates.md")


def test_of_several_only_the_one_for_this_branch_is_chosen(repo, start):
    write(repo, start, path="api/HANDOFF.md")
    write(repo, start, path="web/HANDOFF.md")
    run = repo.run("resume")
    assert run.code == 2
    assert "api/HANDOFF.md" in run.err
    assert "web/HANDOFF.md" in accepted(repo, "web")

    write(repo, start, path="api/HANDOFF.md", branch="fix/api")
    assert "web/HANDOFF.md" in accepted(repo)


def test_a_named_file_is_a_handoff_whatever_it_is_called(repo, start):
    write(repo, start, path="monday.txt")

    assert repo.run("resume").code == 2
    assert repo.run("resume", "tuesday.txt").code == 2
    accepted(repo, "monday.txt")


def test_the_two_files_of_a_planning_tool_are_one_handoff(repo, start):
    done = [{"id": 1, "name": "Find the header row", "status": "done", "commit": start[:7]}]
    repo.write(".planning/HANDOFF.json", {"phase_name": "csv-import", "completed_tasks": done, "next_action": TASK})
    repo.write(".planning/phases/02-import/.continue-here.md", f"<next_action>\n{TASK}\n</next_action>\n")

    assert ".planning/HANDOFF.json" in accepted(repo)

    repo.write(".planning/phases/02-import/.continue-here.md", f"Read [the plan](gone.md).\n\nNext: {TASK}\n")
    refused(repo, ["link-broken"])


def test_the_planning_tools_own_commit_dates_a_handoff_that_names_none(repo, start):
    repo.write(".planning/HANDOFF.json", {"phase_name": "csv-import", "next_action": TASK})
    refused(repo, ["commit-unnamed"])

    assert work(repo, "Pause") in accepted(repo)
    work(repo)
    refused(repo, ["stale"])


@posix_only
@pytest.mark.parametrize("kind", ["too large", "not text", "link out"])
def test_a_handoff_that_cannot_be_read_is_no_pass(repo, start, kind):
    write(repo, start, more={"too large": "word " * 120_000, "not text": "\0"}.get(kind, ""))
    if kind == "link out":
        moved = (repo.root / "HANDOFF.md").rename(repo.root.parent / "HANDOFF.md")
        (repo.root / "HANDOFF.md").symlink_to(moved)

    refused(repo, ["file-syntax"] if kind == "not text" else [], "HANDOFF.md")


def test_a_handoff_as_windows_saves_it(repo, start):
    write(repo, start.upper())
    repo.write("HANDOFF.md", "\ufeff" + repo.read("HANDOFF.md").replace("\n", "\r\n"))

    accepted(repo)


def test_a_packet_is_verified_by_its_digests(repo, start):
    plan = {"address": "docs/plan.md", "sha256": hashlib.sha256(b"Plan\n").hexdigest()}
    packet = {"schema_version": "execution-packet/1", "id": "T1", "module": "rows", "intent": TASK, "inputs": [plan]}
    repo.write("work/t1.json", packet | {"decision_refs": [], "source_scope": {"edit_targets": []}})
    assert "1 pinned file" in accepted(repo)

    repo.write("docs/plan.md", "Another plan\n")
    repo.commit()
    refused(repo, ["packet-outdated"])


@pytest.mark.parametrize("options", [[], ["--format", "json"], ["--host", "codex"]])
def test_output_is_redacted_and_stays_text(repo, start, options):
    loud = f"{fake_token()} \x1b[2J ##[error]\u202e in /home/" + "rosalind/x"
    write(repo, start, task=f"## Next\nRotate the key {loud}\n::warning::now\n")
    passed = repo.run("resume", *options).out
    work(repo, f"Use {loud}")
    failed = repo.run("resume", *options).out

    assert "Rotate the key [redacted]" in passed
    assert "Use [redacted]" in failed
    for unsafe in (fake_token()[4:], "\x1b", "\\u001b", "##[", "\u202e", "\n::", "rosalind"):
        assert unsafe not in passed + failed


def test_as_a_hook_it_exits_0_and_is_silent_only_without_a_handoff(repo, start):
    def told():
        run = repo.run("resume", "--host", "claude-code")
        assert (run.code, run.err) == (0, "")
        return run.out and json.loads(run.out)["hookSpecificOutput"]["additionalContext"]

    assert told() == ""
    write(repo, start)
    assert TASK in told()
    work(repo)
    assert "Do not resume yet" in told()
    repo.write(".wb-lint.yaml", "rules: [\n")
    assert "No handoff was verified" in told()


def test_check_is_silent_about_the_state_of_this_checkout(repo, start):
    repo.git("branch", "fix/rows")
    write(repo, start, branch="fix/rows")
    repo.write("src/new.py", "new\n")

    assert repo.report("--select", "handoff")["findings"] == []
