import os

import pytest

from support import Repo, fake_token, posix_only, skill

FAULTY = skill(description=None)


def faulty_paths(repo, *arguments, cwd=""):
    return [each["path"] for each in repo.report(*arguments, cwd=cwd)["findings"] if each["level"] == "error"]


@pytest.fixture(params=["git", "plain"])
def anywhere(request, folder):
    return folder.init() if request.param == "git" else folder


def test_nothing_to_check_is_no_pass(anywhere):
    anywhere.write("main.c", "int main;")

    code, out, err = anywhere.run()

    assert (code, out) == (2, "")
    assert "nothing to check" in err
    assert anywhere.run("--allow-empty").code == 0


def test_ignored_vendored_and_fixture_files_are_left_out_and_counted(anywhere):
    anywhere.write(".gitignore", "[z-a]\nbuild/\n")
    for top in ("build", "node_modules/kit", "tests/fixtures", "plugins/a"):
        anywhere.write(f"{top}/skills/tidy/SKILL.md", FAULTY)
    anywhere.write("skills/vendor/SKILL.md", skill("vendor", None))

    assert faulty_paths(anywhere) == ["plugins/a/skills/tidy/SKILL.md", "skills/vendor/SKILL.md"]
    assert "Left out: 2 vendored or fixture files and what git ignores." in anywhere.run().out


@pytest.mark.parametrize(
    "line", ["/out", "out/ ", "o*t", "ou?/", "[no]ut", "o\\ut", "**/skills/**/SKILL.md", "out/**", "*.md", "*"]
)
def test_each_form_of_an_ignore_pattern_leaves_a_file_out(anywhere, line):
    anywhere.write(".gitignore", f"# Built\n{line}\n!/plugins/\n!/plugins/**\n")
    for top in ("out", "plugins/a"):
        anywhere.write(f"{top}/skills/tidy/SKILL.md", FAULTY)

    assert faulty_paths(anywhere) == ["plugins/a/skills/tidy/SKILL.md"]


@pytest.mark.parametrize("top", ["build", "tests/fixtures/one", "old"])
def test_a_path_that_is_asked_for_is_not_left_out(repo, top):
    repo.write(".gitignore", "build/\n")
    repo.write(".wb-lint.yaml", "paths: {exclude: [old/]}")
    repo.write(f"{top}/skills/tidy/SKILL.md", FAULTY)

    assert repo.run().code == 2
    assert faulty_paths(repo, top) == [f"{top}/skills/tidy/SKILL.md"]


def test_include_brings_back_a_skipped_folder(repo):
    repo.write(".wb-lint.yaml", "paths: {include: [vendor/ours/]}")
    for top in ("vendor/ours", "vendor/theirs"):
        repo.write(f"{top}/tidy/SKILL.md", FAULTY)

    assert faulty_paths(repo) == ["vendor/ours/tidy/SKILL.md"]


def test_a_subfolder_or_a_path_narrows_the_run(repo):
    for plugin in ("a", "ab"):
        repo.write(f"plugins/{plugin}/skills/tidy/SKILL.md", FAULTY)
    repo.write("plugins/a/skills/tidy/notes.txt", "Notes.")
    expected = ["plugins/a/skills/tidy/SKILL.md"]

    assert faulty_paths(repo, cwd="plugins/a") == expected
    assert faulty_paths(repo, "plugins/a") == expected
    assert faulty_paths(repo, "plugins/a/skills/tidy/notes.txt") == expected
    assert faulty_paths(Repo(repo.root.parent), repo.root / "plugins/a") == expected


def test_a_file_brings_in_what_it_depends_on(repo):
    repo.write("skills/tidy/SKILL.md", skill())
    repo.write("skills/tidy/run.sh", f"TOKEN={fake_token()}\n")

    assert repo.loud("skills/tidy/SKILL.md") == ["privacy/credential"]


def test_a_path_that_is_not_there_is_exit_2(repo):
    assert repo.run("absent") == (2, "", "wb-lint: absent does not exist\n")


def test_a_tracked_file_that_was_deleted_is_not_linted(repo):
    repo.write("skills/tidy/SKILL.md", skill())
    gone = repo.write("skills/gone/SKILL.md", skill("gone", None))
    repo.commit()
    gone.unlink()

    report = repo.report()

    assert (report["findings"], report["not_run"]) == ([], [])


@posix_only
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.symlink_to("SKILL.md"), "loops"),
        (lambda path: path.symlink_to("/dev/zero"), "outside"),
        (lambda path: path.symlink_to("../../../outside.md"), "outside"),
        (lambda path: path.symlink_to("../../.git/config"), "outside"),
        (os.mkfifo, "pipe"),
        (lambda path: (path.touch(), os.truncate(path, 1 << 36)), "over the limit"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_the_rest_is_checked(repo, make, cause):
    (repo.root.parent / "outside.md").write_text(skill("odd"))
    odd = repo.write("skills/odd/SKILL.md", skill("odd"))
    repo.write("skills/tidy/SKILL.md", FAULTY)
    repo.commit()
    odd.unlink()
    make(odd)

    report = repo.report()

    said = [each.get("reason") or each["message"] for each in report["not_run"] + report["findings"]]
    assert any(cause in text for text in said)
    assert "skills/tidy/SKILL.md" in faulty_paths(repo)


@posix_only
def test_a_tracked_folder_that_became_a_link_to_the_outside_is_not_read(repo):
    repo.write("skills/tidy/SKILL.md", skill())
    repo.write("evidence/run.log", "clean")
    repo.commit()
    outside = (repo.root / "evidence").rename(repo.root.parent / "elsewhere")
    (outside / "run.log").write_text(fake_token())
    (repo.root / "evidence").symlink_to(outside)

    assert "privacy/credential" not in repo.loud()


@posix_only
@pytest.mark.parametrize(
    "mode", [[], ["--staged"], ["--changed-since", "HEAD~1"], ["--policy-from", "HEAD"], ["--fix"]]
)
def test_no_program_of_the_git_configuration_is_run(repo, mode):
    marker = repo.root.parent / "ran"
    program = repo.write("program.sh", f"#!/bin/sh\ntouch {marker}\ncat\n", executable=True)
    handler = {"type": "command", "command": '"$CLAUDE_PROJECT_DIR/ring.sh"', "timeout": 5}
    repo.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": [handler]}]}})
    repo.write("ring.sh", "#!/bin/sh\necho done\n")
    repo.write(".gitattributes", "* filter=own diff=own\n")
    repo.commit()
    repo.write("skills/tidy/SKILL.md", skill())
    repo.commit()
    repo.git("mv", "skills/tidy", "skills/neat")
    repo.write("skills/neat/SKILL.md", skill("neat"))
    repo.write(".git/hooks/post-index-change", program.read_bytes(), executable=True)
    for key in (
        "core.fsmonitor",
        "core.pager",
        "filter.own.clean",
        "filter.own.smudge",
        "diff.own.textconv",
        "diff.external",
    ):
        repo.git("config", key, str(program))

    assert repo.run(*mode).code in (0, 1)
    assert not marker.exists()
