"""Files of rules as people save them, and files that no host would accept."""

import json
import random

import pytest

from wb_lint.core.errors import NotRun
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.permissions.actions import Action
from wb_lint.subjects.permissions.permission import decide

POLICY = '[[rule]]\ntoolName = "run_shell_command"\ncommandRegex = "^rm"\ndecision = "deny"\npriority = 1\n'
FAULTY = {
    ".claude/settings.json": json.dumps({"permissions": {"deny": ["Write(dist/**)"]}}, indent=2),
    ".codex/rules/team.rules": '# Ünïcode\nprefix_rule(\n    pattern = ["git push"],\n    decision = "forbidden",\n)\n',
    ".gemini/policies/team.toml": POLICY,
}


def found(repo):
    return [(each["rule"], each["path"], each["line"]) for each in repo.report("--select", "permission")["findings"]]


@pytest.mark.parametrize("path", FAULTY)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_dead_rule_is_reported_at_its_line(repo, path, line_end):
    repo.write(".gemini/settings.json", {"policyPaths": [".gemini/policies"]})
    repo.write(".gemini/policies/empty.toml", "")
    repo.write(path, FAULTY[path].replace("\n", line_end))

    assert found(repo) == [("permission/rule-never-matches", path, 4 if path.endswith("json") else 3)]


def test_settings_among_tests_are_meant_for_no_host(repo):
    repo.write("AGENTS.md", "Run the tests.\n")
    repo.write("tests/cases/.claude/settings.json", FAULTY[".claude/settings.json"])

    assert found(repo) == []


def test_the_fix_turns_a_write_rule_into_an_edit_rule(repo):
    repo.write(".claude/settings.json", {"permissions": {"deny": ["Write(dist/**)"], "allow": ["Write(src/**)"]}})
    repo.run("--fix")

    assert json.loads(repo.read(".claude/settings.json"))["permissions"] == {
        "deny": ["Edit(dist/**)"],
        "allow": ["Write(src/**)"],
    }


def test_no_text_of_a_rule_stops_the_run(repo):
    pieces = [*"*?[]()!\\/.:$'\"|<>&{},#~ a\n\0é\ud800", "**", ":*", "[z-a]", "..", "domain:", "sudo ", "sh -c "]
    tools = ["Bash", "Read", "Edit", "Write", "WebFetch", "Shell", "Mcp", "mcp__a", "run_shell_command", ""]
    choose = random.Random(1)

    def rules():
        texts = ("".join(choose.choices(pieces, k=choose.randint(0, 5))) for _ in range(100))
        return [None, 1, {}, "", *(f"{choose.choice(tools)}({text})" for text in texts)]

    def write_all():
        repo.write(".claude/settings.json", {"permissions": {"deny": rules(), "ask": rules(), "allow": rules()}})
        repo.write(".cursor/cli.json", {"permissions": {"deny": rules(), "allow": rules()}})
        repo.write(".gemini/settings.json", {"tools": {"exclude": rules()[4:], "allowed": rules()[4:]}})
        words = (json.dumps([each[-3:], each]).replace("\\ud800", "") for each in rules()[4:])
        repo.write(".codex/rules/team.rules", "".join(f'prefix_rule({each}, "prompt")\n' for each in words))

    write_all()
    base = repo.commit()
    write_all()

    assert "permission/rule-never-matches" in repo.loud("--select", "permission")
    assert "permission/deny-removed" in repo.loud("--select", "permission", "--changed-since", base)


@pytest.mark.parametrize("text", ["\0", "(" * 500, "prefix_rule(", "prefix_rule(pattern = [[]])", "prefix_rule([1])"])
def test_starlark_that_codex_rejects_is_a_finding(repo, text):
    repo.write(".codex/rules/team.rules", text)

    assert repo.loud("--select", "permission") == ["permission/file-rejected"]


def test_a_read_that_an_ignore_file_may_stop_is_not_decided(repo):
    repo.write(".cursor/cli.json", {"permissions": {"deny": ["Read(*.pem)"]}})
    repo.write(".cursorignore", "# Private\n.env\n")

    with Workspace(Request([str(repo.root)]), Redactor()) as workspace:
        assert decide(workspace.repo, "cursor", Action("read", "a.pem"))[0] == "deny"
        assert decide(workspace.repo, "cursor", Action("read", "README.md")) == (None, None)
        with pytest.raises(NotRun, match="cursorignore"):
            decide(workspace.repo, "cursor", Action("read", "web/.env"))


def test_a_finding_on_a_setting_points_at_it(repo):
    repo.write(".gemini/settings.json", {"policyPaths": ["gone"]})
    repo.write(".claude/settings.json", {"model": "opus", "sandbox": {"network": {"allowedDomains": ["example.com"]}}})

    assert sorted(found(repo)) == [
        ("permission/policy-path-empty", ".gemini/settings.json", 3),
        ("permission/sandbox-off", ".claude/settings.json", 3),
    ]


def test_a_file_over_the_size_limit_is_not_run(repo):
    repo.write(".wb-lint.yaml", "limits: {text_bytes: 1024}\n")
    repo.write(".codex/rules/team.rules", 'prefix_rule(pattern = ["a b"])\n' * 100)
    report = repo.report("--select", "permission")

    assert report["findings"] == []
    assert "over the limit" in str(report["not_run"])
