"""Which paths in a skill are references, and where they may lead."""

import pytest

from support import posix_only, skill

ENTRY = "skills/tidy/SKILL.md"

LEVELS = {
    "error": [
        '```bash\nbash "${CLAUDE_SKILL_DIR}/bin/sort.sh"\n```',
        "Run `python ~/.claude/skills/tidy/sort.py`.",
        '```bash\nexport SORT="$CODEX_HOME/skills/tidy/scripts/sort.sh"\n```',
    ],
    "warning": [
        "See [the style](references/style.md#imports).",
        'See [the style](<references/house style.md> "Style").',
        "See [the style][style].\n\n[style]: style.md",
        "| Write tests | `references/tests.md` |",
        "詳細はreferences/style.mdを参照。",
        "Lisez `references/style.md` avant de trier.",
        "- `scripts/sort.py`: sorts one file",
        "```bash\npython3 scripts/sort.py FILE\n```",
        "1. Sort:\n\n   ```sh\n   ./scripts/sort.sh FILE\n   ```",
        "1. Sort.\n\n    See [the style](style.md).",
        "Use `{baseDir}/templates/report.md`.",
        "![The layout](assets/layout.png)",
        "See [the other skill](../sort/SKILL.md).",
        "Run `${CLAUDE_SKILL_DIR}/scripts/sort` on each file.",
        "```markdown\n[The style](style.md)\n```\nSee [the style](style.md).",
    ],
    "note": [
        "Copy `assets/page.html` and fill it in.",
        "Read `resources/playbook.md`.",
        "Keep state in `${CLAUDE_SKILL_DIR}/state.json`.",
        "Each new SKILL.md is short. " * 8 + "Its `references/tax.md` holds the rates.",
    ],
    None: [
        "See [the style](https://example.com/style.md), [below](#style) and [the site](www.example.com/a.html).",
        "Write `[the style](references/style.md)` in the page.",
        "```markdown\n```bash\nls\n```\nSee [the style](references/style.md).\n```",
        "Like so:\n\n    See [the style](references/style.md).",
        "<!-- See [the style](references/style.md). -->",
        "<example>\nSee [the style](references/style.md).\n</example>",
        "Read `references/<topic>.md`, references/{topic}.md or [it](references/TOPIC_NAME.md).",
        "```bash\nls > scripts/list.txt\n# python scripts/old.py\n```",
        "```\nscripts/sort.py    sorts one file\n```",
        "Call handlers[0](event.id).",
        "Read README.md, docs/setup.md and package.json.",
        "Read https://example.com/skills/tidy/references/style.md.",
    ],
}


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_the_way_in_which_a_missing_file_is_named_gives_the_level(folder, start, line_end):
    expected = [(body, level) for level, bodies in LEVELS.items() for body in bodies]
    for number, (body, _) in enumerate(expected):
        folder.write(f"{number}/{ENTRY}", start + skill(body=f"{body}\n").replace("\n", line_end))
        folder.write(f"{number}/skills/tidy/references/order.md", "Sort.\n")
        folder.write(f"{number}/skills/tidy/scripts/check.sh", "true\n")

    findings = folder.report("--select", "skill/reference-missing")["findings"]

    found = [(expected[int(each["path"].partition("/")[0])][0], each["level"]) for each in findings]
    assert sorted(found) == sorted(each for each in expected if each[1])


@pytest.mark.parametrize(
    "target", ["references/r%C3%A8gle%20un.md", "<references/règle un.md>", "./references/../references/règle un.md"]
)
def test_a_link_may_spell_a_file_in_any_valid_way(folder, target):
    folder.write(ENTRY, skill(body=f"Voilà [la règle]({target}).\n"))
    folder.write("skills/tidy/references/règle un.md", "Triez.\n")

    assert folder.loud("--select", "skill") == []


def test_links_are_followed_through_a_cycle_and_placed_where_they_are_written(folder):
    folder.write(ENTRY, skill(body="See first.md.\n"))
    folder.write("skills/tidy/first.md", "See [more](deep/second.md).\n")
    folder.write("skills/tidy/deep/second.md", "[Back](../first.md)\n\nÉté: [on](third.md), [again](third.md)\n")
    folder.write("skills/tidy/unused.md", "[Nobody comes here](gone.md)\n")

    (finding,) = folder.report("--select", "skill")["findings"]

    assert (finding["path"], finding["line"], finding["column"]) == ("skills/tidy/deep/second.md", 3, 11)


def test_a_reference_that_git_ignores_is_missing_for_everyone_else(repo):
    repo.write(".gitignore", "references/\n")
    repo.write(ENTRY, skill(body="See [the style](references/style.md).\n"))
    repo.write("skills/tidy/references/style.md", "Sort.\n")

    (finding,) = repo.report("--select", "skill")["findings"]

    assert "git ignores" in finding["message"]


@pytest.mark.parametrize(
    ("target", "loud"), [("../../style.md", []), ("../../../outer.md", ["reference-not-installed"])]
)
def test_a_plugin_is_installed_from_its_root(folder, target, loud):
    folder.write("kit/.claude-plugin/plugin.json", {"name": "kit"})
    folder.write(f"kit/{ENTRY}", skill(body=f"See [the style]({target}).\n"))
    folder.write("kit/style.md", "Sort.\n")
    folder.write("outer.md", "Sort.\n")

    assert folder.loud("--select", "skill") == [f"skill/{rule}" for rule in loud]


def test_a_command_may_name_only_what_its_plugin_ships(folder):
    folder.write(".claude-plugin/plugin.json", {"name": "kit"})
    folder.write("commands/tidy.md", "Run `${CLAUDE_PLUGIN_ROOT}/scripts/sort.sh`, then `scripts/own.sh`.\n")
    assert folder.loud("--select", "skill") == ["skill/reference-missing"]

    folder.write("scripts/sort.sh", "sort\n")
    assert folder.loud("--select", "skill") == []


@posix_only
def test_a_link_that_leads_nowhere_is_missing_and_not_misspelt(repo):
    repo.write("skills/tidy/SKILL.md", skill(body="Read references/order.md.\n"))
    (repo.root / "skills/tidy/references").mkdir()
    (repo.root / "skills/tidy/references/order.md").symlink_to("gone.md")
    repo.commit()

    assert [each["rule"] for each in repo.report("--select", "skill")["findings"]] == ["skill/reference-missing"]


def test_the_copies_of_a_skill_for_several_hosts_have_one_finding(folder):
    for host in (".agents", ".claude"):
        folder.write(f"{host}/skills/tidy/SKILL.md", skill(body="Keep [the order](order.md).\n"))

    (finding,) = folder.report("--select", "skill/reference-missing")["findings"]

    assert finding["message"] == "tidy/SKILL.md sends the agent to files that are not there (2 places)"
