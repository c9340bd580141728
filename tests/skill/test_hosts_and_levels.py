"""A finding names the hosts that object, and its level follows from the hosts that the file is for."""

import pytest

from support import posix_only, skill

BOM = "\ufeff" + skill()
COLON = skill(description="Use when: imports are untidy")


def levels(repo, rule):
    return [each["level"] for each in repo.report("--select", "skill")["findings"] if each["rule"] == f"skill/{rule}"]


@pytest.mark.parametrize(
    ("place", "level"),
    [
        (".codex/skills", "error"),
        ("web/.codex/skills", "error"),
        (".agents/skills", "note"),
        ("skills", "note"),
        (".claude/skills", "note"),
        (".cursor/skills", "note"),
    ],
)
def test_the_folder_decides_the_level(folder, place, level):
    folder.write(f"{place}/tidy/SKILL.md", BOM)

    (finding,) = folder.report("--select", "skill")["findings"]

    assert finding["level"] == level
    assert "Codex does not load it" in finding["message"]


@pytest.mark.parametrize(
    ("manifests", "level"),
    [
        ([".claude-plugin/plugin.json"], "note"),
        ([".github/plugin/plugin.json"], "error"),
        (["plugin.json"], "error"),
        ([".claude-plugin/plugin.json", ".plugin/plugin.json"], "warning"),
    ],
)
def test_a_plugins_manifests_decide_the_level(folder, manifests, level):
    for manifest in manifests:
        folder.write(f"kit/{manifest}", {"name": "kit"})
    folder.write("kit/skills/tidy/SKILL.md", COLON)

    assert levels(folder, "value-unquoted") == [level]


@pytest.mark.parametrize(
    ("place", "signs", "level"),
    [
        ("skills", [".codex/config.toml"], "error"),
        (".agents/skills", [".codex/config.toml"], "error"),
        (".agents/skills", [".codex/config.toml", "GEMINI.md"], "warning"),
        (".agents/skills", ["CLAUDE.md"], "note"),
        ("skills", ["GEMINI.md"], "note"),
        (".kit/skills", [".codex/config.toml"], "note"),
        ("tests/input", [".codex/config.toml"], "note"),
        ("skills/.trial", [".codex/config.toml"], "error"),
    ],
)
def test_a_skill_in_a_shared_place_is_judged_for_the_hosts_in_use(folder, place, signs, level):
    folder.write(f"{place}/tidy/SKILL.md", BOM)
    for sign in signs:
        folder.write(sign, "")

    assert levels(folder, "byte-order-mark") == [level]


def test_with_no_host_in_use_a_skill_that_none_would_load_is_an_error(folder):
    folder.write("skills/tidy/SKILL.md", "Sort the imports.\n")

    assert levels(folder, "frontmatter-missing") == ["error"]


def test_a_host_in_use_counts_for_another_hosts_folder_that_it_reads(folder):
    folder.write(".claude/skills/tidy/SKILL.md", COLON)
    assert levels(folder, "value-unquoted") == ["note"]

    folder.write(".github/copilot-instructions.md", "Be brief.\n")
    assert levels(folder, "value-unquoted") == ["warning"]


@pytest.mark.parametrize("listing", [{"agents": ["./team/tidy.md"]}, {"commands": "./team"}])
def test_a_subagent_or_command_that_a_manifest_lists_in_another_folder_is_read(folder, listing):
    folder.write(".claude-plugin/plugin.json", {"name": "kit", **listing})
    folder.write("team/tidy.md", "---\nname: tidy\ndescription: Tidies.\nOften.\n---\n")

    assert levels(folder, "frontmatter-syntax") == ["warning"]


def test_a_configured_host_counts_only_where_it_would_read_the_skill(folder):
    folder.write(".claude/skills/tidy/SKILL.md", COLON)
    folder.write(".gemini/skills/tidy/SKILL.md", COLON)
    folder.write(".wb-lint.yaml", "hosts: [copilot]\n")

    assert sorted(levels(folder, "value-unquoted")) == ["note", "warning"]


@pytest.mark.parametrize("root", ["tests/input", "pkg/testdata/one", ".kit/starter"])
def test_a_project_among_tests_or_in_another_tools_folder_is_for_no_host_unless_it_is_named(folder, root):
    folder.write(f"{root}/.claude/skills/tidy/SKILL.md", "Sort.\n")
    folder.write(f"{root}/.claude/agents/tidy.md", "Sort.\n")
    folder.write(f"{root}/.claude-plugin/plugin.json", "{")
    folder.write(f"{root}/.codex/config.toml", "")
    folder.write(".agents/skills/tidy/SKILL.md", BOM)

    assert folder.loud("--select", "skill") == []
    assert len(folder.loud("--select", "skill", root)) == 3


def test_a_page_of_notes_at_a_projects_root_is_no_skill(folder):
    folder.write("SKILL.md", "# How we work\n")
    assert levels(folder, "frontmatter-missing") == ["error"]

    folder.write("CLAUDE.md", "Read SKILL.md.\n")
    assert levels(folder, "frontmatter-missing") == ["note"]


