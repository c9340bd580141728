import os

import pytest

from install_support import mutations, outcome, sha256
from support import posix_only

# In the order of JavaScript's localeCompare, which is not that of the bytes.
FILES = {"_notes.md": "1\n", "a_b.md": "2\n", "a-b.md": "3\n", "a/b.md": "4\n", "rules/x.md": "5\n", "SKILL.md": "6\n"}
CLEAN = ([], "")


def hashed(files, end=""):
    return sha256("".join(name + end + text + end for name, text in files.items()))


def lock(digest, name="tidy", **fields):
    entry = {"source": "acme/kit", "sourceType": "github", "computedHash": digest, **fields}
    return {"version": 1, "skills": {name: entry}}


def install(repo, files=FILES, folder=".agents/skills/tidy"):
    for name, text in files.items():
        repo.write(f"{folder}/{name}", text)


@pytest.mark.parametrize("end", ["", "\0"], ids=["cli", "download service"])
def test_both_forms_of_the_hash_match_until_a_file_is_added(folder, end):
    install(folder, FILES | {"node_modules/x/index.js": ""})
    folder.write("skills-lock.json", lock(hashed(FILES, end)))
    assert outcome(folder, "install") == CLEAN

    install(folder, {"extra.md": ""})
    assert outcome(folder, "install") == (["lock-skill-changed"], "")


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

    assert outcome(folder, "install") == CLEAN


def test_files_that_git_ignores_may_or_may_not_be_part_of_the_hash(repo):
    install(repo)
    repo.write("skills-lock.json", lock(hashed(FILES)))
    repo.write(".gitignore", "_notes.md\n")
    assert outcome(repo, "install") == CLEAN

    install(repo, {".DS_Store": "x"})
    repo.write(".gitignore", ".DS_Store\n")
    assert outcome(repo, "install") == CLEAN


def test_a_local_source_supplies_the_file_that_the_installer_leaves_out(folder):
    source = {"metadata.json": "{}", "SKILL.md": "text"}
    install(folder, source, "kit/tidy")
    install(folder, {"SKILL.md": "text"})
    folder.write("skills-lock.json", lock(hashed(source), source="./kit", sourceType="local"))
    assert outcome(folder, "install") == CLEAN

    install(folder, {"SKILL.md": "edited"})
    assert outcome(folder, "install") == (["lock-skill-changed"], "")


def test_a_lock_from_a_crlf_checkout_is_not_called_an_edit(folder):
    install(folder)
    folder.write("skills-lock.json", lock(hashed({name: text.replace("\n", "\r\n") for name, text in FILES.items()})))

    assert outcome(folder, "install") == (["lock-line-endings-changed"], "")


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
