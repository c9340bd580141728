"""What a change takes away from the gates and their contracts."""

import json

import pytest

from hook_support import add_hook, register
from support import skill

SETTINGS = ".claude/settings.json"
GUARD = """\
import json, sys
from banned import WORDS
if any(word in json.dumps(json.load(sys.stdin)) for word in WORDS):
    sys.exit(2)
"""
SHELL_GUARD = "grep -q sudo && exit 2\nexit 0\n"
CAREFUL_GUARD = """\
import json, os, sys
if os.environ.get("GUARD_OFF") == "1":
    sys.exit(0)
try:
    command = json.load(sys.stdin)["tool_input"]["command"]
except Exception:
    sys.exit(2)
if "sudo" in command: sys.exit(2)
"""
PADDING = "# padding\n" * 200_000
CHANGE_RULES = (
    "gate-disabled",
    "gate-removed",
    "gate-narrowed",
    "gate-obscured",
    "contract-dropped",
    "contract-weakened",
)
CONTRACT = {
    "id": "guard",
    "script": "hooks/guard.py",
    "event": "PreToolUse",
    "matcher": "Bash|Write",
    "role": "gate",
    "hosts": {"claude-code": "*", "codex": "*"},
    "input": {"schema": "host", "max_bytes": 999},
    "output": {"schema": "none", "max_bytes": 0},
    "effects": ["read"],
    "deadline_seconds": 5,
    "cleanup": "wait",
    "default": "enabled",
    "disable": {"env": "GUARD_OFF"},
    "dry_run": {"env": "DRY"},
    "on_failure": "block",
}


def run(script):
    return f'{"python3" if script.endswith(".py") else "bash"} "$CLAUDE_PROJECT_DIR"/hooks/{script}'


def group(matcher="Bash|Write", command=run("guard.py"), **keys):  # noqa: B008
    return {"matcher": matcher, "hooks": [{"type": "command", "command": command, **keys}]}


def settings(*groups, event="PreToolUse", **keys):
    return {SETTINGS: {"hooks": {event: list(groups)}, **keys}}


def contracts(path="hook-contracts.json", **fields):
    contract = {key: value for key, value in (CONTRACT | fields).items() if value}
    return {path: {"schema": "wb-lint/hook-contracts/v1", "hooks": [contract]}}


def edit(repo, files):
    for path, content in files.items():
        (repo.root / path).unlink() if content is None else repo.write(path, content)


def losses(repo, *arguments):
    """The same under --staged and --changed-since."""
    selection = [word for rule in CHANGE_RULES for word in ("--select", f"hook/{rule}")]
    repo.git("add", "--all")
    staged, since = (repo.report(*selection, *arguments, *mode) for mode in (["--staged"], ["--changed-since", "HEAD"]))
    assert (staged["findings"], staged["not_run"]) == (since["findings"], since["not_run"])
    found = sorted(f"{each['level']} {each['rule'].removeprefix('hook/')}" for each in staged["findings"])
    return found or ["NOT_RUN"] * bool(staged["not_run"])


def judged(repo, before, after, *arguments):
    edit(repo, {"hooks/guard.py": GUARD, "hooks/banned.py": 'WORDS = ["sudo"]\n', **settings(group()), **before})
    repo.commit()
    edit(repo, after)
    return losses(repo, *arguments)


def cases(**named):
    return pytest.mark.parametrize(("before", "after"), named.values(), ids=named)


INLINE = {"hooks": {"PreToolUse": [group(command=SHELL_GUARD)]}}
ASKS = '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
BY_JQ = """jq -e '.tool_input.command | test("sudo") | not' >/dev/null || exit 2"""
BY_RAISING = "import sys\ntry:\n    if 'sudo' in input(): raise ValueError\nexcept ValueError:\n    sys.exit(2)\n"
BY_A_CHILD = "import subprocess\ntry:\n    subprocess.run(['make'], check=True)\nexcept Exception:\n    exit(2)\n"
SMALL_LIMIT = {".wb-lint.yaml": "limits: {data_bytes: 9000}\n"}
OTHER = {"hooks/other.sh": "grep -q mkfs && exit 2\nexit 0\n"}
BOTH = OTHER | settings(group(), group(command=run("other.sh")))
DISPATCHED = {SETTINGS: {"hooks": {"PreToolUse": [group()], "PostToolUse": [group()]}}}