@posix_only
def test_a_link_adds_its_host_and_no_second_finding(folder):
    folder.write(".claude/skills/tidy/SKILL.md", BOM)
    (folder.root / ".codex/skills").mkdir(parents=True)
    (folder.root / ".codex/skills/tidy").symlink_to("../../.claude/skills/tidy")

    assert folder.loud("--select", "skill") == ["skill/byte-order-mark"]


@posix_only
def test_an_entry_file_that_links_to_nothing_is_one_finding(repo):
    (repo.root / ".gemini/skills/tidy").mkdir(parents=True)
    (repo.root / ".gemini/skills/tidy/SKILL.md").symlink_to("../../../skills/tidy/SKILL.md")
    repo.write("skills/sort/SKILL.md", skill("sort"))

    report = repo.report("--select", "skill")

    assert [each["rule"] for each in report["findings"]] == ["skill/link-broken"]
    assert not report["not_run"]


@pytest.mark.parametrize(
    "copy",
    [
        "template",
        ".claude/skills/_template",
        "docs/ja-JP/skills/tidy",
        "templates/new",
        "skills/tidy/examples/starter",
        ".claude/skills/archive/old",
    ],
)
def test_a_copy_that_no_host_loads_gets_only_notes(folder, copy):
    folder.write("skills/tidy/SKILL.md", skill())
    folder.write(f"{copy}/SKILL.md", "See [the order](references/order.md).\n")

    assert [each["level"] for each in folder.report("--select", "skill")["findings"]] == ["note"]


def test_a_plugin_that_only_a_marketplace_declares_has_its_subagents_read(folder):
    entry = {"name": "kit", "source": "./plugins/kit"}
    folder.write(".claude-plugin/marketplace.json", {"name": "shop", "owner": {"name": "Acme"}, "plugins": [entry]})
    for plugin in ("kit", "unlisted"):
        folder.write(f"plugins/{plugin}/agents/tidy.md", "---\nname: tidy\ndescription: Tidies.\nOften.\n---\n")

    (finding,) = folder.report("--select", "skill")["findings"]

    assert (finding["path"], finding["level"]) == ("plugins/kit/agents/tidy.md", "warning")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("", "frontmatter-missing"),
        ("\n" + skill(), "frontmatter-missing"),
        ("```markdown\n" + skill() + "```\n", "frontmatter-missing"),
        ("---\nname: tidy\ndescription: Tidies.\n", "frontmatter-syntax"),
        (skill().encode("utf-16"), "frontmatter-syntax"),
        (skill(description='""'), "description-missing"),
        (skill(description="[to be written]"), "value-type"),
        (skill().replace("description", "Description"), "description-missing"),
        (skill(description="Sorts imports such as:"), "value-unquoted"),
    ],
)
def test_one_cause_gives_one_error(folder, text, rule):
    folder.write(".claude/skills/tidy/SKILL.md", text)

    findings = folder.report("--select", "skill")["findings"]

    assert [(each["rule"], each["level"]) for each in findings] == [(f"skill/{rule}", "error")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (skill().replace("\n", "\r"), "carriage return"),
        (skill().replace(": ", ":\u00a0", 1), "no-break space"),
        (skill(description="Tidies.\nmetadata:\n\tteam: web"), "not tabs"),
    ],
)
def test_a_cause_that_cannot_be_seen_is_named(folder, text, cause):
    folder.write("skills/tidy/SKILL.md", text)

    (finding,) = folder.report("--select", "skill")["findings"]

    assert cause in finding["message"]


def test_a_page_beside_subagents_needs_no_name(folder):
    folder.write(".claude/agents/README.md", "---\ntitle: Our subagents\n---\n")

    assert folder.report("--select", "skill")["findings"] == []


def test_a_copied_skill_that_kept_its_name_is_one_finding_under_strict(folder):
    folder.write("skills/tidy/SKILL.md", skill())
    folder.write("skills/neat/SKILL.md", skill(description="Tidies styles."))

    (finding,) = folder.report("--select", "skill", "--policy", "strict")["findings"]

    assert (finding["rule"], finding["path"]) == ("skill/name-taken", "skills/neat/SKILL.md")


def test_other_fields_are_still_judged_beside_an_unquoted_colon(folder):
    folder.write(".claude/skills/tidy/SKILL.md", COLON.replace("\n---\n", "\nallowed_tools: Read\n---\n"))

    report = folder.report("--select", "skill")

    assert [(each["rule"], each["line"]) for each in report["findings"] if each["level"] != "note"] == [
        ("skill/key-misspelt", 4)
    ]
    assert not report["not_run"]


@pytest.mark.parametrize(("kept_together", "is_note"), [(0, False), (2, True)])
def test_a_stray_skill_beside_a_skills_folder_is_for_no_host(folder, kept_together, is_note):
    folder.write("notes/tidy/SKILL.md", "# Tidy\n\nSort the imports.\n")
    for name in ["one", "two"][:kept_together]:
        folder.write(f"skills/{name}/SKILL.md", skill(name=name))

    found = {each["level"] for each in folder.report("--select", "skill")["findings"]}

    assert (found == {"note"}) == is_note
