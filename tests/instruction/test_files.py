"""Files as people save, share and spoil them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import posix_only
from wb_lint.core.patterns import gitignore_verdict
from wb_lint.subjects.instructions.globs import filter_paths

FAULTY = {
    "CLAUDE.md": "# Größe\n\n@docs/gone.md\n\n@docs/style.md\n\n```\n@docs/old.md\n```\n\nSee [this](docs/lost.md).\n",
    "docs/style.md": "No star imports.\n",
    ".claude/rules/a.md": "---\npaths: ./docs/**\n---\nBe brief.\n",
    ".claude/rules/b.md": "---\nglobs: **/*.md\n---\nBe brief.\n",
    ".cursor/rules/c.mdc": "---\nglobs: *.md\nalwaysApply: false\n---\nBe brief.\n",
}


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("", "\r\n"), ("\ufeff", "\n"), ("\ufeff", "\r\n")])
def test_line_ends_and_a_byte_order_mark_change_nothing(folder, start, line_end):
    for path, text in FAULTY.items():
        folder.write(path, start + text.replace("\n", line_end))

    found = {(each["rule"], each["level"], each["line"]) for each in folder.report()["findings"]}

    assert found == {
        ("instruction/import-missing", "error", 3),
        ("instruction/link-missing", "warning", 11),
        ("instruction/glob-matches-nothing", "warning", 2),
        ("instruction/scope-key-ignored", "warning", 2),
    }


def test_utf_16_is_one_finding(folder):
    folder.write("CLAUDE.md", FAULTY["CLAUDE.md"].encode("utf-16"))

    assert folder.loud("--select", "instruction") == ["instruction/encoding"]


@posix_only
def test_a_file_that_three_hosts_share_by_symlinks_has_its_fault_once(folder):
    folder.write("AGENTS.md", "@docs/gone.md\n")
    for name in ("CLAUDE.md", "GEMINI.md"):
        (folder.root / name).symlink_to("AGENTS.md")

    [finding] = folder.report()["findings"]

    assert finding["path"] == "AGENTS.md"
    assert "Claude Code and Gemini CLI" in finding["message"]


def test_rules_with_the_same_mistake_are_one_finding(folder):
    for name in "abc":
        folder.write(f".cursor/rules/{name}.md", "---\nalwaysApply: true\n---\nBe brief.\n")

    assert folder.loud() == ["instruction/not-loaded"]


def test_a_name_that_several_hosts_miss_is_one_finding(folder):
    folder.write("Agents.md", "Be brief.\n")

    [finding] = folder.report()["findings"]

    assert (finding["rule"], finding["related"]) == ("instruction/not-loaded", [])


@posix_only
def test_imports_and_symlinks_that_loop_end(folder):
    folder.write("CLAUDE.md", "@a.md\n")
    folder.write("a.md", "@CLAUDE.md\n@a.md\n")
    folder.write(".claude/rules/b.md", "Be brief.\n")
    (folder.root / ".claude/rules/again").symlink_to(".")

    assert folder.report("--select", "instruction")["findings"] == []


def test_an_import_past_the_last_hop_is_reported_where_it_stands(folder):
    folder.write("CLAUDE.md", "@n1.md\n")
    for hop in range(1, 7):
        folder.write(f"n{hop}.md", f"@n{hop + 1}.md\n")

    assert [(each["rule"], each["path"]) for each in folder.report()["findings"]] == [
        ("instruction/import-skipped", "n4.md")
    ]


def test_an_import_from_outside_is_not_read(folder):
    (folder.root.parent / "outside.md").write_text("@gone.md\n")
    folder.write("CLAUDE.md", f"@../outside.md\n@{folder.root.parent}/outside.md\n")

    assert folder.report("--select", "instruction")["findings"] == []


def _joined(*names):
    return st.lists(st.sampled_from(names), min_size=1, max_size=4).map("/".join)


@settings(max_examples=300)
@given(_joined("**", "*", "a", "b", "*.c", "a*", "b.c"), st.lists(_joined("a", "b", "ab", "b.c", ".c"), max_size=8))
def test_the_quick_way_with_a_plain_glob_agrees_with_the_library(glob, paths):
    verdict = gitignore_verdict([glob.removesuffix("/**")])

    def is_taken(path):
        return any(verdict(path[:end]) for end in range(1, len(path) + 1) if path[end : end + 1] in ("", "/"))

    assert list(filter_paths(iter(paths), glob, folders_match=True)) == list(filter(is_taken, paths))
