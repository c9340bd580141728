"""What --fix repairs in a skill, and which skills a change brings into a run."""

import pytest
import yaml

from support import skill

ENTRY = ".github/skills/tidy/SKILL.md"


@pytest.mark.parametrize(
    "text", ["Use when: asked", "Say: \"tidy\" or 'neat'", "Paths: C:\\src", "Été: trié", "@team: sorts"]
)
def test_quoting_keeps_the_text_and_the_line_ends(folder, text):
    before = skill(description=f"{text}\nargument-hint: [file] [style]").replace("\n", "\r\n")
    folder.write(ENTRY, before)

    assert folder.run("--fix").code == 0

    after = folder.read(ENTRY)
    assert yaml.safe_load(after.split("---")[1]) == {
        "name": "tidy",
        "description": text,
        "argument-hint": "[file] [style]",
    }
    assert after.count("\r\n") == before.count("\r\n")


def test_a_value_with_two_readings_is_left_alone(folder):
    before = skill(description="Use when: asked # or not")
    folder.write(ENTRY, before)

    assert folder.run("--fix").code == 1
    assert folder.read(ENTRY) == before


def test_a_mark_and_every_misspelling_are_mended(folder):
    body = "Voilà: read {0}, then [again](./{1}#top), then {0}.\n"
    folder.write("skills/tidy/SKILL.md", "\ufeff" + skill(body=body.format("ORDER.md", "Guides/Style.md")))
    folder.write("skills/tidy/order.md", "Sort.\n")
    folder.write("skills/tidy/guides/style.md", "Sort.\n")
    folder.write(".codex/config.toml", "")

    folder.run("--fix")

    assert folder.read("skills/tidy/SKILL.md") == skill(body=body.format("order.md", "guides/style.md"))


def test_a_path_for_windows_beside_the_portable_one_is_left_alone(folder):
    before = skill(body="Run `scripts/sort.py`, or on Windows `scripts\\sort.py`.\n")
    folder.write(ENTRY, before)
    folder.write(".github/skills/tidy/scripts/sort.py", "print()\n")

    folder.run("--fix", "--policy", "strict")

    assert folder.read(ENTRY) == before


@pytest.fixture
def collection(repo):
    for name in ("one", "two", "three"):
        repo.write(f".claude/skills/{name}/SKILL.md", skill(name, body=f"See [it](../../../docs/{name}.md).\n"))
        repo.write(f"docs/{name}.md", "Sort.\n")
    repo.commit()
    return repo


def staged(repo):
    repo.git("add", "--all")
    report = repo.report("--staged", "--select", "skill")
    return {each["path"].split("/")[2] for each in report["subjects"]}, [each["rule"] for each in report["findings"]]


def test_an_edited_or_added_skill_is_judged_alone(collection):
    collection.write(".claude/skills/one/SKILL.md", skill("one"))
    collection.write(".claude/skills/four/SKILL.md", skill("four"))

    assert staged(collection) == ({"one", "four"}, [])


def test_a_deleted_file_brings_in_the_skill_that_links_to_it(collection):
    (collection.root / "docs/two.md").unlink()

    assert staged(collection) == ({"two"}, ["skill/reference-missing"])


def test_a_new_name_brings_in_the_skill_that_has_it(collection):
    collection.write(".claude/skills/one/SKILL.md", skill("three"))

    assert staged(collection) == ({"one", "three"}, ["skill/name-taken"])


def test_an_edited_skill_brings_in_the_subagent_that_preloads_it(collection):
    collection.write(".claude/agents/tidy.md", skill(description="Tidies.\nskills: [one]"))
    collection.commit()
    collection.write(".claude/skills/one/SKILL.md", skill("one", "Orders.\ndisable-model-invocation: true"))

    assert staged(collection) == ({"one", "tidy.md"}, ["skill/preload-refused"])


def test_an_edited_plugin_brings_in_the_marketplace_that_states_its_version(repo):
    entry = {"name": "kit", "source": "./kit", "version": "1.1.0"}
    repo.write(".claude-plugin/marketplace.json", {"name": "shop", "owner": {"name": "Acme"}, "plugins": [entry]})
    repo.write("kit/.claude-plugin/plugin.json", {"name": "kit", "version": "1.1.0"})
    repo.commit()
    repo.write("kit/.claude-plugin/plugin.json", {"name": "kit", "version": "1.0.0"})

    assert repo.loud("--changed-since", "HEAD", "--select", "skill") == ["skill/version-not-served"]


def test_code_that_an_argument_would_rewrite_is_mended(folder):
    body = "Add up $ARGUMENTS:\n\n```sh\nadd() {{\n  awk '{{ n += {} }}' \"{}\"\n}}\n```\n"
    folder.write(".claude/commands/add.md", body.format("$1", "$2"))

    folder.run("--fix")

    assert folder.read(".claude/commands/add.md") == body.format("$(1)", "${2}")


def test_a_moved_plugin_brings_in_its_marketplace(repo):
    entry = {"name": "kit", "source": "./kit"}
    repo.write(".claude-plugin/marketplace.json", {"name": "shop", "owner": {"name": "Acme"}, "plugins": [entry]})
    repo.write("kit/skills/tidy/SKILL.md", skill())
    repo.commit()
    repo.git("mv", "kit", "tools")

    assert repo.loud("--staged", "--select", "skill") == ["skill/manifest-path-missing"]


MARKETPLACE = ".claude-plugin/marketplace.json"
SHOP = {"name": "shop", "owner": {"name": "Acme"}, "plugins": []}
OUTWARD = {"kit/skills/tidy/SKILL.md": skill(body="See [it](../../order.md).\n"), "kit/order.md": "Sort.\n"}
INDIRECT = {
    "a script of the project is deleted": (
        {".claude/skills/tidy/SKILL.md": skill(body="See [it](tools/sort.sh).\n"), "tools/sort.sh": "sort\n"},
        {"tools/sort.sh": None},
    ),
    "a host's copy is deleted": (
        {
            ".wb-lint.yaml": "hosts: [claude-code, codex]\n",
            ".agents/skills/tidy/SKILL.md": skill(),
            ".claude/skills/tidy/SKILL.md": skill(),
        },
        {".claude/skills/tidy/SKILL.md": None},
    ),
    "a page is no longer named": (
        {".claude/agents/tidy.md": skill(body="Read order.md.\n"), ".claude/agents/order.md": "Sort.\n"},
        {".claude/agents/tidy.md": skill()},
    ),
    "a plugin leaves the marketplace": (
        {**OUTWARD, MARKETPLACE: SHOP | {"plugins": [{"name": "kit", "source": "./kit"}]}},
        {MARKETPLACE: SHOP},
    ),
    "the repository is no longer installed whole": (
        {**OUTWARD, "README.md": "git clone https://example.com/tools.git ~/.claude\n"},
        {"README.md": "Copy a skill.\n"},
    ),
}


@pytest.mark.parametrize("name", INDIRECT)
def test_a_change_is_blamed_for_the_fault_that_it_brings_to_a_file_that_it_leaves_alone(repo, name):
    before, change = INDIRECT[name]
    for path, content in before.items():
        repo.write(path, content)
    repo.commit()
    assert repo.loud("--select", "skill") == []
    for path, content in change.items():
        repo.git("rm", path) if content is None else repo.write(path, content)

    assert repo.loud("--select", "skill", "--changed-since", "HEAD") == repo.loud("--select", "skill") != []
