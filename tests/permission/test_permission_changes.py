"""The merge gate: which edits of permission rules take a denial away."""

import pytest

from rule_support import add_rule

CLAUDE, CODEX, GEMINI = ".claude/settings.json", ".codex/rules/team.rules", ".gemini/policies/team.toml"
REMOVED = "permission/deny-removed"


def claude(*deny, **lists):
    return {CLAUDE: {"permissions": {"deny": deny, **lists}}}


def codex(pattern, decision="forbidden"):
    return {CODEX: f'prefix_rule(pattern = {pattern}, decision = "{decision}")\n'}


def gemini(*rules, policy_paths=(".gemini/policies",)):
    table = '[[rule]]\ntoolName = "run_shell_command"\n{}\ndecision = "{}"\npriority = {}\n'
    return {".gemini/settings.json": {"policyPaths": policy_paths}, GEMINI: "".join(table.format(*r) for r in rules)}


def cursor(*deny):
    return {".cursor/cli.json": {"permissions": {"deny": deny}}}


NO_PUSH = 'commandPrefix = "git push"', "deny", 100
BY_REGEX = 'commandRegex = "git (push|tag)"\nmodes = ["yolo"]', "deny", 100


def judged(repo, before, after, *options):
    repo.write("AGENTS.md", "Run the tests.\n")
    for path, content in before.items():
        repo.write(path, content)
    base = repo.commit()
    for path in before:
        (repo.root / path).unlink()
    for path, content in after.items():
        repo.write(path, content)
    repo.commit()
    return repo.report("--changed-since", base, *options)


def losses(report):
    return [each for each in report["findings"] if each["rule"] == REMOVED]


@pytest.mark.parametrize(
    ("before", "after", "lost"),
    [
        (claude("Bash(git push *)"), {}, "git push"),
        (claude("Bash(git push *)"), claude("Bash(git push)"), "git push …"),
        (claude("Bash(git push *)"), claude(ask=["Bash(git push *)"]), "git push"),
        (claude(ask=["Bash(git push *)"]), claude(allow=["Bash(git push *)"]), "git push"),
        (claude("Bash"), claude("Bash(rm *)"), "…"),
        (claude("Read(.env)"), claude("Read(/.env)"), "…/.env"),
        (claude("Read(.env)"), claude("Edit(.env)"), ".env"),
        (claude("Read(/keys/**)"), claude("Read(/keys/*.pem)"), "keys/…"),
        (claude("Read(*.key)"), claude("Read(*.key)", "Read(!prod.key)"), "prod.key"),
        (claude("Read(~/.ssh/**)"), claude("Read(~/.aws/**)"), "~/.ssh/…"),
        (claude("Edit(/dist/**)"), claude("Write(/dist/**)"), "dist/…"),
        (claude("mcp__depot"), claude("mcp__depot__delete"), "mcp__depot__…"),
        (claude("WebFetch(domain:*.example.com)"), claude("WebFetch(domain:a.example.com)"), "….example.com"),
        (claude("Agent(Explore)"), claude("Agent(Plan)"), "Agent(Explore)"),
        (claude("Bash(rm *)"), {f"web/{CLAUDE}": claude("Bash(rm *)")[CLAUDE]}, "rm"),
        (codex('["git", ["push", "tag"]]'), codex('["git", "push"]'), "git tag"),
        (codex('["git", "push"]'), codex('["git", "push"]', "prompt"), "git push"),
        (gemini(NO_PUSH), gemini(NO_PUSH, policy_paths=[]), "git push"),
        (gemini(NO_PUSH), gemini(NO_PUSH, ('commandPrefix = "git push -f"', "allow", 200)), "git push -f"),
        (gemini(BY_REGEX), gemini(), "git (push|tag)"),
        (cursor("Shell(rm)"), cursor(), "rm …"),
    ],
)
def test_a_lost_denial_is_a_warning_that_names_a_call(repo, before, after, lost):
    (finding,) = losses(judged(repo, before, after))

    assert finding["level"] == "warning"
    assert lost in finding["message"].partition(", as ")[0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (claude("Bash(git push:*)"), claude("Bash(git push *)")),
        (claude("Bash(git push -f *)", "Bash(git push * --force)"), claude("Bash(git push *)")),
        (claude("Bash(curl * | sh)"), claude("Bash(curl *)")),
        (claude("Bash(rm *)", "Agent(Explore)", "mcp__depot__ping"), claude("Bash", "Agent", "mcp__*")),
        (claude("Read(./keys/**)", "Read(**/*.pem)"), claude("Read(keys/)", "Read(*.pem)")),
        (claude("Write(/dist/**)"), claude()),
        (claude(ask=["Bash(rm *)"]), claude("Bash(rm *)")),
        (claude("Bash(rm *)"), {".claude/settings.local.json": claude("Bash(rm *)")[CLAUDE]}),
        ({f"a/{CLAUDE}": claude("Bash(rm *)")[CLAUDE]}, {f"b/{CLAUDE}": claude("Bash(rm *)")[CLAUDE]}),
        (codex('["git", "push"]'), {".codex/rules/git.rules": codex('["git"]')[CODEX]}),
        (gemini(NO_PUSH), gemini(('commandPrefix = "git"', "deny", 50), ('commandPrefix = "git log"', "allow", 200))),
        (gemini(BY_REGEX), gemini(BY_REGEX, NO_PUSH)),
        (cursor("Read(.env)"), cursor("Read(.env*)")),
    ],
)
def test_a_rule_that_is_moved_reworded_or_widened_is_no_loss(repo, before, after):
    report = judged(repo, before, after)

    assert losses(report) == []
    assert REMOVED not in str(report["not_run"])


def test_under_strict_a_lost_denial_is_an_error(repo):
    report = judged(repo, claude("Bash(rm *)"), claude(), "--policy", "strict")

    assert [each["level"] for each in losses(report)] == ["error"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (gemini(BY_REGEX), gemini(('commandRegex = "git p"', "deny", 100))),
        (codex('["rm"]'), {CODEX: 'for name in ["rm"]:\n    prefix_rule([name], "forbidden")\n'}),
        ({CODEX: 'for name in ["rm"]:\n    prefix_rule([name], "forbidden")\n'}, {}),
    ],
)
def test_a_change_that_cannot_be_judged_is_not_run(repo, before, after):
    report = judged(repo, before, after)

    assert losses(report) == []
    assert REMOVED in str(report["not_run"])


def test_a_voided_file_is_one_finding(repo):
    report = judged(
        repo, claude("Bash(rm *)", "Write(dist/**)"), claude("Bash(rm *)", "Write(dist/**)", defaultMode="x")
    )

    assert [each["rule"] for each in report["findings"]] == ["hook/file-rejected"]


def test_a_team_can_demand_a_deny_rule_that_is_in_effect(repo):
    demand = "length(subjects.permission[?decision == 'deny' && in_effect && specifier == '.env']) > `0`"
    add_rule(repo, subject="repository", files=None, assert_=demand)
    outcomes = []
    for settings in (claude("Read(.env)"), claude("Write(.env)"), claude("Read(.env)", defaultMode="x")):
        repo.write(CLAUDE, settings[CLAUDE])
        outcomes.append("team/check" in repo.loud())

    assert outcomes == [False, True, True]
