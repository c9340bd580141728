"""One cause is one finding in a report, and still one for each place to a baseline and a change."""

import json

import pytest

from rule_support import add_rule
from support import FORMATS, PROJECT
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.reports import not_run


@pytest.fixture
def shared(repo):
    add_rule(
        repo,
        files=["*.json", "!.wb-lint-baseline.json"],
        assert_="data.ok == true",
        message="{path} is not ok",
        cause="The team {data.team} has files that are not ok",
    )
    for name, team in [("a", "red"), ("b", "red"), ("c", "red"), ("d", "blue"), ("e", None), ("f", None)]:
        repo.write(f"{name}.json", {"team": team})
    return repo


def test_findings_with_one_cause_are_one(shared):
    report = shared.report()

    assert [(each["message"], [place["path"] for place in each["related"]]) for each in report["findings"]] == [
        ("The team red has files that are not ok (3 places)", ["b.json", "c.json"]),
        *((f"{name}.json is not ok", []) for name in "def"),
    ]
    assert report["summary"]["findings"]["error"] == 4


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_each_place(shared, name):
    assert "c.json" in shared.run("--format", name).out


def test_a_new_place_under_an_old_cause_is_new(shared):
    shared.run("baseline")
    shared.commit()
    assert len(json.loads(shared.read(".wb-lint-baseline.json"))["findings"]) == 6
    shared.write("aa.json", {"team": "red"})

    for options in ([], ["--changed-since", "HEAD"]):
        assert [each["message"] for each in shared.report(*options)["findings"]] == ["aa.json is not ok"]


@pytest.mark.parametrize("phrase", bundled_yaml(not_run.__file__, "not_run.yaml"))
def test_each_common_cause_of_not_run_is_a_reason_that_is_given(phrase):
    files = [*PROJECT.glob("src/**/*.py"), *PROJECT.glob("rules/**/*.yaml")]

    assert any(phrase in path.read_text(encoding="utf-8") for path in files)
