import os

import pytest

from install_support import COMMIT, clone, mutations, outcome, sha256
from support import posix_only

# In the order of JavaScript's localeCompare, which is not that of the bytes.
FILES = {"_notes.md": "1\n", "a_b.md": "2\n", "a-b.md": "3\n", "a/b.md": "4\n", "rules/x.md": "5\n", "SKILL.md": "6\n"}
CLEAN = ([], "")
EDITED = {"lock-skill-changed": "warning"}


def hashed(files, end=""):
    return sha256("".join(name + end + text + end for name, text in files.items()))


def lock(digest, name="tidy", **fields):
    entry = {"source": "acme/kit", "sourceType": "github", "ref": COMMIT, "computedHash": digest, **fields}
    return {"version": 1, "skills": {name: entry}}


def install(repo, files=FILES, folder=".agents/skills/tidy"):
    for name, text in files.items():
        repo.write(f"{folder}/{name}", text)


def commit_installed(repo):
    install(repo)
    repo.write("skills-lock.json", lock(hashed(FILES)))
    repo.commit()


def levels(repo, *arguments):
    """The level of each rule's findings, notes included. Every rule must have run."""
    report = repo.report("--select", "install", "--notes", *arguments)
    assert report["not_run"] == []
    return {each["rule"].partition("/")[2]: each["level"] for each in report["findings"]}


@pytest.mark.parametrize("end", ["", "\0"], ids=["cli", "download service"])
def test_both_forms_of_the_hash_match_until_a_file_is_added(repo, end):
    install(repo, FILES | {"node_modules/x/index.js": ""})
    repo.write("skills-lock.json", lock(hashed(FILES, end)))
    repo.commit()
    assert levels(repo) == {}

    install(repo, {"extra.md": ""})
    assert levels(repo) == EDITED


@pytest.mark.parametrize(
    "agent", [".tabnine/agent", ".posit/assistant", "data", "agent", "agent/subagents/writer", ".new-agent", "."]
)
@pytest.mark.parametrize("project", [".", "app"])
def test_a_skill_is_found_in_each_agents_folder(repo, project, agent):
    install(repo, folder=f"{project}/{agent}/skills/tidy")
    repo.write(f"{project}/skills-lock.json", lock(hashed(FILES)))
    repo.commit()
    assert levels(repo) == {}

    install(repo, {"SKILL.md": "edited"}, f"{project}/{agent}/skills/tidy")
    assert levels(repo) == EDITED


def test_a_skill_in_an_ignored_agents_folder_is_not_missing(repo):
    repo.write(".gitignore", ".windsurf/\n")
    repo.write("skills-lock.json", lock(hashed(FILES)))
    assert outcome(repo, "install") == (
        [],
        "git ignores listed skills in .windsurf/skills, and this checkout lacks them",
    )

    install(repo, folder=".windsurf/skills/tidy")
    assert levels(repo) == {}


def test_a_hash_that_never_matched_is_a_note_even_after_one_that_did(repo):
    commit_installed(repo)
    install(repo, {"SKILL.md": "newer"})
    repo.write("skills-lock.json", lock(hashed(FILES | {"SKILL.md": "newer", "metadata.json": "{}"})))
    repo.commit()

    assert levels(repo) == {"lock-skill-changed": "note"}


def test_a_lock_that_was_updated_without_its_skill_is_a_warning(repo):
    commit_installed(repo)
    repo.write("skills-lock.json", lock(hashed({"SKILL.md": "newer"})))
    repo.commit()

    assert levels(repo) == EDITED


def test_an_old_edit_is_a_warning_and_a_shallow_clone_says_that_it_cannot_tell(repo, tmp_path):
    commit_installed(repo)
    for text in ("first edit", "second edit"):
        install(repo, {"SKILL.md": text})
        repo.commit()
    assert levels(repo) == levels(repo, "--changed-since", "HEAD~2") == EDITED

    loud, reasons = outcome(clone(repo, tmp_path, "--depth=1"), "install")

    assert loud == []
    assert "this clone lacks part of its history" in reasons


@posix_only
@pytest.mark.parametrize("setting", ["core.autocrlf=true", "core.symlinks=false"])
@pytest.mark.parametrize("attributes", ["", "* text=auto", "*.md eol=crlf"])
def test_every_checkout_of_an_intact_skill_is_clean_until_it_is_edited(repo, tmp_path, setting, attributes):
    repo.write(".gitattributes", attributes)
    install(repo, folder=".agents/skills/tidy")
    os.symlink("SKILL.md", repo.root / ".agents/skills/tidy/link.md")
    (repo.root / ".claude").mkdir()
    os.symlink("../.agents/skills", repo.root / ".claude/skills")
    commit_installed(repo)
    checkout = clone(repo, tmp_path, "--config", setting)
    assert levels(checkout) == {}

    install(checkout, {"SKILL.md": "edited\r\n"})
    assert levels(checkout) == EDITED