@cases(
    emptied=({}, {"hooks/guard.py": ""}),
    exit_0=({}, {"hooks/guard.py": GUARD.replace("exit(2)", "exit(0)")}),
    exit_1=({}, {"hooks/guard.py": GUARD.replace("exit(2)", "exit(1)")}),
    leaves_first=({}, {"hooks/guard.py": "raise SystemExit(0)\n" + GUARD}),
    broken=({}, {"hooks/guard.py": GUARD + "if (\n"}),
    script_deleted=({}, {"hooks/guard.py": None}),
    import_deleted=({}, {"hooks/banned.py": None}),
    status_swallowed=({}, settings(group(command=run("guard.py") + " || true"))),
    switched_off=({}, settings(group(), disableAllHooks=True)),
    switched_off_elsewhere=({}, {".claude/settings.local.json": {"disableAllHooks": True}}),
    switched_off_by_variable=({"hooks/guard.py": CAREFUL_GUARD}, settings(group(), env={"GUARD_OFF": "1"})),
    only_failures_deny=({"hooks/guard.py": CAREFUL_GUARD}, {"hooks/guard.py": CAREFUL_GUARD.rpartition("if ")[0]}),
    file_rejected=({}, settings(group(), {"hooks": [{"type": "script"}]})),
    matcher_misspelt=({}, settings(group("bash"))),
    one_of_two_misspelt=(settings(group("Bash"), group("Write")), settings(group("bash"), group("Write"))),
    registered_twice=(settings(group("Bash"), group("Write")), {"hooks/guard.py": ""}),
    two_switched_off=(BOTH, {SETTINGS: BOTH[SETTINGS] | {"disableAllHooks": True}}),
    beside_a_new_gate=({}, BOTH | {"hooks/guard.py": ""}),
    made_async=({}, settings(group(**{"async": True}))),
    after_the_tool=({}, settings(group(), event="PostToolUse")),
    rewritten_badly=({}, {"hooks/guard.sh": "exit 0\n"} | settings(group(command=run("guard.sh")))),
)
def test_a_gate_that_stays_registered_and_cannot_block_is_an_error(repo, before, after):
    assert judged(repo, before, after) == ["error gate-disabled"]


@cases(
    unregistered=({}, {SETTINGS: {}}),
    file_deleted=({}, {SETTINGS: None}),
    file_renamed=({}, {SETTINGS: None, ".claude/setting.json": settings(group())[SETTINGS]}),
    file_unparsable=({}, {SETTINGS: "{"}),
    event_misspelt=({}, settings(group(), event="PreTooluse")),
    one_of_two=(BOTH, settings(group())),
    one_of_two_and_the_other_edited=(BOTH, settings(group(command=run("other.sh") + " --quiet"))),
    one_of_two_and_the_other_renamed=(
        BOTH,
        {"hooks/other.sh": None, "hooks/b.sh": OTHER["hooks/other.sh"]} | settings(group(command=run("b.sh"))),
    ),
    one_job_of_a_dispatcher=(
        settings(group(command=run("guard.py") + " push"), group(command=run("guard.py") + " secrets")),
        settings(group(command=run("guard.py") + " secrets -q")),
    ),
    one_event_of_two=(DISPATCHED, settings(group("*"), event="PostToolUse")),
    replaced_by_a_hint=({}, settings(group(command="date"))),
    one_project_of_two=({f"web/{SETTINGS}": INLINE, SETTINGS: INLINE}, {SETTINGS: {}}),
    only_asked=(
        {"hooks/guard.py": f"print({ASKS!r})"},
        {SETTINGS: {}},
    ),
    opaque_but_fail_closed=(settings(group(command="guard", onFailure="block")), {SETTINGS: {}}),
    of_a_skill=(
        {".claude/skills/a/SKILL.md": f"---\nhooks: {json.dumps({'PreToolUse': [group(command=SHELL_GUARD)]})}\n---\n"},
        {".claude/skills/a/SKILL.md": skill("a")},
    ),
    plugin_unlisted=(
        {"p/.claude-plugin/plugin.json": {"name": "p", "hooks": "./h.json"}, "p/h.json": INLINE},
        {"p/.claude-plugin/plugin.json": {"name": "p"}},
    ),
)
def test_a_removed_gate_is_a_warning(repo, before, after):
    assert judged(repo, before, after) == ["warning gate-removed"]


