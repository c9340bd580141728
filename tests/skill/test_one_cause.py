"""Files that fail for one reason are one finding, and a change that adds to them is still reported."""

import pytest

from support import posix_only, skill


def findings(repo, *arguments):
    return [each for each in repo.report("--select", "skill", *arguments)["findings"] if each["level"] != "note"]


@pytest.mark.parametrize("path", ["maths/{}/SKILL.md", "group-{0}/{0}/SKILL.md", "{}.md", "{}/skill.md"])
def test_a_misplaced_folder_is_one_finding_with_the_right_paths_and_one_more_skill_is_new(repo, path):
    for name in "abc":
        repo.write(f".claude/skills/{path.format(name)}", skill(name))
    repo.commit()
    (finding,) = findings(repo)
    assert [each["note"].rpartition(" ")[2] for each in finding["related"]] == [
        ".claude/skills/b/SKILL.md",
        ".claude/skills/c/SKILL.md",
    ]

    repo.write(added := f".claude/skills/{path.format('z')}", skill("z"))

    assert [each["path"] for each in findings(repo, "--changed-since", "HEAD")] == [added]


def test_a_folder_of_subagents_with_no_frontmatter_is_one_finding(folder):
    for name in "abc":
        folder.write(f".claude/agents/{name}.md", "Review the change.\n")

    (finding,) = findings(folder)

    assert '".claude/agents"' in finding["message"]
    assert len(finding["related"]) == 2


@posix_only
def test_the_broken_links_of_a_folder_are_one_finding(repo):
    repo.write(".claude/skills/tidy/SKILL.md", skill())
    for name in "abc":
        (repo.root / ".claude/skills" / name).symlink_to(f"../../gone/{name}")

    assert [each["rule"] for each in findings(repo)] == ["skill/link-broken"]


def test_the_missing_files_of_each_skill_are_one_finding(folder):
    for name in "ab":
        folder.write(f"skills/{name}/SKILL.md", skill(name, body="See [one](one.md) and [two](two.md).\n"))

    assert [len(each["related"]) for each in findings(folder)] == [1, 1]


def test_paths_with_one_flaw_are_one_finding(folder):
    for name in "abc":
        folder.write(f"{name}/SKILL.md", skill(name))
    folder.write(".claude-plugin/plugin.json", {"name": "kit", "skills": ["a", "b", "c"]})

    assert [each["rule"] for each in findings(folder)] == ["skill/manifest-path-invalid"]


@pytest.mark.parametrize(
    ("rule", "path", "message"),
    [
        ("misplaced", ".claude/skills/a.md", 'The skill is one of 6 in ".claude/skills" with no folder of their own'),
        ("manifest-path-invalid", ".claude-plugin/plugin.json", 'It rejects the path "a" and 5 more like it'),
    ],
)
def test_an_old_baselines_entry_for_many_faults_holds_back_that_many(folder, rule, path, message):
    def reported(names):
        for name in names:
            folder.write(f".claude/skills/{name}.md", skill(name))
        folder.write(".claude-plugin/plugin.json", {"name": "kit", "skills": list(names)})
        return folder.loud("--select", f"skill/{rule}")

    entry = {"path": path, "rule": f"skill/{rule}", "message": message, "content": "0" * 24, "count": 1}
    folder.write(
        ".wb-lint-baseline.json", {"schema": "wb-lint/baseline/v1", "written_by": "0.1.0", "findings": [entry]}
    )

    assert reported("abcdef") == []
    assert reported("abcdefg") == [f"skill/{rule}"]
