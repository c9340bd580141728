"""Rules that we did not foresee, written as a user would."""

import pytest
import yaml

from rule_support import add_rule
from support import skill

SETTINGS = '{"permissions": {"allow": [\n"Read",\n"Bash(*)",\n"Bash(ls)"]}}'
SERVERS = '{"mcpServers": {\n"docs": {"url": "https://docs.example.com"},\n"shady": {\n"url": "http://x.example"}}}'


def found(repo, logic, *options):
    assert len(logic.strip().splitlines()) <= 10
    add_rule(repo, **yaml.safe_load(logic))
    findings = repo.report("--select", "team/check", *options)["findings"]
    return [(each["level"], each["path"], each["line"], each["message"]) for each in findings]


@pytest.mark.parametrize(
    "logic",
    [
        """
        files: [.mcp.json]
        let: {approved: "['docs', 'tracker']"}
        forbid: entries(data.mcpServers)[?!contains(approved, key)]
        message: "{item.key} is not approved"
        """,
        """
        files: [.mcp.json]
        forbid: without(keys(data.mcpServers), ['docs', 'tracker'])
        message: "{item} is not approved"
        """,
    ],
)
def test_only_approved_servers(repo, logic):
    repo.write(".mcp.json", SERVERS)

    assert found(repo, logic) == [("error", ".mcp.json", 3, "shady is not approved")]


def test_an_entry_leads_into_its_value(repo):
    repo.write(".mcp.json", SERVERS)
    logic = """
        files: [.mcp.json]
        forbid: entries(data.mcpServers)[?starts_with(value.url, 'http:')]
        at: item.value.url
    """

    assert [line for _, _, line, _ in found(repo, logic)] == [4]


@pytest.mark.parametrize(
    "forbid", ["data.permissions.allow[?@ == 'Bash(*)']", "entries(data.permissions.allow)[?value == 'Bash(*)']"]
)
def test_no_wildcard_shell_among_the_allowed(repo, forbid):
    repo.write(".claude/settings.json", SETTINGS)

    assert found(repo, f"files: [settings.json]\nforbid: {forbid}") == [("error", ".claude/settings.json", 3, "Wrong")]


def test_the_first_case_that_holds_gives_level_message_and_remedy(repo):
    repo.write("a.conf.json", {"sizes": [5, 50, 500]})
    logic = """
        let: {largest: max(data.sizes), is_small: "item.value < `10`"}
        forbid: entries(data.sizes)
        cases:
          - {if: is_small, level: note}
          - {if: item.value < largest, message: "{item.value} is below {largest}", help: Raise it., blind_spots: [Own.]}
    """

    assert [(level, line, message) for level, _, line, message in found(repo, logic)] == [
        ("note", 3, "Wrong"),
        ("error", 4, "50 is below 500"),
        ("error", 5, "Wrong"),
    ]
    advice = [(each["remedy"], each["blind_spots"][1:]) for each in repo.report()["findings"]]
    assert advice == [("Mend it.", []), ("Raise it.", ["Own."]), ("Mend it.", [])]


def test_a_path_must_exist_and_deleting_it_stops_a_commit(repo):
    logic = 'assert: exists(data.guide)\nmessage: "{data.guide} is gone"'
    repo.write("a.conf.json", {"guide": "docs/guide.md"})
    repo.write("docs/guide.md", "Read me.\n")
    assert found(repo, logic) == []
    repo.commit()
    repo.git("rm", "--quiet", "docs/guide.md")

    assert found(repo, logic, "--staged") == [("error", "a.conf.json", 1, "docs/guide.md is gone")]


def test_the_repository_must_have_something(repo):
    logic = """
        subject: repository
        files: null
        assert: contains(subjects.skill[].name, 'release') && contains(hosts, 'codex')
    """
    repo.write(".codex/skills/tidy/SKILL.md", skill())
    assert found(repo, logic) == [("error", ".wb-lint.yaml", 1, "Wrong")]

    repo.write(".codex/skills/release/SKILL.md", skill("release"))
    assert found(repo, logic) == []


def test_rules_share_a_blind_spot(repo):
    repo.write("a.conf.json", {})
    add_rule(repo, assert_="`false`", blind_spots=[{"shared": "outside"}])
    assert 'no blind spot "outside"' in repo.run().err

    repo.write("lint/team/_shared.yaml", "blind_spots: {outside: Nothing outside is seen.}")
    assert repo.report()["findings"][0]["blind_spots"] == ["Nothing outside is seen."]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"let": {"path": "name"}}, '"path" is taken'),
        ({"let": {"first": "second", "second": "name"}}, 'no fact "second"'),
        ({"let": {"number": "`1`"}, "assert": "lines[?number == `1`] == `[]`"}, "hides a field"),
        ({"let": {"mine": "item"}, "assert": "mine"}, 'no fact "mine"'),
        ({"cases": [{"if": "nmae"}]}, 'Did you mean "name"?'),
    ],
)
def test_a_mistake_in_a_name_or_case_stops_the_rule_from_loading(repo, keys, says):
    add_rule(repo, **{"assert": "`true`"} | keys)

    code, _, err = repo.run()

    assert code == 2
    assert says in err


@pytest.mark.parametrize(
    "keys",
    [
        {"assert": "length(data.a" + " | [@,@][]" * 40 + ") > `0`"},
        {"assert": "to_string(data.a" + " | [@,@]" * 60 + ") != ''"},
        {"let": {"n0": "text"} | {f"n{n + 1}": f"join(n{n}, split(n{n}, ''))" for n in range(9)}, "assert": "n9 != ''"},
    ],
)
def test_a_rule_whose_work_explodes_is_stopped(repo, keys):
    repo.write("a.conf.json", {"a": [1, 2]})
    add_rule(repo, **keys)

    assert repo.run()[::2] == (2, "wb-lint: team/check takes more steps on a.conf.json than a rule may\n")
