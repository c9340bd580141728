"""A change to another file is held against the instructions that rest on it."""

import pytest

RULE = "---\npaths: [db/*.sql]\n---\nNever edit a migration.\n"


@pytest.mark.parametrize("option", [["--staged"], ["--changed-since", "HEAD"]])
@pytest.mark.parametrize(
    ("path", "text", "removed", "rule"),
    [
        ("CLAUDE.md", "@docs/style.md\n", "docs/style.md", "import-missing"),
        ("AGENTS.md", "See [the style](docs/style.md).\n", "docs/style.md", "link-missing"),
        ("AGENTS.md", "Use `src/dates.ts`.\n", "src/dates.ts", "path-stale"),
        (".claude/rules/db.md", RULE, "db/001.sql", "glob-matches-nothing"),
    ],
)
def test_deleting_a_file_is_found_in_the_file_that_names_it(repo, option, path, text, removed, rule):
    repo.write(path, text)
    repo.write(removed, "Text.\n")
    repo.commit()
    assert repo.loud() == []

    repo.git("rm", "--quiet", removed)

    assert repo.loud(*option) == [f"instruction/{rule}"]


def test_a_moved_file_is_named_as_the_likely_one(repo):
    repo.write("CLAUDE.md", "@docs/index.md\n")
    repo.write("docs/index.md", "@style.md\n")
    repo.write("docs/style.md", "No star imports.\n")
    repo.commit()

    repo.git("mv", "docs/style.md", "docs/code.md")

    [finding] = repo.report("--staged")["findings"]
    assert (finding["path"], finding["level"]) == ("docs/index.md", "error")
    assert "It may mean docs/code.md" in finding["message"]


def test_a_new_import_brings_in_the_faults_of_its_file(repo):
    repo.write("CLAUDE.md", "Be brief.\n")
    repo.write("docs/index.md", "@style.md\n")
    repo.commit()

    repo.write("CLAUDE.md", "@docs/index.md\n")
    repo.git("add", ".")

    assert repo.loud("--staged") == ["instruction/import-missing"]


@pytest.mark.parametrize(
    ("path", "text"), [("AGENTS.md", "x" * 30), (".codex/config.toml", "project_doc_max_bytes = 25\n")]
)
def test_an_edit_that_uses_up_the_budget_is_found_in_the_file_below(repo, path, text):
    repo.write(".codex/config.toml", "project_doc_max_bytes = 40\n")
    repo.write("AGENTS.md", "x" * 20)
    repo.write("api/AGENTS.md", "x" * 20)
    repo.commit()

    repo.write(path, text)
    repo.git("add", ".")

    assert [(each["rule"], each["path"]) for each in repo.report("--staged")["findings"]] == [
        ("instruction/text-cut", "api/AGENTS.md")
    ]


def test_an_old_fault_does_not_stop_a_commit(repo):
    repo.write("CLAUDE.md", "@docs/style.md\n")
    repo.commit()

    repo.write("CLAUDE.md", "Be brief.\n\n@docs/style.md\n")
    repo.write("new.txt", "")
    repo.git("add", ".")

    assert repo.loud("--staged") == []


@pytest.mark.parametrize("option", [["--staged"], ["--changed-since", "HEAD"]])
def test_renaming_a_script_is_found_in_the_instructions_that_name_it(repo, option):
    repo.write("AGENTS.md", "Run `npm run check`.\n")
    repo.write("package.json", {"scripts": {"check": "tsc"}})
    repo.commit()
    repo.write("package.json", {"scripts": {"types": "tsc"}})
    repo.git("add", "--all")

    assert repo.loud(*option) == ["instruction/script-missing"]


def test_a_shallow_clone_cannot_tell_a_stale_path_from_an_example(repo, tmp_path_factory):
    repo.write("AGENTS.md", "Use `src/dates.ts`.\n")
    repo.write("src/dates.ts", "export {};\n")
    repo.commit()
    repo.git("rm", "--quiet", "src/dates.ts")
    repo.commit()
    clone = type(repo)(tmp_path_factory.mktemp("clone"))
    repo.git("clone", "--quiet", "--depth=1", repo.root.as_uri(), str(clone.root))

    assert repo.loud() == ["instruction/path-stale"]
    assert clone.loud() == []
    assert [each["rule"] for each in clone.report()["not_run"]] == ["instruction/path-stale"]
