import pytest

from handoff_support import GOAL, NEXT, gaps, rules

BLANK = "# Handoff\n\n## Goal\n[What for]\n\n## Done\n-\n\n## In progress\n\n## Next step\nTBD\n"
GSD = {
    "version": "1.0",
    "phase_name": "csv-import",
    "completed_tasks": [{"id": 1, "name": "Find the header row", "status": "done", "commit": None}],
    "remaining_tasks": [{"id": "2", "name": "Skip blank lines", "status": "blocked"}],
    "next_action": "Skip blank lines in read_rows().",
}
CONTINUOUS = "---\nsession: csv\nstatus: partial\n---\ngoal: {goal}\nnow: {now}\nblockers: []\nnext:\n  - {later}\n"


@pytest.mark.parametrize(
    "path",
    [
        "HANDOFF.md",
        "handoff.md",
        "docs/SESSION-HANDOFF.md",
        "docs/handoff.md",
        ".claude/handoff.md",
        "HANDOVER.md",
        "RESUME.md",
        ".claude/session-notes.md",
        "notes/2026-03-02.md",
        "docs/IMPORT_HANDOFF_2026-03-02.md",
        "thoughts/shared/handoffs/ENG-12/2026-03-02_09-15-00_import.md",
        ".planning/phases/02-import/.continue-here.md",
        ".claude/session-data/2026-03-02-ab12cd34-session.tmp",
    ],
)
def test_a_blank_handoff_is_reported_under_any_usual_name(folder, path):
    folder.write(path, BLANK)

    assert rules(folder) == ["placeholders-only"]


@pytest.mark.parametrize(
    "path",
    [
        ".claude/commands/handoff.md",
        "docs/create_handoff.md",
        "docs/resume_handoff.md",
        "kit/templates/continue-here.md",
        "HANDOFF.template.md",
        "._HANDOFF.md",
        "tools/pause/HANDOFF.md",
        "docs/archive/HANDOFF.md",
        ".claude/agents/handoff.md",
    ],
)
def test_forms_commands_and_archives_are_not_judged(folder, path):
    folder.write("tools/pause/SKILL.md", "---\nname: pause\n---\n")
    folder.write(path, BLANK)

    assert rules(folder) == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("docs/handoffs.md", "# Handoffs\nOne agent delegates to another.\n## Next steps\nSee [tools](tools.md).\n"),
        ("docs/handoff.md", "# Handoff\nThe triage agent passes the call on.\n## Options\nSee [the API](api.md).\n"),
        ("HANDOFF.md", "# Design handoff\n## Goal\nColours and spacing of the checkout page.\n"),
        ("HANDOFF.md", "# How we write handoffs\n## Goal\nKeep each one short and specific.\n"),
        ("docs/release-notes.md", "# Handoff improvements\n## Done\nCalls reach billing.\n"),
        ("config/handoff.json", '{"agents": ["triage"], "next": "billing"}'),
    ],
)
def test_pages_about_handoffs_and_other_kinds_of_handoff_are_left_alone(folder, path, text):
    folder.write(path, text)

    assert rules(folder) == []


def test_only_the_newest_of_a_dated_series_is_judged_unless_an_older_one_is_named(repo):
    repo.write("handoffs/2026-03-01-dates.md", BLANK)
    repo.write("handoffs/2026-03-02-rows.md", GOAL + NEXT)

    assert rules(repo) == []
    assert rules(repo, "handoffs/2026-03-01-dates.md") == ["placeholders-only"]


def test_a_folder_of_examples_is_judged_only_when_it_is_named(repo):
    repo.write("examples/shop/HANDOFF.md", BLANK)

    assert (rules(repo), rules(repo, "examples/shop")) == ([], ["placeholders-only"])


def test_a_handoff_with_a_topic_in_its_name_is_told_by_its_content(folder):
    folder.write("docs/IMPORT_HANDOFF.md", GOAL + "## Done\n- The header row is found.\n")

    assert rules(folder) == ["next-task-missing"]


def test_a_team_adds_its_own_paths_and_headings(folder):
    folder.write(
        "muistio.md",
        "## Tavoite\nTuonti hyväksyy tyhjät rivit ilman virheitä, myös vanhoista taulukoista.\n"
        "## Seuraavaksi\nOhita tyhjät rivit lukijassa heti.\n",
    )
    folder.write(".wb-lint.yaml", "handoff:\n  paths: [muistio.md]\n")
    assert "handoff.headings" in gaps(folder)

    folder.write(".wb-lint.yaml", "handoff:\n  paths: [muistio.md]\n  headings: {next: [SEURAAVAKSI]}\n")
    assert (rules(folder), gaps(folder)) == ([], "")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"next_action": None}, ["next-task-missing"]),
        ({"next_action": "{specific first action}"}, ["next-task-missing"]),
        ({"completed_tasks": [], "remaining_tasks": [], "next_action": ""}, ["placeholders-only"]),
        ({"completed_tasks": [[1, None], 7], "decisions": {"a": {"b": [True]}}}, []),
    ],
)
def test_gsd_json(folder, changes, expected):
    folder.write(".planning/HANDOFF.json", GSD | changes)

    assert rules(folder) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (("Accept empty rows", "Skip blank lines", "Parse zones"), []),
        (("Accept empty rows", "keep going", "Parse zones"), ["next-task-missing"]),
        (("{What for}", "{What first}", "{Later step}"), ["placeholders-only"]),
    ],
)
def test_continuous_claude_yaml(folder, values, expected):
    goal, now, later = values
    path = "thoughts/shared/handoffs/csv/2026-03-02_09-15_rows.yaml"
    folder.write(path, CONTINUOUS.format(goal=goal, now=now, later=later))

    assert rules(folder) == expected


def test_linked_evidence_is_scanned_and_mentioned_source_is_not(folder):
    folder.write("logs/run.txt", "wbcanary_" + "3f" * 16)
    folder.write("src/reader.py", "wbcanary_" + "4e" * 16)
    folder.write("HANDOFF.md", f"## Done\n- [Reader](src/reader.py), [log](logs/run.txt)\n{NEXT}")

    assert {finding["path"] for finding in folder.report()["findings"]} == {"logs/run.txt"}
