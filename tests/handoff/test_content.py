import pytest

from handoff_support import GOAL, NEXT, rules


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Handoff\n\nLast updated: Monday 2 March 2026, 09:15 UTC\n",
        "---\ndate: 2026-03-02\nresearcher: build bot\n---\n## Task(s)\n{the tasks you worked on}\n",
        "# Handoff\n## Goal\n<!-- Say what the importer work is for -->\n## Next\n<one exact task>\n",
        "# Handoff\n## Goal\nTODO\n## Done\nN/A\n## Next\n...\n",
        "# Handoff\n## Goal\n_To be filled in._\n## Done\n(none)\n## Next\nComing soon\n",
        "# Handoff\n## Goal\nTODO: describe the purpose of this effort\n## Next\n[TODO: one precise action]\n",
        "## Done\n| File | Change | Reason |\n|---|---|---|\n| | | |\n## Context\n```\n[relevant files]\n```\n",
        "## Goal\nLorem ipsum dolor sit amet.\n## Next\nTBD\n",
        "**Goal:**\n**Done:**\n**Next:**\n",
        "<completed_work>\n- Task 1: [name] - Done\n</completed_work>\n"
        "<next_action>\nStart with: [action]\n</next_action>\n",
        "# Handoff\n## Summary\nSession ended. Worked on various things and made good progress.\n",
    ],
)
def test_no_substance_is_one_finding(folder, text):
    folder.write("HANDOFF.md", text)

    assert rules(folder) == rules(folder, "--policy", "strict") == ["placeholders-only"]


@pytest.mark.parametrize(
    "text",
    [
        "## 🚀 2A. IMMEDIATE NEXT STEPS (2026-03-02)\n1. Skip blank lines.\n",
        "What's next\n-----------\nSkip blank lines.\n",
        "**Next step:** skip blank lines\n",
        "**Next steps**\n\n- Skip blank lines\n",
        "Next:\n```sh\npytest tests/test_rows.py\n```\n",
        "- Status\n  - Next action: skip blank lines\n",
        "## Next: skip blank lines\n",
        "## Next steps\n### 1. Skip blank lines\n",
        "## Next steps\n| # | Task |\n|---|---|\n| 1 | Skip blank lines |\n",
        "| Field | Value |\n|---|---|\n| Next step | Skip blank lines |\n",
        "The header is found. Exact next task: skip blank lines.\n",
        "The next step is to skip blank lines.\n",
        "The header is found, so the next thing to do is to skip blank lines.\n",
        "## Resume command\n`make import-test`\n",
        "## Pick up here\nSkip blank lines.\n",
        "## Next\n- [P0] Skip blank lines\n",
        "## Next\nContinue with task 3.\n",
        "## Next\nContinue by quoting the semicolons in `write_rows()`.\n",
        "## Prochaines étapes\nIgnorer les lignes vides.\n",
        "## 下一步计划\n跳过空行\n",
        "## 다음 작업\n빈 줄 건너뛰기\n",
        "<next_action>Skip blank lines.</next_action>\n",
        "<blockers>\nNone\n</blockers>\n<next_action>\n### Now\nSkip blank lines.\n</next_action>\n",
    ],
)
def test_a_concrete_next_task_is_found_however_it_is_written(folder, text):
    folder.write("HANDOFF.md", GOAL + text)

    assert rules(folder) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "## Next steps\n",
        "## Next steps\n- [ ]\n",
        "## Next steps\nNone.\n",
        "## Next steps\nMore testing, and address remaining feedback.\n",
        "## Next steps\nWrite the next step here.\n",
        "## Next steps\nSee above.\n",
        "## Next steps\nPick up where we left off.\n",
        "## Next steps\n- Keep going\n- Finish the remaining work\n- Fix any issues\n",
        "## Next steps\nContinue working on the CSV importer.\n",
        "## Next steps\nAsk the user what to do next.\n",
        "## Next steps\nNot sure yet; depends on the review.\n",
        "## Next steps\n- [x] Find the header row\n",
        "## Exact Next Step\nNext step not determined: review the open questions before starting.\n",
        "## Next.js notes\nThe upload page is rendered on the server.\n",
        "## Verification plan\n- Import the three sample sheets.\n",
        "## Open work\n- Dates in other zones are misread.\n",
        "```md\n## Next step\nSkip blank lines.\n```\n",
        "<!--\n## Next step\nSkip blank lines.\n-->\n",
        "## Next step\nCarry on.\n# Earlier\n## Next step\nFind the header row.\n",
    ],
)
def test_a_missing_or_vague_next_task_is_a_warning(folder, text):
    folder.write("HANDOFF.md", GOAL + text)

    assert folder.loud() == ["handoff/next-task-missing"]