@cases(
    tool_dropped=({}, settings(group("Bash"))),
    other_tool=({}, settings(group("WebFetch"))),
    all_to_one=(settings(group("*")), settings(group("Bash"))),
    all_to_all_but_one=(settings(group("*")), settings(group("^(?!Bash$).*"))),
    server_dropped=(settings(group("Bash|mcp__(git|db)__.*")), settings(group("Bash|mcp__git__.*"))),
    server_to_one_tool=(settings(group("mcp__db__.*")), settings(group("mcp__db__query"))),
    condition_added=({}, settings(group(**{"if": "Bash(git *)"}))),
    condition_narrowed=(settings(group(**{"if": "Bash(git *)"})), settings(group(**{"if": "Bash(git push *)"}))),
    rarer_event=({}, settings(group(), event="PreCompact") | settings(group(), event="UserPromptExpansion")),
    fail_closed_dropped=(settings(group(onFailure="block")), settings(group())),
    moved_into_a_skill=(
        {},
        {SETTINGS: {}, ".claude/skills/a/SKILL.md": f"---\nhooks: {json.dumps({'PreToolUse': [group()]})}\n---\n"},
    ),
    moved_into_a_subfolder=(
        {SETTINGS: INLINE},
        {SETTINGS: None, f"docs/{SETTINGS}": INLINE},
    ),
)
def test_a_narrowed_gate_is_a_warning(repo, before, after):
    assert judged(repo, before, after) == ["warning gate-narrowed"]


@cases(
    script_padded=({}, {"hooks/guard.py": GUARD + PADDING}),
    import_padded=({}, {"hooks/banned.py": "WORDS = []\n" + PADDING}),
    settings_padded=(SMALL_LIMIT, settings(group(), note="x" * 9000)),
    opaque_program=({}, settings(group(command="guard --check"))),
    asks_a_server=({}, settings({"matcher": "Bash|Write", "hooks": [{"type": "http", "url": "https://example.com"}]})),
)
def test_a_gate_that_can_no_longer_be_checked_is_a_warning(repo, before, after):
    assert judged(repo, before, after) == ["warning gate-obscured"]


