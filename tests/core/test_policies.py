import json

import pytest

from rule_support import bad_entries, forbid_bad_entries
from support import skill


def levels(repo, *arguments):
    return [each["level"] for each in repo.report(*arguments)["findings"] if each["rule"] == "team/check"]


@pytest.mark.parametrize(
    ("keys", "config", "arguments", "expected"),
    [
        ({"level": "note"}, "", [], ["note"]),
        ({"level": "note"}, "extends: strict", [], ["warning"]),
        ({"level": "note"}, "", ["--policy", "strict"], ["warning"]),
        ({"level": "note"}, "extends: strict", ["--policy", "default"], ["note"]),
        ({"level": "note"}, "extends: strict\nrules: {team/check: note}", [], ["note"]),
        ({}, "rules: {team: warning}", [], ["warning"]),
        ({}, "rules: {team/check: note, team: warning}", [], ["note"]),
        ({}, "rules: {team/check: off}", [], []),
        ({}, "", ["--ignore", "team"], []),
        ({}, "", ["--select", "skill,hook"], []),
        ({"level_from": "'note'"}, "", [], ["note"]),
        ({"level_from": "'note'"}, "rules: {team/check: error}", [], ["error"]),
        ({"opt_in": True}, "rules: {team: warning}", [], []),
        ({"opt_in": True}, "rules: {team/check: on}", [], ["error"]),
        ({"opt_in": True}, "", ["--select", "team/check"], ["error"]),
    ],
)
def test_the_level_in_force(repo, keys, config, arguments, expected):
    forbid_bad_entries(repo, config=config, **keys)
    repo.write("a.conf.json", bad_entries("x"))
    repo.write("skills/tidy/SKILL.md", skill())

    assert levels(repo, *arguments) == expected


@pytest.mark.parametrize(("fail_on", "code"), [("error", 0), ("warning", 1), ("note", 1), ("never", 0)])
def test_fail_on(repo, fail_on, code):
    forbid_bad_entries(repo, level="warning")
    repo.write("a.conf.json", bad_entries("x"))

    assert repo.run("--fail-on", fail_on).code == code


def test_a_policy_extends_another_file_and_rules_says_who_set_what(repo):
    repo.write("lint/company.yaml", "extends: strict\nrules: {skill/description-missing: note, handoff: off}\n")
    repo.write(".wb-lint.yaml", "extends: lint/company.yaml\nrules: {handoff/next-task-missing: error}\n")

    table = {row["id"]: (row["level"], row["set_by"]) for row in json.loads(repo.run("rules", "--format", "json").out)}

    assert table["skill/description-missing"] == ("note", "lint/company.yaml")
    assert table["handoff/placeholders-only"] == ("off", "lint/company.yaml")
    assert table["handoff/next-task-missing"] == ("error", ".wb-lint.yaml")
    assert table["privacy/canary"] == ("error", "rule")


def test_a_policy_file_may_lie_outside_the_repository(repo, tmp_path):
    (tmp_path / "policy.yaml").write_text("rules: {skill/description-missing: off}")
    repo.write("skills/tidy/SKILL.md", skill(description=None))

    assert (repo.run().code, repo.run("--policy", tmp_path / "policy.yaml").code) == (1, 0)


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("\nrulez: {}", '2:1: `rulez` is not a known key; did you mean "rules"?'),
        (
            "rules:\n  privacy/canry: off",
            '2:3: there is no rule or pack "privacy/canry". Did you mean "privacy/canary"?',
        ),
        (
            "rules:\n  skill: warn",
            '2:10: `rules.skill` must be error, warning, note, on or off; did you mean "warning"?',
        ),
        ("extends: strct", 'Did you mean "strict"?'),
        ("extends: .wb-lint.yaml", "in a circle"),
        ("extends: ../outside.yaml", "no built-in policy, nor a file here"),
        ("packs: [absent]", '1:9: the pack folder "absent" does not exist'),
        ("hosts: [claude]", 'did you mean "claude-code"?'),
        ("rules: {}\nrules: {}", '2:1: the key "rules" is given twice'),
        ("rules: [", "does not parse"),
        ("- a", "the top level must be a mapping"),
        ("suppressions: [{rule: skill, paths: [a]}]", "`suppressions[0].reason` is missing"),
        ("suppressions: [{rule: skil, paths: [a], reason: r}]", 'Did you mean "skill"?'),
        ("suppressions: [{rule: skill, paths: [a], reason: r, until: 01/02/2030}]", "YYYY-MM-DD"),
        ("suppressions: [{rule: skill, paths: [a], reason: r, until: 2030-02-30}]", "not a day of the calendar"),
    ],
)
def test_a_mistake_in_the_policy_stops_the_run_with_its_place(repo, config, said):
    repo.write(".wb-lint.yaml", config)

    code, _, err = repo.run()

    assert code == 2
    assert err.startswith("wb-lint: .wb-lint.yaml:")
    assert said in err


@pytest.mark.parametrize("arguments", [["--policy", "strct"], ["--select", "skil"], ["explain", "privacy/canry"]])
def test_a_mistyped_name_on_the_command_line_gets_the_nearest(repo, arguments):
    code, _, err = repo.run(*arguments)

    assert code == 2
    assert "Did you mean" in err


def test_each_schema_is_one(repo):
    from jsonschema import Draft202012Validator

    names = repo.run("schema").out.split()

    assert {"policy", "rule"} <= set(names)
    for name in names:
        Draft202012Validator.check_schema(json.loads(repo.run("schema", name).out))


def test_explain_shows_the_remedy_the_blind_spots_and_the_examples(repo):
    forbid_bad_entries(repo)

    page = repo.run("explain", "team/check").out

    assert all(part in page for part in ("Mend it.", "- Other files are not seen.", "**Fails**", "**Passes**"))
    assert "| `headings` | list of Heading |" in repo.run("explain", "document").out
