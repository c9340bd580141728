"""`--staged` judges only what a change can affect, and must find what the more thorough `--changed-since` finds."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import PROJECT, Repo, fake_token, skill

MENDED, FAULTY = PROJECT / "examples/mended", PROJECT / "examples/faulty"
FILES = sorted(path.relative_to(MENDED) for path in MENDED.rglob("*") if path.is_file() and path.suffix != ".pyc")
EDITS = {
    "delete": lambda file, name: file.unlink(),
    "empty": lambda file, name: file.write_text(""),
    "append": lambda file, name: file.write_bytes(file.read_bytes() + b"\n# more\n"),
    "cut": lambda file, name: file.write_bytes(file.read_bytes()[:-40]),
    "rename": lambda file, name: file.rename(file.with_name(f"old-{file.name}")),
    "break": lambda file, name: (FAULTY / name).exists() and shutil.copyfile(FAULTY / name, file),
}


def loud(report):
    return [each for each in report["findings"] if each["level"] != "note"]


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(FILES), st.sampled_from(sorted(EDITS)), min_size=1, max_size=3))
def test_on_any_edit_of_a_sound_harness(edits):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(MENDED, root := Path(folder, "examples/mended"))
        repo = Repo(folder).init()
        repo.commit()
        for name, edit in edits.items():
            EDITS[edit](root / name, name)
        repo.git("add", "--all")

        assert loud(repo.report("--staged")) == loud(repo.report("--changed-since", "HEAD"))


WORDY = "skills/tidy/SKILL.md", skill(description="Tidies. " * 200)
TWINS = ".claude/skills/tidy/SKILL.md", ".claude/skills/copy/SKILL.md"
HOOK = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": 'sh "$CLAUDE_PROJECT_DIR/ring.sh"'}]}]}}


@pytest.mark.parametrize(
    ("before", "change"),
    [
        (dict([WORDY]), {".github/copilot-instructions.md": "Be brief.\n"}),
        ({"kit/agents/a.md": "---\nname: [\n---\n"}, {"kit/.claude-plugin/plugin.json": {"name": "kit"}}),
        ({"skills/tidy/notes.md": fake_token()}, {"skills/tidy/SKILL.md": skill()}),
        ({".claude/settings.json": HOOK, "ring.sh": "", "lib.sh": f"T={fake_token()}"}, {"ring.sh": ". ./lib.sh\n"}),
        (dict.fromkeys(TWINS, skill()), {TWINS[0]: skill(body="Differs.\n")}),
    ],
    ids=[
        "a host comes into use",
        "a folder becomes a plugin",
        "a folder becomes a skill",
        "a hook loads a file",
        "twins part",
    ],
)
def test_a_merge_gate_finds_what_a_change_brings_to_an_unchanged_file(repo, before, change):
    for path, content in before.items():
        repo.write(path, content)
    repo.commit()
    old = loud(repo.report("--allow-empty"))
    for path, content in change.items():
        repo.write(path, content)

    brought = [each for each in loud(repo.report()) if each not in old]

    assert {each["path"] for each in brought} - change.keys()
    assert loud(repo.report("--changed-since", "HEAD")) == brought


GATE = 'grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0\n'
WITH_A_HOOK = (
    "---\nname: tidy\ndescription: Tidies.\nhooks:\n  Stop:\n    - hooks: [{type: command, command: %s}]\n---\n"
)
AGENT = "---\nname: helper\ndescription: Helps.\ntools: %s\n---\n"


@pytest.mark.parametrize(
    ("before", "path", "text", "rule"),
    [
        ({TWINS[0]: skill()}, TWINS[0], WITH_A_HOOK % "sh $CLAUDE_PROJECT_DIR/gone.sh", "hook/script-missing"),
        ({TWINS[1]: skill("copy")}, TWINS[0], WITH_A_HOOK % "sh $CLAUDE_PROJECT_DIR/gone.sh", "hook/script-missing"),
        (
            {
                ".claude-plugin/plugin.json": {"name": "kit"},
                ".mcp.json": {"mcpServers": {"docs": {"command": "docs-server"}}},
                "agents/helper.md": AGENT % "Read",
            },
            "agents/helper.md",
            AGENT % "mcp__docs__find",
            "mcp/tool-name-wrong",
        ),
        (
            {".claude/hooks/guard.sh": f"jq -r .tool_input.command | {GATE}", "CLAUDE.md": "Be brief.\n"},
            "CLAUDE.md",
            "guard.sh stops sudo.\n",
            "hook/gate-not-registered",
        ),
    ],
    ids=["frontmatter registers a hook", "a new skill does", "frontmatter names a tool", "a page tells of a script"],
)
def test_an_edit_of_markdown_reaches_hooks_and_servers_where_it_can(repo, before, path, text, rule):
    for each, content in before.items():
        repo.write(each, content)
    repo.commit()
    old = loud(repo.report())
    repo.write(path, text)

    brought = [each for each in loud(repo.report()) if each not in old]

    assert rule in [each["rule"] for each in brought]
    assert loud(repo.report("--changed-since", "HEAD")) == brought


def test_a_gate_is_judged_again_when_another_file_stops_registering_its_script(repo):
    repo.write("guard.sh", f"jq -r .prompt | {GATE}")
    for event in ("preToolUse", "userPromptSubmitted"):
        hooks = {event: [{"type": "command", "bash": "sh guard.sh"}]}
        repo.write(f".github/hooks/{event}.json", {"version": 1, "hooks": hooks})
    repo.commit()
    repo.git("rm", "--quiet", ".github/hooks/userPromptSubmitted.json")

    assert repo.loud("--staged") == repo.loud("--changed-since", "HEAD") != []


@pytest.mark.parametrize("option", [["--staged"], ["--changed-since", "HEAD"]])
def test_a_symlink_that_now_leads_elsewhere_is_no_mere_edit(repo, option):
    repo.write("v1/SKILL.md", skill(name="v1"))
    (repo.root / ".claude/skills").mkdir(parents=True)
    (link := repo.root / ".claude/skills/v1").symlink_to("../../v1")
    repo.commit()
    link.unlink()
    link.symlink_to("../../v2")
    repo.git("add", "--all")

    assert repo.loud(*option) == ["skill/link-broken"]


def test_each_file_of_a_long_index_is_read_under_its_own_name(repo):
    names = [f"{mark}{number}.md" for number in range(300) for mark in ("a", "a\t", "é", "a-b/")]
    leaking = {f".claude/notes/{name}" for name in names[::97]}
    for path in (f".claude/notes/{name}" for name in names):
        repo.write(path, fake_token() if path in leaking else path)
    repo.git("add", "--all")

    findings = repo.report("--staged", "--select", "privacy/credential")["findings"]

    reported = {place["path"] for each in findings for place in (each, *each["related"])}
    assert reported == {path.replace("\t", "\\t") for path in leaking}
