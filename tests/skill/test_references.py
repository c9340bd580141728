"""Which paths in a skill are references, and where they may lead."""

import pytest

from support import posix_only, skill

ENTRY = "skills/tidy/SKILL.md"

REFERENCES = [
    "See [the style](references/style.md#imports).",
    'See [the style](<references/house style.md> "Style").',
    "See [the style][style].\n\n[style]: style.md",
    "Create the report following [the guide](guide.md).",
    "If the file has groups, read references/groups.md.",
    "| Write tests | `references/tests.md` |",
    "詳細はreferences/style.mdを参照。",
    "Run `scripts/sort.py` on each file.",
    "- `scripts/sort.py`: sorts one file",
    "```bash\npython3 scripts/sort.py FILE\n```",
    "1. Sort:\n\n   ```sh\n   ./scripts/sort.sh FILE\n   ```",
    '```bash\nbash "${CLAUDE_SKILL_DIR}/bin/sort.sh"\n```',
    "Use `{baseDir}/templates/report.md`.",
    "Run `python ~/.claude/skills/tidy/sort.py`.",
    "Read `checklist.md` in this skill's folder.",
    "![The layout](assets/layout.png)",
    "See [the other skill](../sort/SKILL.md).",
    "- What may have changed: [the sources](references/sources.md)",
    "Write the page based on `references/page.html`.",
    "Copy `assets/page.html` and fill it in.",
    "Run `scripts/sort.py` on the project.",
    "Run `scripts/check_order.py` last.",
    "Run `${CLAUDE_SKILL_DIR}/scripts/sort` on each file.",
    '```bash\nexport SORT="$CODEX_HOME/skills/tidy/scripts/sort.sh"\n```',
    "```bash\npython /path/to/tidy/scripts/sort.py\n```",
    "## Examples\n\n- [A sorted file](examples/sorted.md)",
    "Moved to `references/details.md` to keep this page short.",
    "- `scripts/sort.py`: sorts one file\n\nFirst run `pip install isort`.",
    "Use the `scripts/sort.py` script.\n\n```python\nimport os\n```",
]
NOT_REFERENCES = [
    "See [the style](https://example.com/style.md), [below](#style) and [the site](www.example.com/a.html).",
    "Write `[the style](references/style.md)` in the page.",
    "```markdown\n```bash\nls\n```\nSee [the style](references/style.md).\n```",
    "Like so:\n\n    See [the style](references/style.md).",
    "<!-- See [the style](references/style.md). -->",
    "<example>\nSee [the style](references/style.md).\n</example>",
    "Give each topic a page, e.g. `references/imports.md`.",
    "Read `references/<topic>.md`, references/{topic}.md or [it](references/TOPIC_NAME.md).",
    "Read `references/local.md` if it exists.",
    "Save the list to `scripts/list.json`. Later, read `scripts/list.json`.",
    "Run `scripts/sort.sh` in the user's repository.",
    "```bash\n./scripts/test.sh\n```",
    "```bash\ngit clone https://example.com/lib.git\npython scripts/convert.py\n```",
    "Read `references/colours.md` in the house-style skill.",
    "## Output format\n\n- [Decision 1](decisions/0001.md)",
    "Cite code as in [the handler](src/api/handler.ts), and call handlers[0](event.id).",
    "Keep state in `${CLAUDE_SKILL_DIR}/state.json`.",
    "Read README.md, docs/setup.md and package.json.",
    "A skill may bundle `references/api.md`.",
    "Do not use `scripts/old.py`.",
    "Check whether `assets/logo.png` is used.",
    "Translations are in `resources/lang/en.json`.",
    "Write a script `scripts/repro.py`.\n\n```bash\npython scripts/repro.py\n```",
    "Leave that to the\n`house-style` skill (see its\n`references/colours.md`).",
    "See `house-style` \u2192 `references/colours.md`.",
    "Clone the firmware first.\n\n- `scripts/flash.py`: writes it to the board",
    "Read https://example.com/skills/tidy/references/style.md.",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_way_of_sending_the_agent_to_a_file_is_followed_and_nothing_else(folder, line_end):
    for number, body in enumerate([*REFERENCES, *NOT_REFERENCES]):
        folder.write(f"{number}/{ENTRY}", skill(body=f"{body}\n").replace("\n", line_end))

    findings = folder.report("--select", "skill")["findings"]

    bodies = [[*REFERENCES, *NOT_REFERENCES][int(each["path"].partition("/")[0])] for each in findings]
    assert sorted(bodies) == sorted(REFERENCES)
    assert {each["rule"] for each in findings} == {"skill/reference-missing"}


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
    ("target", "loud"), [("../../shared.md", []), ("../../../outer.md", ["reference-not-installed"])]
)
def test_a_plugin_is_installed_from_its_root(folder, target, loud):
    folder.write("kit/.claude-plugin/plugin.json", {"name": "kit"})
    folder.write(f"kit/{ENTRY}", skill(body=f"See [the style]({target}).\n"))
    folder.write("kit/shared.md", "Sort.\n")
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
