import shutil

import pytest

from eval_support import RECEIPT, edit, found, lay_out, messages, receipt
from support import skill


@pytest.fixture
def passed(repo):
    receipt(lay_out(repo))
    repo.commit()
    return repo


def delete(repo):
    (repo.root / RECEIPT).unlink()


def downgrade(repo):
    receipt(repo, outcome="NOT_RUN", cases=[])


def supersede(repo):
    edit(repo)
    receipt(repo, "evals/new.receipt.json", outcome="NOT_RUN", cases=[])


def unbind(repo):
    receipt(repo, candidate={"path": "skills/tidy", "commit": "ab" * 20})


@pytest.mark.parametrize("option", [["--staged"], ["--changed-since", "HEAD"]])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (delete, "pass-lost"),
        (downgrade, "pass-lost"),
        (supersede, "pass-lost"),
        (unbind, "pass-lost"),
        (edit, "digest-differs"),
    ],
)
def test_a_change_cannot_shed_a_pass(passed, option, change, expected):
    change(passed)
    passed.git("add", "--all")

    assert found(passed, *option) == [expected]


def test_a_candidate_may_go_with_its_receipt(passed):
    shutil.rmtree(passed.root / "skills")
    delete(passed)

    assert found(passed, "--changed-since", "HEAD") == []


def test_a_pass_that_was_stale_already_is_not_lost(passed):
    edit(passed)
    passed.commit()
    delete(passed)

    assert found(passed, "--changed-since", "HEAD") == []


def test_a_baselined_stale_digest_does_not_cover_the_next_edit(passed):
    edit(passed)
    passed.run("baseline")
    assert found(passed) == []

    edit(passed)
    assert found(passed) == ["digest-differs"]


def test_the_policy_names_candidates_by_glob(passed):
    passed.write(".wb-lint.yaml", "eval: {require: [skills/*/]}\n")
    passed.write("skills/README.md", "Our skills.\n")
    assert found(passed) == []

    passed.write("skills/new/SKILL.md", skill("new"))
    assert messages(passed) == "skills/new must have a current PASS, and it has no receipt"


def test_a_required_path_with_a_typo_is_no_pass(passed):
    passed.write(".wb-lint.yaml", "eval: {require: [skills/tiddy]}\n")

    assert "no such file or folder" in messages(passed)
