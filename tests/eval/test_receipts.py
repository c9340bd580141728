import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_support import RECEIPT, REPORT, edit, found, junit, lay_out, messages, not_run, receipt, reference, sha
from support import Repo, posix_only


def test_a_current_receipt_is_clean_and_wholly_checked_under_strict(repo):
    receipt(lay_out(repo))

    assert found(repo, "--policy", "strict") == []
    assert not_run(repo) == ""


@pytest.mark.parametrize("path", ["skills/tidy/SKILL.md", "skills/tidy/new.md", "evals/tasks.txt", REPORT])
def test_any_bound_file_that_changes_is_one_finding(repo, path):
    receipt(lay_out(repo))
    repo.write(path, junit("PASS", "PASS"))

    assert found(repo) == ["digest-differs"]


def test_a_folder_digest_leaves_out_receipts_and_ignored_files(repo):
    repo.write(".gitignore", "*.swp\n")
    receipt(lay_out(repo), "skills/tidy/receipt.json")
    repo.write("skills/tidy/.notes.swp", "scratch")

    assert found(repo) == []


@posix_only
def test_a_symlink_counts_as_its_targets_text(repo):
    lay_out(repo)
    os.symlink("../../../elsewhere", repo.root / "skills/tidy/link")
    listing = f"{sha(repo.read('skills/tidy/SKILL.md'))}  SKILL.md\n{sha('../../../elsewhere')}  link\n"
    receipt(repo, candidate={"path": "skills/tidy", "sha256": sha(listing)})

    assert found(repo) == []


def test_converted_line_ends_are_named(repo):
    receipt(lay_out(repo))
    repo.write("skills/tidy/SKILL.md", repo.read("skills/tidy/SKILL.md").replace("\n", "\r\n"))

    assert "only in its line ends" in messages(repo)


def test_an_old_receipt_is_history_only_beside_a_current_one_for_the_same_taskset(repo):
    receipt(lay_out(repo), "evals/old.receipt.json")
    edit(repo)
    repo.write(REPORT, junit("PASS", "PASS"))
    repo.write("evals/other.txt", "other tasks\n")

    receipt(repo, taskset=reference(repo, "evals/other.txt"))
    assert set(found(repo)) == {"digest-differs"}

    receipt(repo)
    assert found(repo) == []


def test_a_current_receipt_does_not_excuse_anothers_edited_evidence(repo):
    lay_out(repo).write("evals/answer.txt", "poor")
    receipt(repo, "evals/other.receipt.json", evidence=[reference(repo, "evals/answer.txt")])
    receipt(repo)
    repo.write("evals/answer.txt", "good")

    assert found(repo) == ["digest-differs"]


def test_a_commit_binds_edits_additions_and_removals_but_not_a_checkouts_line_ends(repo):
    lay_out(repo).write("skills/tidy/notes.md", "a\nb\n")
    receipt(repo, candidate={"path": "skills/tidy", "commit": repo.commit()})
    repo.write("skills/tidy/notes.md", "a\r\nb\r\n")
    assert found(repo) == []

    (repo.root / "skills/tidy/notes.md").rename(repo.root / "skills/tidy/moved.md")
    assert "skills/tidy/moved.md, skills/tidy/notes.md" in messages(repo)


def test_a_commit_that_the_clone_lacks_is_not_run_unless_a_digest_decides(repo):
    lay_out(repo).commit()
    receipt(repo, candidate={"path": "skills/tidy", "commit": "ab" * 20})
    assert (found(repo), found(repo, "--policy", "strict")) == ([], ["candidate-unverifiable"])
    assert "lacks commit" in not_run(repo)

    receipt(repo, candidate=reference(repo, "skills/tidy") | {"commit": "ab" * 20})
    assert (found(repo), not_run(repo)) == ([], "")


@pytest.mark.parametrize(
    ("outcomes", "fields", "expected"),
    [
        (["PASS"] * 9 + ["FAIL"], {"pass_threshold": 0.9}, []),
        (["PASS"] * 8 + ["FAIL", "NOT_RUN"], {"pass_threshold": 0.9}, ["evidence-contradicts"]),
        (["PASS", "ERROR"], {"excluded": [{"id": "t.c1", "reason": "needs Windows"}]}, []),
        (["PASS", "ERROR"], {"excluded": [{"id": "c7", "reason": "another case"}]}, ["evidence-contradicts"]),
        (["NOT_RUN"], {"outcome": "NOT_RUN", "cases": []}, []),
        ([], {}, ["evidence-contradicts"]),
    ],
)
def test_evidence_is_weighed_as_the_receipt_declares(repo, outcomes, fields, expected):
    receipt(lay_out(repo, junit(*outcomes)), **fields)

    assert found(repo) == expected


def test_evidence_of_any_name_in_a_folder_is_read(repo):
    lay_out(repo).write("evals/out/report", junit("FAIL"))
    receipt(repo, evidence=[reference(repo, "evals/out")])

    assert found(repo) == ["evidence-contradicts"]


def test_many_cases_with_one_fault_give_one_finding(repo):
    cases = [{"id": "c0", "outcome": "PASS"}, *({"id": f"c{n}", "outcome": "passed"} for n in range(1, 2000))]
    receipt(lay_out(repo), cases=cases)

    assert found(repo) == ["receipt-invalid"]
    assert "`cases[1].outcome`" in messages(repo)
    assert "1,998 more" in messages(repo)


def test_a_misspelt_key_or_schema_is_one_finding_with_the_remedy(repo):
    receipt(lay_out(repo), pass_treshold=0.5)
    assert 'did you mean "pass_threshold"' in messages(repo)

    receipt(repo, schema="wb-lint/eval-reciept/v1")
    assert found(repo) == ["receipt-invalid"]


@pytest.mark.parametrize("name", ["evals/tidy.receipt.json", "tidy.receipt.yaml"])
def test_an_emptied_receipt_is_one_finding(repo, name):
    repo.write(name, "")

    assert repo.loud() == ["eval/result-syntax"]


def test_a_receipt_under_another_name_is_not_taken_for_checked(repo):
    receipt(lay_out(repo), "evals/tidy.json")

    assert "declares itself an eval receipt" in not_run(repo)


_VALUES = st.recursive(
    st.sampled_from([None, True, 0, -1.5, "", "PASS", "..", "skills", "ab" * 20, "ab" * 32, "\0"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["path", "sha256", "commit", "id", "outcome", "entries", "revision", "mode"]), inner
        )
    ),
    max_leaves=5,
)
_KEYS = ["outcome", "candidate", "baseline", "taskset", "checker", "cases", "evidence", "execution", "journal"]


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from([*_KEYS, "excluded", "signature", "pass_threshold"]), _VALUES, max_size=4))
def test_no_value_in_a_receipt_crashes_a_rule(tmp_path_factory, fields):
    folder = lay_out(Repo(tmp_path_factory.mktemp("any")))
    receipt(folder, **fields)

    assert folder.run("--select", "eval", "--policy", "strict", RECEIPT).code in (0, 1)
