"""The same commit gives the same verdict, however it is checked out."""

import hashlib
import json
import os

import pytest

from support import Repo, posix_only, skill

SCRIPT = "#!/bin/sh\ntouch done\n"


def register(repo, command='"$CLAUDE_PROJECT_DIR/ring.sh"', **settings):
    handler = {"type": "command", "command": command, "timeout": 5}
    repo.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": [handler]}]}, **settings})


def checksums(tasks):
    return f"{hashlib.sha256(tasks.encode()).hexdigest()}  tasks.txt\n"


def clone(repo, *options):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "--quiet", *options, repo.root.as_uri(), str(target := repo.root.with_name("clone")))
    return Repo(target)


@pytest.fixture
def clean(repo):
    register(repo)
    repo.write("ring.sh", SCRIPT, executable=True)
    repo.write(".claude/skills/tidy/SKILL.md", skill())
    repo.write("evals/SHA256SUMS", checksums("a\nb\n"))
    repo.write("evals/tasks.txt", "a\nb\n")
    repo.commit()
    assert repo.loud() == []
    return repo


@pytest.mark.parametrize(
    ("attributes", "settings"),
    [("", ["core.autocrlf=true"]), ("* text=auto", ["core.eol=crlf"]), ("*.txt eol=crlf", [])],
)
def test_converted_line_ends_are_no_fault_and_no_change(clean, attributes, settings):
    clean.write(".gitattributes", f"{attributes}\n")
    clean.commit()
    copy = clone(clean, *(f"--config={each}" for each in settings))

    assert copy.read("evals/tasks.txt") == "a\r\nb\r\n"
    assert copy.loud() == []
    assert copy.run("--changed-since", "HEAD").out.startswith("No harness file is affected")


def test_a_digest_of_the_converted_form_matches_in_the_work_tree_and_the_index(clean):
    copy = clone(clean, "--config=core.autocrlf=true")
    copy.write("evals/SHA256SUMS", checksums("a\r\nb\r\n"))
    copy.git("add", "--all")

    assert copy.loud() == copy.loud("--staged") == []
    copy.write("evals/tasks.txt", "a\r\nc\r\n")
    assert copy.loud() == ["eval/checksum-differs"]


@pytest.mark.parametrize(("attributes", "found"), [("", []), ("*.txt -text", ["eval/checksum-differs"])])
def test_a_digest_from_a_clone_that_converts_matches_in_one_that_does_not(clean, attributes, found):
    clean.write(".gitattributes", f"{attributes}\n")
    clean.write("evals/SHA256SUMS", checksums("a\r\nb\r\n"))

    assert clean.loud() == found


def test_crlf_that_git_holds_stays_an_error_under_autocrlf(clean):
    clean.write("ring.sh", SCRIPT.replace("\n", "\r\n"), executable=True)
    clean.commit()

    assert clone(clean, "--config=core.autocrlf=true").loud() == ["hook/script-crlf"]


@pytest.mark.parametrize("options", [[], ["--staged"], ["--changed-since", "HEAD"]])
def test_an_attribute_that_gives_every_clone_crlf_breaks_a_script(clean, options):
    clean.write(".gitattributes", "* eol=crlf\n*.json eol=lf\n")
    clean.git("add", "--all")

    assert clean.loud(*options) == ["hook/script-crlf"]
    assert clean.run("--fix", *options).err == ""


def test_a_fix_keeps_the_line_ends_of_a_converted_checkout(clean):
    register(clean, "sh $CLAUDE_PROJECT_DIR/ring.sh")
    clean.commit()
    copy = clone(clean, "--config=core.autocrlf=true")

    assert "fixed .claude/settings.json" in copy.run("--fix").err

    text = copy.read(".claude/settings.json")
    assert text.count("\n") == text.count("\r\n") > 5


@posix_only
def test_a_link_that_git_wrote_as_a_file_is_a_link(clean):
    os.renames(clean.root / ".claude/skills/tidy/SKILL.md", clean.root / "tidy.md")
    (clean.root / ".claude/skills/tidy").mkdir(parents=True)
    (clean.root / ".claude/skills/tidy/SKILL.md").symlink_to("../../../tidy.md")
    clean.commit()

    assert clone(clean, "--config=core.symlinks=false").loud() == []


def test_a_sparse_checkout_is_judged_whole(clean):
    clean.write("skills/bad/SKILL.md", skill("bad", None))
    clean.commit()
    copy = clone(clean, "--sparse")

    assert not (copy.root / "skills").exists()
    assert copy.report()["findings"] == clean.report()["findings"] != []


def test_what_a_partial_clone_has_not_fetched_is_no_pass(clean):
    copy = clone(clean, "--sparse", "--filter=blob:none")

    code, out, _ = copy.run("--format", "json", "--fail-on-not-run")

    assert code == 1
    assert json.loads(out)["findings"] == []
    assert "partial clone lacks" in json.loads(out)["notices"][0]


@pytest.mark.parametrize("moves", [False, True])
def test_a_base_that_a_partial_clone_lacks_is_exit_2_and_the_remedy_works(clean, moves):
    clean.write("skills/old/SKILL.md", skill("old", None, "Sort.\n" * 20))
    clean.commit()
    clean.write("skills/old/SKILL.md", skill("old", None, "Sort.\n" * 21))
    if moves:
        os.renames(clean.root / "skills", clean.root / "kit/skills")
    clean.commit()
    copy = clone(clean, "--filter=blob:none")

    code, _, err = copy.run("--changed-since", "HEAD~1")
    assert code == 2
    copy.git(*err.split("`")[1].split()[1:])
    assert copy.loud("--changed-since", "HEAD~1") == []


def test_a_file_that_is_only_announced_is_not_in_the_commit(clean):
    register(clean, 'sh "$CLAUDE_PROJECT_DIR/new.sh"')
    clean.git("add", "--all")
    clean.write("new.sh", SCRIPT)
    clean.git("add", "--intent-to-add", "new.sh")

    assert clean.loud("--staged") == ["hook/script-missing"]
