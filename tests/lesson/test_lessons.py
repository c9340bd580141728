import re

import pytest

from install_support import mutations, outcome, sha256
from support import PROJECT, fake_token

REVIEW = {"by": "platform-team", "ref": "https://example.com/pull/3"}
INSTINCTS = ".claude/homunculus/instincts/personal/a.yaml"
INSTINCT = (
    '---\nid: tabs\ntrigger: "when: editing"\nconfidence: 0.7\nsource: inherited\nscope: project\n---\n\nUse tabs.\n'
)
CLEAN = ([], "")


def lesson(**fields):
    evidence = [{"path": "log.txt", "sha256": sha256("failed")}]
    return {
        "schema": "wb-lint/lesson/v1",
        "lesson": "Build before testing.",
        "provenance": {"observed": "2020-03-02", "source": "failed build", "evidence": evidence},
        "scope": "project",
        "retention": {"expires": "2999-01-01"},
        "status": "proposed",
        "permissions": ["observe"],
        **fields,
    }


def test_the_documented_lesson_is_clean(folder):
    page = (PROJECT / "docs/records-and-lessons.md").read_text(encoding="utf-8")
    folder.write("a.lesson.yaml", re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    folder.write("evidence/build.txt", "test")

    assert outcome(folder, "lesson", "--policy", "strict") == CLEAN


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"status": "promoted", "scope": "global", "permissions": ["background-model"], "review": REVIEW}, []),
        ({"retention": {"expires": "2999-01-01T12:00:00Z"}, "x-owner": "docs"}, []),
        ({"status": "promoted", "scope": "global"}, ["promoted-without-review"]),
        ({"status": "promoted", "review": {"by": "platform-team"}}, ["invalid"]),
        ({"scope": "global", "review": REVIEW}, ["global-before-promotion"]),
        ({"permissions": ["background-model"]}, ["permission-before-promotion"]),
        ({"permissions": ["deploy"]}, ["invalid"]),
        ({"retention": {"expires": "2021-01-01"}}, ["expired"]),
        ({"retention": {"expires": "2019-01-01"}}, ["date-impossible"]),
        ({"retention": {"expires": "2999-02-30"}}, ["date-impossible"]),
        ({"retention": {"expires": "01/02/2999"}}, ["invalid"]),
        ({"retention": {"expires": "never"}}, ["invalid"]),
    ],
)
def test_one_fault_gives_one_finding(folder, fields, expected):
    folder.write("log.txt", "failed")
    folder.write("a.lesson.json", lesson(**fields))

    assert outcome(folder, "lesson") == (expected, "")


def test_a_staged_permission_needs_a_new_review(repo):
    promoted = lesson(status="promoted", review=REVIEW)
    repo.write("log.txt", "failed")
    repo.write("a.lesson.json", promoted)
    repo.commit()
    for review, expected in [(REVIEW, ["widened-without-review"]), (REVIEW | {"ref": "#4"}, [])]:
        repo.write("a.lesson.json", promoted | {"permissions": ["rewrite-skills"], "review": review})
        repo.git("add", "--all")
        assert outcome(repo, "lesson", "--staged") == (expected, "")


def test_evidence_is_scanned_and_brings_in_its_lesson(folder):
    folder.write("log.txt", f"token {fake_token()}\n")
    folder.write("a.lesson.json", lesson())

    assert {rule.partition("/")[0] for rule in folder.loud("log.txt")} == {"lesson", "privacy"}


def test_no_value_of_the_wrong_type_crashes_a_rule(folder):
    for status in ("proposed", "promoted"):
        for number, broken in enumerate(mutations(lesson(status=status, review=REVIEW))):
            folder.write(f"{status}-{number}.lesson.json", broken)

    assert folder.run("--select", "lesson").code == 1


@pytest.mark.parametrize(
    "text", [INSTINCT, INSTINCT.replace("\n", "\r"), INSTINCT.replace("\n", "\r\n"), "\ufeff# Imported\n" + INSTINCT]
)
def test_a_project_instinct_as_ecc_writes_it_is_clean_under_strict(folder, text):
    folder.write(INSTINCTS, text)

    assert outcome(folder, "lesson", "--policy", "strict") == CLEAN


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + INSTINCT,
        INSTINCT.encode("utf-16"),
        INSTINCT.replace("---\n", ""),
        INSTINCT.replace("project\n---", "project"),
    ],
    ids=["byte order mark", "UTF-16", "plain YAML", "never closed"],
)
def test_what_ecc_cannot_read_is_a_finding(folder, content):
    folder.write(INSTINCTS, content)

    assert outcome(folder, "lesson")[0] == ["instinct-unreadable"]


def test_the_promoted_one_of_several_instincts_is_pointed_at(folder):
    folder.write(INSTINCTS, INSTINCT + INSTINCT.replace("tabs", "spaces").replace("project", "global"))

    run = folder.run("--select", "lesson")

    assert "The instinct spaces is global" in run.out
    assert f"{INSTINCTS}:11:1" in run.out


def test_other_files_in_an_instincts_folder_are_left_alone(folder):
    folder.write("instincts/personal/README.md", "---\ntitle: My instincts\n---\n")

    assert outcome(folder, "lesson", "--allow-empty") == CLEAN
