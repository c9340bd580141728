"""Rules that the built-in pack does not have, written on the general facts of skills, subagents and commands."""

from support import skill

REST = """
summary: A rule of the team's
level: error
help: Mend it.
blind_spots: [None is known.]
examples: {fails: [{files: {}}], passes: [{files: {}}]}
"""


def findings(folder, logic):
    folder.write(".wb-lint.yaml", "packs: [lint/team]\n")
    folder.write("lint/team/rule.yaml", logic + REST)
    found = folder.report("--select", "team")["findings"]
    return [(each["path"], each["line"], each["message"]) for each in found]


def test_each_skill_has_a_given_heading_and_at_most_500_lines(folder):
    folder.write("skills/good/SKILL.md", skill("good", body="## Usage\n" + "Sort.\n" * 495))
    folder.write("skills/long/SKILL.md", skill("long", body="## Usage\n" + "Sort.\n" * 496))
    folder.write("skills/bare/SKILL.md", skill("bare", body="# Bare\n\n```md\n## Usage\n```\n"))

    assert findings(
        folder,
        """
subject: skill
let:
  excess: lines[500]
assert: contains(headings[].text, 'Usage') && !excess
at: excess || headings[0]
cases: [{if: excess, message: "The skill has {length(lines)} lines"}]
message: The skill has no heading "Usage"
""",
    ) == [
        ("skills/bare/SKILL.md", 5, 'The skill has no heading "Usage"'),
        ("skills/long/SKILL.md", 501, "The skill has 501 lines"),
    ]


def test_working_references_have_their_state_and_place(folder):
    folder.write(".claude/skills/tidy/SKILL.md", skill(body="Été: read `references/order.md`.\nSee docs/style.md.\n"))
    folder.write(".claude/skills/tidy/references/order.md", "# Order\n[More](gone.md)\n")
    folder.write(".claude/agents/tidy.md", skill(body="Keep [the style](../../docs/style.md).\n"))
    folder.write("docs/style.md", "Sort.\n")

    assert findings(folder, "subject: definition\nforbid: references\nmessage: '{item.target} is {item.state}'") == [
        (".claude/agents/tidy.md", 5, "docs/style.md is present"),
        (".claude/skills/tidy/SKILL.md", 5, ".claude/skills/tidy/references/order.md is present"),
        (".claude/skills/tidy/SKILL.md", 6, "docs/style.md is present"),
        (".claude/skills/tidy/references/order.md", 2, ".claude/skills/tidy/references/gone.md is missing"),
    ]


def test_a_command_has_its_links(folder):
    folder.write(".claude/commands/tidy.md", "Sort.\n\nSee [the guide](http://example.com/guide).\n")

    logic = "subject: definition\nforbid: links[?starts_with(target, 'http:')]\nmessage: '{item.text} is not encrypted'"
    assert findings(folder, logic) == [(".claude/commands/tidy.md", 3, "the guide is not encrypted")]