@pytest.mark.parametrize("text", ["## Work plan\n1. Skip blank lines\n", "## Next\nNothing: shipped in 1.2.\n"])
def test_a_plan_or_finished_work_is_a_note(folder, text):
    folder.write("HANDOFF.md", GOAL + text)

    assert (rules(folder), folder.loud()) == (["next-task-missing"], [])


def test_frontmatter_can_hold_the_parts(folder):
    folder.write("HANDOFF.md", "---\ngoal: Accept empty rows\nnext_step: Skip blank lines\n---\n")

    assert rules(folder) == []


@pytest.mark.parametrize(
    "text",
    [
        "[plan](plan.md)",
        "[plan](docs/plan.md#rows)",
        "[plan](/docs/plan.md)",
        "[plan](../docs/plan.md:12)",
        "[notes](my%20notes.md) and [notes](<my notes.md>)",
        "[folder](../docs/) [top](#goal) [mail](mailto:team@example.com) [web](https://example.com/gone)",
        "[issue](../../../issues/12) [form](path/to/file.md)",
        "`[plan](gone.md)` and `src/gone.py`, and see `lib/other/gone.md`",
        "Read `docs/gone.md` if it exists.",
        "## Verification\n- docs.example.com/rows.html shows the table; evidence: `upstream.hpp`",
        "```\n[plan](gone.md)\n```",
    ],
)
def test_links_that_resolve_and_mere_mentions_are_quiet(folder, text):
    folder.write("docs/plan.md", "Plan\n")
    folder.write("docs/my notes.md", "Notes\n")
    folder.write("docs/HANDOFF.md", f"{GOAL}{text}\n\n{NEXT}")

    assert rules(folder) == []


@pytest.mark.parametrize(
    "text",
    [
        "[plan](gone.md#a) and [again](gone.md#b)",
        "![chart](docs/gone.png)",
        "[plan][1]\n\n[1]: docs/gone.md",
        "[plan](../other/plan.md)",
        "See `docs/gone.md`.",
        "Read @docs/gone.md first.",
        "## Required reading\n1. `notes/gone.md`",
        "## Context to Load\n```\ndocs/gone.md\n```",
        "## Done\n- Header found. Receipt: logs/gone.txt",
        "## Artifacts\n- `docs/gone.md`",
    ],
)
def test_a_file_that_the_reader_is_sent_to_must_be_there(folder, text):
    folder.write("docs/plan.md", "Plan\n")
    folder.write("HANDOFF.md", f"{GOAL}{text}\n\n{NEXT}")

    assert folder.loud() == ["handoff/link-broken"]


def test_a_link_from_the_root_is_missing_although_the_handoff_lies_in_an_ignored_folder(repo):
    repo.write(".gitignore", ".claude/*\n!.claude/handoff.md\n")
    repo.write("docs/plan.md", "Plan\n")
    repo.write(".claude/handoff.md", f"{GOAL}[limits](docs/limits.md)\n\n{NEXT}")

    assert repo.loud() == ["handoff/link-broken"]


def test_deleting_a_linked_file_brings_the_handoff_into_a_staged_run(repo):
    repo.write("docs/plan.md", "Plan\n")
    repo.write("HANDOFF.md", f"{GOAL}[plan](docs/plan.md)\n\n{NEXT}")
    repo.commit()
    repo.git("rm", "--quiet", "docs/plan.md")

    assert repo.loud("--staged") == ["handoff/link-broken"]