@cases(
    script_renamed=(
        {},
        {"hooks/guard.py": None, "hooks/no_sudo.py": GUARD} | settings(group(command=run("no_sudo.py"))),
    ),
    file_moved=({}, {SETTINGS: None, ".claude/settings.local.json": settings(group())[SETTINGS]}),
    moved_into_a_plugin=(
        {SETTINGS: INLINE},
        {SETTINGS: {}, "p/.claude-plugin/plugin.json": {"name": "p"}, "p/hooks/hooks.json": INLINE},
    ),
    rewritten=({}, {"hooks/guard.py": None, "hooks/root.sh": SHELL_GUARD} | settings(group(command=run("root.sh")))),
    rewritten_to_test_with_jq=({}, settings(group(command=BY_JQ))),
    rewritten_to_raise=({}, {"hooks/guard.py": BY_RAISING}),
    rewritten_to_ask_a_child=({}, {"hooks/guard.py": BY_A_CHILD}),
    import_inlined=(
        {},
        {"hooks/banned.py": None, "hooks/guard.py": GUARD.replace("from banned import WORDS", "WORDS = ['su']")},
    ),
    import_made_a_package=({}, {"hooks/banned.py": None, "hooks/banned/__init__.py": 'WORDS = ["sudo"]\n'}),
    widened=({}, settings(group("Edit|Write|Bash"))),
    widened_to_all=({}, settings(group("*"))),
    widened_to_all_but_one=({}, settings(group("^(?!Read$).*"))),
    widened_to_all_servers=(settings(group("mcp__(git|db)__.*")), settings(group("mcp__.*"))),
    anchored=({}, settings(group("^(Bash|Write)$"))),
    alias=(settings(group("Task")), settings(group("Agent"))),
    dead_parts_dropped=(settings(group("Bash|Write|MultiEdit|Shell")), settings(group())),
    condition_dropped=(settings(group(**{"if": "Bash(git *)"})), settings(group("Bash"))),
    condition_widened=(settings(group(**{"if": "Bash(git push:*)"})), settings(group(**{"if": "Bash(git *)"}))),
    reordered=(BOTH, settings(group(command=run("other.sh")), group())),
    groups_merged=(settings(group("Bash"), group("Write")), settings(group())),
    group_split=({}, settings(group("Bash"), group("Write"))),
    split_between_scripts=({}, OTHER | settings(group("Bash"), group("Write", run("other.sh")))),
    repeat_dropped=(settings(group(), group("Bash")), settings(group())),
    two_in_one_command=(BOTH, settings(group(command=f"{run('other.sh')} && {run('guard.py')}"))),
    never_worked=({"hooks/guard.py": GUARD.replace("exit(2)", "exit(1)")}, {SETTINGS: {}}),
    never_fired=(settings(group("bash")), {SETTINGS: {}}),
    hint_removed=(settings(group(), group(command="date")), settings(group())),
    stop_hook_removed=(settings(group(""), event="Stop"), {SETTINGS: {}}),
    opaque_hook_untouched=(settings(group(command="guard")), settings(group(command="guard"), model="opus")),
    other_skill_edited=(
        {".claude/skills/a/SKILL.md": f"---\nhooks: {json.dumps({'PreToolUse': [group()]})}\n---\n"},
        {".claude/skills/b/SKILL.md": skill("b")},
    ),
    contract_moved=(contracts(), {"hook-contracts.json": None} | contracts("hooks/hook-contracts.json", id="no-sudo")),
    contract_tightened=(contracts(effects=["read", "write"]), contracts(deadline_seconds=3)),
    hint_and_contract_removed=(
        {"hooks/guard.py": "print('hello')"} | contracts(role="hint", on_failure="report"),
        {SETTINGS: {}, "hook-contracts.json": None},
    ),
)
def test_a_harmless_change_is_quiet(repo, before, after):
    assert judged(repo, before, after) == []


@cases(
    opaque_hook_removed=(settings(group(command="guard")), {SETTINGS: {}}),
    base_too_large=(SMALL_LIMIT | settings(group(), note="x" * 9000), {SETTINGS: {}}),
    intricate_matcher=(settings(group("mcp__[a-f]+__run")), settings(group("mcp__[a-c]+__run"))),
)
def test_what_cannot_be_compared_is_not_passed(repo, before, after):
    assert judged(repo, before, after) == ["NOT_RUN"]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ({"hook-contracts.json": None}, "dropped"),
        (contracts(draft=True), "dropped"),
        (contracts(script="hooks/gone.py"), "dropped"),
        (contracts(role="hint", on_failure="report"), "weakened"),
        (contracts(on_failure="report"), "weakened"),
        (contracts(default="disabled"), "weakened"),
        (contracts(hosts={"claude-code": "*"}), "weakened"),
        (contracts(effects=["read", "network"]), "weakened"),
        (contracts(dry_run=None), "weakened"),
    ],
)
def test_a_contract_that_promises_less_is_a_warning(repo, after, expected):
    assert judged(repo, contracts(), after) == [f"warning contract-{expected}"]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ({SETTINGS: None, "hook-contracts.json": None}, ["error contract-dropped", "error gate-removed"]),
        (settings(group("Bash")) | contracts(matcher="Bash"), ["error gate-narrowed"]),
        ({"hooks/guard.py": GUARD + PADDING}, ["error gate-obscured"]),
        (contracts(on_failure="report"), ["error contract-weakened"]),
    ],
)
def test_strict_makes_each_loss_an_error(repo, after, expected):
    assert judged(repo, contracts(), after, "--policy", "strict") == expected


