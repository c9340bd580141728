import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handoff_support import GOAL, NEXT, gaps, rules
from support import posix_only

FRAGMENTS = [
    *(
        "# ",
        "## Next",
        "## Done",
        "### ",
        "**Next:**",
        "Commit: ",
        "Repo: ",
        "Branch: ",
        "- ",
        "  - ",
        "> ",
        "|",
        "---",
    ),
    *("\n", "\n\n", "\r\n", "\r", "```", "`", "<next_action>", "</next_action>", "<!--", "-->", "[a](", ")", "[", "]"),
    *("4be91c07d2", "../", "/", "a/b.md", "%00", "https://", "é", "下一步", ":", " ", "\t", "rows", "Read "),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40))
def test_no_markdown_crashes_a_rule(repo, fragments):
    repo.write("HANDOFF.md", "".join(fragments))

    assert repo.report("--select", "handoff", "--policy", "strict", "--allow-empty")["errors"] == []


@pytest.mark.parametrize(
    "run", ["> " * 100_000, "[" * 100_000, "".join(f"{' ' * n}- a\n" for n in range(600))], ids=len
)
def test_deep_nesting_is_read(folder, run):
    folder.write("HANDOFF.md", f"{GOAL}{run}\n\n{NEXT}")

    assert rules(folder) == []


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("HANDOFF.md", (GOAL + NEXT).encode("utf-16")),
        ("HANDOFF.md", bytes(range(256))),
        (".planning/HANDOFF.json", b"[" * 100_000),
        ("handoffs/2026-03-02.md", b"\0"),
    ],
    ids=["utf-16", "binary", "deep", "nul"],
)
def test_an_unreadable_handoff_is_one_finding(folder, path, content):
    folder.write(path, content)

    assert (folder.loud("--select", "handoff"), gaps(folder)) == (["handoff/file-syntax"], "")


def test_a_link_of_endless_folders_is_no_path(folder):
    folder.write("HANDOFF.md", f"{GOAL}[plan]({'a/' * 100_000}b.md)\n\n{NEXT}")

    assert rules(folder) == []


def test_an_oversized_handoff_is_not_run(folder):
    folder.write("HANDOFF.md", GOAL + "row " * 200_000)

    assert "HANDOFF.md is over" in gaps(folder)


@posix_only
def test_a_symlink_that_loops_is_not_run(folder):
    os.symlink("HANDOFF.md", folder.root / "HANDOFF.md")

    assert "loops" in gaps(folder)