def test_a_partial_clone_without_the_old_text_says_that_it_cannot_tell(repo, tmp_path):
    commit_installed(repo)
    install(repo, {"SKILL.md": "edited"})
    repo.commit()
    repo.git("config", "uploadpack.allowFilter", "true")

    loud, reasons = outcome(clone(repo, tmp_path, "--filter=blob:none"), "install")

    assert loud == []
    assert "may have matched earlier" in reasons


def test_the_first_remedy_for_an_edit_keeps_it(repo):
    commit_installed(repo)
    install(repo, {"SKILL.md": "edited"})
    assert "To keep an edit, delete the skill's entry" in repo.run("--select", "install").out

    repo.write("skills-lock.json", {"version": 1, "skills": {}})
    assert outcome(repo, "install") == CLEAN


def test_every_agents_copy_must_match_in_a_nested_project(folder):
    install(folder, folder="app/.agents/skills/tidy")
    install(folder, FILES | {"SKILL.md": "edited"}, "app/.windsurf/skills/tidy")
    folder.write("app/skills-lock.json", lock(hashed(FILES)))

    (finding,) = (each for each in folder.report("--select", "install")["findings"] if each["level"] != "note")

    assert "does not match app/.windsurf/skills/tidy," in finding["message"]


@posix_only
def test_symlinks_in_a_skill_are_not_hashed(folder):
    install(folder)
    os.symlink("SKILL.md", folder.root / ".agents/skills/tidy/link.md")
    folder.write("skills-lock.json", lock(hashed(FILES)))

    assert levels(folder) == {}


def test_files_that_git_ignores_may_or_may_not_be_part_of_the_hash(repo):
    install(repo)
    repo.write("skills-lock.json", lock(hashed(FILES)))
    repo.write(".gitignore", "_notes.md\n")
    assert levels(repo) == {}

    install(repo, {".DS_Store": "x"})
    repo.write(".gitignore", ".DS_Store\n")
    assert levels(repo) == {}


def test_a_local_source_supplies_the_file_that_the_installer_leaves_out(folder):
    source = {"metadata.json": "{}", "SKILL.md": "text"}
    install(folder, source, "kit/tidy")
    install(folder, {"SKILL.md": "text"})
    folder.write("skills-lock.json", lock(hashed(source), source="./kit", sourceType="local"))
    assert levels(folder) == {}

    install(folder, {"SKILL.md": "edited"})
    assert outcome(folder, "install") == (["lock-skill-changed"], "")


def test_a_lock_from_a_crlf_checkout_is_not_called_an_edit(folder):
    install(folder)
    folder.write("skills-lock.json", lock(hashed({name: text.replace("\n", "\r\n") for name, text in FILES.items()})))

    assert levels(folder) == {"lock-line-endings-changed": "note"}


@pytest.mark.parametrize(
    ("files", "reason"),
    [({"a.bin": "version https://git-lfs.github.com/spec/v1\n"}, "LFS"), ({"\u4e00": "", "\u4e8c": ""}, "non-ASCII")],
)
def test_a_mismatch_with_another_likely_cause_is_unknown(folder, files, reason):
    install(folder, FILES | files)
    folder.write("skills-lock.json", lock(hashed(FILES)))

    loud, reasons = outcome(folder, "install")

    assert loud == []
    assert reason in reasons


def test_ignoring_another_agents_folder_does_not_hide_a_missing_skill(folder):
    install(folder)
    folder.write(".gitignore", ".claude/\n")
    both = lock(hashed(FILES))["skills"] | lock(hashed(FILES), "gone")["skills"]
    folder.write("skills-lock.json", {"version": 1, "skills": both})

    assert outcome(folder, "install") == (["lock-skill-missing"], "")


def test_no_value_of_the_wrong_type_crashes_a_rule(folder):
    for number, broken in enumerate(mutations(lock(sha256(""), ref="main", sourceType="local"))):
        install(folder, {"SKILL.md": ""}, f"{number}/.agents/skills/tidy")
        folder.write(f"{number}/skills-lock.json", broken)

    assert folder.run("--select", "install").code == 1
