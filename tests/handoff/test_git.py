import pytest

from handoff_support import GOAL, NEXT, clone, gaps, rules, write_complete
from support import random_text

ABSENT = "4be91c07d2" * 4


def write(repo, head):
    repo.write("HANDOFF.md", f"# Handoff\n\n{head}\n\n{NEXT}")


@pytest.mark.parametrize(
    "head",
    [
        f"Commit: {ABSENT}",
        f"**HEAD:** `{ABSENT[:7].upper()}` (clean)",
        f"| Field | Value |\n|---|---|\n| Last commit | {ABSENT[:9]} |",
        f"Branch: `main` @ `{ABSENT[:8]}`",
        f"## Source revision\n{ABSENT}",
        f"Written at `{ABSENT}`.",
        f"## Repo state\nOn branch `main` at {ABSENT[:10]}.",
        f"## Done\n- Header found (commit {ABSENT[:8]}).",
        f"## Done\n- Header found (`{ABSENT[:8]}`).",
    ],
)
def test_a_commit_that_the_history_lacks(repo, head):
    repo.commit()
    write(repo, head)

    assert rules(repo) == ["commit-missing"]


@pytest.mark.parametrize(
    "head",
    [
        "Commit: uncommitted",
        "Updated: 20260302",
        f"## Done\n- Image sha256:{ABSENT} built in run 12345678, colour #4be91c07.",
        f"## Done\n- Ported upstream commit {ABSENT[:8]}.",
        "Branch: none yet",
        "Repository: /srv/checkouts/billing",
        "Project: Billing overhaul",
        "Project: CI/CD",
        "Clone https://example.com/other/csvkit.git beside it.",
        "## Libraries\n- Repo: https://example.com/other/csvkit",
    ],
)
def test_what_only_looks_like_a_claim_about_this_repository(repo, head):
    repo.commit()
    write(repo, head)

    assert rules(repo) == []


def test_a_commit_that_was_rebased_away_is_missing_although_its_object_lingers(repo):
    repo.commit()
    write(repo, f"Commit: {repo.commit('Draft')}")
    repo.git("commit", "--quiet", "--amend", "--allow-empty", "-m", "Final")

    assert rules(repo) == ["commit-missing"]


@pytest.mark.parametrize(("option", "reason"), [("--depth=1", "shallow"), ("--single-branch", "single branch")])
def test_a_clone_with_part_of_the_history_cannot_tell(repo, option, reason):
    repo.commit()
    write(repo, f"Branch: fix/rows\nCommit: {ABSENT}")
    repo.commit()
    copy = clone(repo, option)

    assert rules(copy) == []
    assert reason in gaps(copy)


def test_a_detached_checkout_finds_the_branch_on_its_remote(repo):
    repo.git("checkout", "--quiet", "-b", "fix/rows")
    write(repo, f"Branch: fix/rows\nCommit: {repo.commit()}")
    repo.commit()
    copy = clone(repo)
    copy.git("checkout", "--quiet", "--detach")
    copy.git("branch", "--quiet", "-D", "fix/rows")

    assert (rules(copy), gaps(copy)) == ([], "")


def test_a_commit_of_another_branch_is_a_note(repo):
    repo.commit()
    repo.git("checkout", "--quiet", "-b", "fix/rows")
    write(repo, f"Branch: main\nCommit: {repo.commit('Rows')}")

    assert (rules(repo), repo.loud()) == (["branch-gone"], [])


@pytest.mark.parametrize("names_its_commit", [True, False])
def test_only_commits_of_other_files_make_a_handoff_stale(repo, names_its_commit):
    write_complete(repo, {} if names_its_commit else {"Source revision": None})
    repo.commit()
    repo.write("HANDOFF.md", repo.read("HANDOFF.md") + "\n")
    repo.commit()
    assert rules(repo) == []

    repo.write("src/reader.py", "changed\n")
    repo.commit()
    assert (rules(repo), repo.loud()) == (["stale"], [])


@pytest.mark.parametrize(
    "name",
    [
        "git@example.com:acme/widgets.git",
        "ssh://git@example.com:2222/acme/Widgets",
        "https://example.com/fork/widgets/",
        "[acme/widgets](https://example.com/acme/widgets/tree/main)",
        "<https://example.com/acme/widgets>",
        "`acme/widgets` (private)",
        "widgets",
        "this one",
    ],
)
def test_spellings_and_forks_of_the_remote(repo, name):
    write(repo, f"**Repository:** {name}")

    assert rules(repo) == []


@pytest.mark.parametrize(
    "text",
    [
        f"Repo: acme/billing\nBranch: fix/vat\nCommit: {ABSENT}\n\n[plan](docs/vat.md)\n\n{NEXT}",
        f"Repo: <https://example.com/acme/widgets-legacy>\n\n{NEXT}",
        f"Project: acme/billing\n\n{NEXT}",
        f"This handoff is for https://example.com/acme/billing.git.\n\n{NEXT}",
        f"Remote: origin https://example.com/acme/billing.git\n\n{NEXT}",
        f"---\nrepository: billing\n---\n{GOAL}{NEXT}",
        f"{GOAL}## Repository\ngit@example.com:acme/billing.git\n\n{NEXT}",
        f"{GOAL}## Source revision\nRepository `example.com/acme/billing`, branch `main`.\n\n{NEXT}",
        f"# Session: 2026-03-02\n**Started:** 09:15\n**Project:** billing\n\n---\n{NEXT}",
    ],
)
def test_another_repository_is_one_finding(repo, text):
    repo.commit()
    repo.write("HANDOFF.md", text)

    assert (rules(repo), repo.loud()) == (["wrong-repository"], ["handoff/wrong-repository"])


def test_the_credentials_of_a_remote_are_not_shown(repo):
    password = random_text(12)
    repo.git("remote", "set-url", "origin", f"https://deploy:{password}@example.com/acme/widgets.git?key={password}")
    write(repo, "Repo: acme/billing")

    out = repo.run().out

    assert '"example.com/acme/widgets"' in out
    assert password not in out


def test_a_remote_that_is_a_folder_says_nothing_of_the_project(repo):
    repo.git("remote", "set-url", "origin", "/srv/mirrors/main.git")
    write(repo, "Repo: acme/billing\n\n[plan](docs/plan.md)")

    assert rules(repo) == ["link-broken"]
    assert "no git remote has an address" in gaps(repo)


@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
def test_only_the_newest_entry_of_a_log_counts(repo, order):
    entries = [
        f"## 2026-03-01\nBranch: fix/dates\nCommit: {ABSENT}\n### Next\nCarry on.\n",
        f"## 2026-03-02\nBranch: main\nCommit: {repo.commit()}\n### Next\nSkip blank lines.\n",
    ]
    repo.write("HANDOFF.md", "# Handoff\n" + "".join(entries[::order]))

    assert rules(repo) == []


def test_a_later_date_in_a_heading_does_not_hide_the_only_commit(repo):
    repo.commit()
    repo.write("HANDOFF.md", f"# Handoff 2026-03-01\nCommit: {ABSENT}\n## Next (by 2026-03-09)\nSkip blank lines.\n")

    assert rules(repo) == ["commit-missing"]


@pytest.mark.parametrize(("later_commits", "level"), [(20, "warning"), (21, "note")])
def test_a_handoff_long_left_alone_is_history(repo, later_commits, level):
    write(repo, f"Commit: {ABSENT}")
    repo.commit()
    for _ in range(later_commits):
        repo.git("commit", "--allow-empty", "-m", "More work")

    findings = repo.report("--select", "handoff/commit-missing")["findings"]

    assert [each["level"] for each in findings] == [level]