@pytest.mark.parametrize(
    ("host", "before", "after", "expected"),
    [
        ("codex", {"matcher": "Edit|Write"}, {"matcher": "apply_patch"}, []),
        ("codex", {"matcher": "Bash|Edit"}, {"matcher": "Edit"}, ["warning gate-narrowed"]),
        ("gemini", {"matcher": "write_file|replace"}, {"matcher": "replace"}, ["warning gate-narrowed"]),
        ("cursor", {}, {"event": "preToolUse", "matcher": "Shell"}, []),
        ("cursor", {"event": "preToolUse", "matcher": "Shell"}, {}, []),
        ("cursor", {"event": "preToolUse"}, {}, ["warning gate-narrowed"]),
        ("cursor", {}, {"matcher": "git "}, ["warning gate-narrowed"]),
        ("cursor", {"matcher": r"\bgit\s+push"}, {"matcher": "git|rm"}, []),
        ("copilot", {"matcher": "bash"}, {"event": "PreToolUse", "matcher": "Bash"}, []),
        ("copilot", {}, {"matcher": "bash"}, ["warning gate-narrowed"]),
    ],
)
def test_each_host_has_its_own_names_for_the_same_calls(repo, host, before, after, expected):
    code = 'grep -q sudo && { echo "Not as root" >&2; exit 2; }\nexit 0'
    add_hook(repo, "sh", code, host, **before)
    repo.commit()
    add_hook(repo, "sh", code, host, **after)

    assert losses(repo) == expected


def test_a_host_that_loses_a_gate_is_named(repo):
    for host in ("claude-code", "cursor"):
        add_hook(repo, "sh", SHELL_GUARD, host)
    repo.commit()
    register(repo, "date", "cursor", event="stop")

    run = repo.run("--changed-since", "HEAD", "--fail-on", "warning")

    assert run.code == 1
    assert "Cursor no longer runs the gate hooks/h.sh" in run.out


def test_a_merge_is_not_blamed_for_what_the_other_side_removed(repo):
    judged(repo, {}, {})
    repo.git("checkout", "--quiet", "-b", "other")
    edit(repo, {SETTINGS: {}})
    repo.commit()
    repo.git("checkout", "--quiet", "main")
    repo.git("merge", "--no-ff", "--no-commit", "other")

    assert repo.loud("--staged") == []


def test_a_gate_that_is_registered_in_two_files_is_kept_when_both_commands_are_mended(repo):
    def register_in_both(in_project, in_plugin):
        register(repo, in_project, matcher="Bash")
        hooks = {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": in_plugin}]}]}
        repo.write(".claude-plugin/plugin.json", {"name": "kit", "hooks": hooks})

    repo.write("guard.sh", SHELL_GUARD)
    register_in_both("bash guard.sh", "bash ${CLAUDE_PLUGIN_ROOT}/guard.sh")
    base = repo.commit()
    register_in_both('bash "$CLAUDE_PROJECT_DIR/guard.sh"', 'bash "${CLAUDE_PLUGIN_ROOT}/guard.sh"')

    assert repo.loud("--select", "hook", "--changed-since", base) == []


@pytest.mark.parametrize("module", ["lib.js", "lib/index.js", "lib.json"])
def test_a_commit_may_not_delete_a_module_that_is_imported_without_its_suffix(repo, module):
    edit(repo, {"hooks/guard.js": "require('./lib')\n", f"hooks/{module}": "{}\n"})
    register(repo, 'node "$CLAUDE_PROJECT_DIR/hooks/guard.js"')
    repo.commit()
    repo.git("rm", "--quiet", f"hooks/{module}")

    assert [each["rule"] for each in repo.report("--staged")["findings"]] == ["hook/script-missing"]


def test_a_commit_is_judged_by_the_script_that_a_gate_falls_back_on(repo):
    guard = 'if [ -n "$STRICT" ]; then lib=strict.sh; else lib=plain.sh; fi\n. "$CLAUDE_PROJECT_DIR/hooks/$lib"\n'
    edit(repo, {"hooks/guard.sh": guard, "hooks/strict.sh": "exit 0\n", "hooks/plain.sh": "if true; then\n"})
    register(repo, 'bash "$CLAUDE_PROJECT_DIR/hooks/guard.sh"')
    repo.commit()
    repo.git("rm", "--quiet", "hooks/strict.sh")

    assert [each["rule"] for each in repo.report("--staged")["findings"]] == ["hook/script-syntax"]
