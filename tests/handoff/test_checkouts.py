"""A clone that holds only part of a repository gives each finding of the whole, or NOT_RUN, and no other."""

import pytest

from handoff_support import GOAL, NEXT, clone, rules

HANDOFFS = {
    "sound": (f"{GOAL}[plan](docs/plan.md), [all](/docs/) and see `docs/plan.md`\n\n{NEXT}", ["stale"]),
    "commit": (f"Branch: main\nCommit: FIRST\n\n{NEXT}", ["stale"]),
    "removed": (f"{GOAL}## Next\nSkip blank lines in `src/old.py`.\n", ["link-broken", "stale"]),
    "missing": (f"{GOAL}See `docs/gone.md`.\n\n{NEXT}", ["link-broken", "stale"]),
    "renamed": (
        f"Repo: acme/gadgets\nCommit: FIRST\n\n[plan](gone.md)\n\n{NEXT}",
        ["link-broken", "stale", "wrong-repository"],
    ),
}
CLONES = [
    ["--depth=1"],
    ["--depth=2"],
    ["--filter=blob:none"],
    ["--filter=tree:0"],
    ["--sparse"],
    ["--sparse", "--filter=blob:none", "--depth=1"],
]


def not_run(repo):
    return {gap["rule"].removeprefix("handoff/") for gap in repo.report("--select", "handoff")["not_run"]}


@pytest.mark.parametrize(("text", "expected"), HANDOFFS.values(), ids=HANDOFFS)
def test_no_finding_is_lost_or_invented(repo, text, expected):
    repo.write("docs/plan.md", "Plan\n")
    repo.write("src/old.py", "old\n")
    repo.write("HANDOFF.md", text.replace("FIRST", repo.commit()))
    repo.commit()
    repo.git("rm", "--quiet", "src/old.py")
    repo.commit()
    repo.commit("Nothing")
    assert (rules(repo), not_run(repo)) == (expected, set())

    for options in CLONES:
        copy = clone(repo, *options)
        assert set(expected) - not_run(copy) <= set(rules(copy)) <= set(expected), options


@pytest.mark.parametrize("path", ["docs/HANDOFF.md", "docs/IMPORT_HANDOFF.md", "docs/status.md"])
def test_a_handoff_that_a_sparse_checkout_leaves_out_is_not_passed(repo, path):
    repo.write(path, GOAL + "## Done\n- The header row is found.\n")
    repo.commit()
    copy = clone(repo, "--sparse", "--filter=blob:none")

    assert rules(repo) == ["next-task-missing"]
    assert "next-task-missing" in {*rules(copy), *not_run(copy)}


@pytest.mark.parametrize("pointer", ["[limits](drafts/limits.md)", "Read `drafts/limits.md` first."])
@pytest.mark.parametrize("ignored_by", [".gitignore", ".git/info/exclude", None])
def test_a_file_that_only_its_author_has_is_a_warning_in_every_clone(repo, pointer, ignored_by):
    repo.write("HANDOFF.md", f"{GOAL}{pointer}\n\n{NEXT}")
    if ignored_by:
        repo.write(ignored_by, "drafts/\n")
    repo.commit()
    repo.write("drafts/limits.md", "At most 60 rows.\n")

    assert repo.loud() == ["handoff/link-not-portable"]
    assert clone(repo).loud() == ["handoff/link-not-portable" if ignored_by == ".gitignore" else "handoff/link-broken"]


def test_a_new_file_may_go_into_git_with_the_handoff(repo):
    repo.commit()
    repo.write("drafts/limits.md", "At most 60 rows.\n")
    repo.write("HANDOFF.md", f"{GOAL}[limits](drafts/limits.md)\n\n{NEXT}")

    assert rules(repo) == []


@pytest.mark.parametrize("option", ["--filter=blob:none", "--filter=tree:0"])
def test_a_missing_commit_does_not_hide_the_others_from_a_partial_clone(repo, option):
    absent, present = "4be91c07d2" * 4, repo.commit()
    repo.write("HANDOFF.md", f"Commit: {present}\n\n## Done\n- Header found (commit {absent}).\n\n{NEXT}")
    repo.commit()

    [finding] = clone(repo, option).report("--select", "handoff/commit-missing")["findings"]

    assert absent in finding["message"]
    assert present not in finding["message"]
