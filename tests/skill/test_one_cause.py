"""Many skills that fail for one reason are one finding, and a change that adds to them is still reported."""

from support import posix_only, skill


def findings(repo, *arguments):
    return [each for each in repo.report("--select", "skill", *arguments)["findings"] if each["level"] != "note"]


def group(repo, names):
    for name in names:
        repo.write(f".claude/skills/maths/{name}/SKILL.md", f"---\nname: {name}\ndescription: Proves.\n---\n")


def test_a_few_skills_in_a_group_are_each_reported(folder):
    group(folder, "abc")

    assert len(findings(folder)) == 3


def test_many_skills_in_a_group_are_one_finding(folder):
    group(folder, "abcdefg")

    (finding,) = findings(folder)
    assert 'one of 7 that lie too deep in ".claude/skills/maths"' in finding["message"]
    assert len(finding["related"]) == 6


def test_one_more_skill_in_such_a_group_is_a_new_finding(repo):
    group(repo, "abcdefg")
    repo.commit()
    group(repo, "z")
    repo.git("add", "--all")

    assert [each["rule"] for each in findings(repo, "--staged")] == ["skill/misplaced"]
    assert [each["rule"] for each in findings(repo, ".claude/skills/maths/z/SKILL.md")] == ["skill/misplaced"]


@posix_only
def test_many_broken_links_are_one_finding_and_one_more_is_new(repo):
    repo.write(".claude/skills/tidy/SKILL.md", skill())
    for name in "abcdefg":
        (repo.root / ".claude/skills" / name).symlink_to(f"../../gone/{name}")
    repo.commit()
    (finding,) = findings(repo)
    assert '7 links in ".claude/skills"' in finding["message"]

    (repo.root / ".claude/skills/z").symlink_to("../../gone/z")
    repo.git("add", "--all")

    assert [each["rule"] for each in findings(repo, "--staged")] == ["skill/link-broken"]


def test_many_small_groups_are_one_finding(folder):
    for name in "abcdef":
        folder.write(f".claude/skills/group-{name}/{name}/SKILL.md", skill(name))
    (finding,) = folder.report("--select", "skill/misplaced")["findings"]
    assert 'one of 6 that lie too deep in ".claude/skills"' in finding["message"]


def test_many_loose_files_are_one_finding_and_one_more_is_new(repo):
    for name in "abcdef":
        repo.write(f".claude/skills/{name}.md", skill(name))
    (finding,) = repo.report("--select", "skill/misplaced")["findings"]
    assert 'one of 6 in ".claude/skills" with no folder' in finding["message"]
    repo.commit()
    repo.write(".claude/skills/z.md", skill("z"))
    (finding,) = repo.report("--select", "skill/misplaced", "--changed-since", "HEAD")["findings"]
    assert "one of 7" in finding["message"]


def test_many_paths_with_one_flaw_are_one_finding(folder):
    for name in "abcdef":
        folder.write(f"{name}/SKILL.md", skill(name))
    folder.write(".claude-plugin/plugin.json", '{"name": "kit", "skills": ["a", "b", "c", "d", "e", "f"]}')
    (finding,) = folder.report("--select", "skill/manifest-path-invalid")["findings"]
    assert '"a" and 5 more' in finding["message"]
