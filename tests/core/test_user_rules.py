import re

import pytest

from rule_support import add_rule, bad_entries, forbid_bad_entries
from support import PROJECT, skill


def test_the_rule_of_the_walk_through_fires_passes_and_tests_itself(repo):
    page = (PROJECT / "docs/writing-rules.md").read_text(encoding="utf-8")
    rule, config = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[:2]
    repo.write("lint/team/mcp-over-http.yaml", rule)
    repo.write(".wb-lint.yaml", config)

    repo.write(".mcp.json", '{"mcpServers": {\n  "docs": {"url": "http://docs.example.com"}}}')
    (finding,) = repo.report("--select", "team")["findings"]
    assert (finding["rule"], finding["line"], finding["column"]) == ("team/mcp-over-http", 2, 19)
    assert finding["message"] == "The server docs is reached without encryption"

    repo.write(".mcp.json", {"mcpServers": {"docs": {"type": "http", "url": "https://docs.example.com"}}})
    assert repo.run().code == 0
    assert repo.run("test", "lint/team") == (0, "1 rule: 2 examples passed, 0 failed\n", "")


def test_a_users_rule_can_judge_a_built_in_subject(repo):
    add_rule(repo, subject="skill", files=None, assert_="starts_with(name, 'acme-')", at="name")
    repo.write("skills/tidy/SKILL.md", skill())

    assert [(each["rule"], each["line"]) for each in repo.report()["findings"]] == [("team/check", 2)]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"assert_": "nmae == 'x'"}, 'check.yaml:9:9: in `assert`, there is no fact "nmae". Did you mean "name"?'),
        ({"forbid": "headings[?dept > `2`]"}, 'Did you mean "depth"?'),
        ({"forbid": "sort_by(links, &targt)"}, 'Did you mean "target"?'),
        ({"forbid": "links", "message": "{item.traget}"}, 'Did you mean "target"?'),
        ({"forbid": "links[].{to: target}", "where": "item.too == 'x'"}, 'Did you mean "to"?'),
        ({"assert_": "name.length == `1`"}, 'there is no fact "length"'),
        ({"assert_": "lenght(name) == `1`"}, 'Did you mean "length"?'),
        ({"assert_": "length(name, name) == `1`"}, "takes 1 arguments, not 2"),
        ({"assert_": "length(name) == 1"}, "is not JMESPath"),
        ({"assert_": "matches(name, '(?=x)')"}, "not valid RE2"),
        ({"forbid": "name"}, "a list is needed"),
        ({"assert_": "`true`", "subject": "documnet"}, 'Did you mean "document"?'),
        ({"assert_": "`true`", "level": "eror"}, 'did you mean "error"?'),
        ({"assert_": "`true`", "blind_spots": None}, "`blind_spots` is missing"),
        ({"assert_": "`true`", "examples": {"fails": [{"files": {}}]}}, "`examples.passes` is missing"),
        ({"asert": "`true`"}, 'did you mean "assert"?'),
        ({}, "exactly one of"),
        ({"assert_": "`true`", "files": None}, "needs `files`"),
        ({"schema": {"type": "strng"}}, "this is not JSON Schema"),
        ({"schema": {"requird": ["a"]}}, 'Did you mean "required"?'),
        ({"schema": {"properties": {"a": {"format": "dat"}}}}, 'Did you mean "date"?'),
        ({"schema": {"items": {"$ref": "#/absent"}}}, "names no part of this schema"),
        ({"schema": {"$ref": "https://example.com/schema.json"}}, "nothing is fetched"),
        ({"schema": {"items": {"pattern": "(?=x)"}}}, "not valid RE2"),
        ({"schema": {"unevaluatedProperties": False}}, "no keyword that is checked here"),
        ({"assert_": "length(lines) == '2'"}, "never text"),
        ({"assert_": "`true`", "message": "{name"}, "no partner"),
        ({"subject": "harness-file", "forbid": "leaks[?contains(['canry'], category)]"}, 'Did you mean "canary"?'),
        ({"schema": "polcy"}, 'Did you mean "policy"?'),
    ],
)
def test_a_mistake_in_a_rule_stops_the_run_with_its_place(repo, keys, said):
    add_rule(repo, **keys)

    code, out, err = repo.run()

    assert (code, out) == (2, "")
    assert re.match(r"wb-lint: lint/team/check.yaml:\d+:\d+: ", err)
    assert said in err


@pytest.mark.parametrize(
    "keys",
    [
        {"assert_": "data.absent"},
        {"when": "data.a", "assert_": "`true`"},
        {"forbid": "data.a"},
        {"assert_": "data.a > 'x'"},
        {"assert_": "`false`", "fix": {"summary": "Mend", "operation": "replace", "with": "length(data.a)"}},
    ],
)
def test_an_expression_that_decides_nothing_is_an_error_and_no_pass(repo, keys):
    add_rule(repo, **keys)
    repo.write("a.conf.json", {"a": 1})

    code, out, _ = repo.run()

    assert code == 2
    assert "ERROR team/check at a.conf.json" in out


def test_a_rule_on_a_file_that_does_not_parse_is_not_run_and_the_file_is_a_finding(repo):
    forbid_bad_entries(repo)
    repo.write("a.conf.json", "{")
    repo.write("b.conf.json", bad_entries("x"))

    report = repo.report()

    assert [(each["rule"], each["path"]) for each in report["not_run"]] == [("team/check", "a.conf.json")]
    assert [(each["rule"], each["path"]) for each in report["findings"]] == [
        ("team/file-syntax", "a.conf.json"),
        ("team/check", "b.conf.json"),
    ]


def test_a_schema_reports_each_violation_at_its_value(repo):
    schema = {"required": ["owner"], "properties": {"port": {"type": "integer"}, "id": {"pattern": "^(a+)+$"}}}
    add_rule(repo, schema=schema, message="{item.problem}")
    repo.write("a.conf.yaml", f"id: {'a' * 60}!\nport: eighty\n")

    assert sorted((each["line"], each["message"]) for each in repo.report()["findings"]) == [
        (1, "`id` must match ^(a+)+$"),
        (1, "`owner` is missing"),
        (2, "`port` must be a whole number, not text"),
    ]


def test_a_rules_own_text_stays_text(repo):
    add_rule(repo, assert_="`false`", message="\x1b[31m", help="\x1b[31m", blind_spots=["\x1b[31m"])
    repo.write("a.conf.json", {})

    assert repo.run().out.count("\\x1b[31m") == 3


def test_the_test_command_tells_a_missed_case_from_a_noisy_one(repo):
    bad, good = {"files": {"a.conf.json": '{"entries": [{"bad": true}]}'}}, {"files": {"a.conf.json": "{}"}}
    forbid_bad_entries(repo, examples={"fails": [good], "passes": [bad, good]})

    code, out, _ = repo.run("test", "lint")

    assert code == 1
    assert "fails[0]: missed" in out
    assert "passes[0]: noisy" in out


def test_an_example_cannot_write_outside_its_folder(repo, tmp_path):
    escaping = {"out": {"symlink": str(tmp_path)}, "out/written.txt": "x"}
    forbid_bad_entries(repo, examples={"fails": [{"files": escaping}], "passes": [{"files": {"../up.txt": "x"}}]})

    assert repo.run("test", "lint").out.count("does not lie inside the example") == 2
    assert not (tmp_path / "written.txt").exists()
