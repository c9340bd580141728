import os
import re

import pytest

from install_support import RECEIPT, clone, mutations, outcome, owned, owned_key, receipt, sha256
from support import PROJECT, posix_only

CLEAN = ([], "")


def lint(repo, *arguments):
    return outcome(repo, "install", *arguments)


def test_an_owned_file_is_intact_then_changed_then_missing(repo):
    target = repo.write(".claude/a.md", "installed\n")
    repo.write(RECEIPT, receipt(owned("a.md")))
    assert lint(repo, "--policy", "strict") == CLEAN

    target.write_text("edited\n")
    assert lint(repo) == (["file-changed"], "")

    target.unlink()
    assert lint(repo) == (["file-missing"], "")


def test_the_documented_receipt_is_clean(folder):
    example = re.search(r"```yaml\n(.*?)```", (PROJECT / "docs/installs.md").read_text(encoding="utf-8"), re.DOTALL)
    folder.write("kit.receipt.yaml", example[1])
    folder.write(".claude/commands/release.md", "test")
    folder.write(".claude/settings.json", {"env": {"RELEASE_BRANCH": "main"}})

    assert lint(folder, "--policy", "strict") == CLEAN


def test_converted_line_endings_are_named(folder):
    folder.write(".claude/a.md", "installed\r\n")
    folder.write(RECEIPT, receipt(owned("a.md")))

    assert "other line endings" in folder.run("--select", "install").out


@posix_only
@pytest.mark.parametrize("setting", ["core.autocrlf=true", "core.symlinks=false"])
def test_every_checkout_of_an_intact_install_is_clean(repo, tmp_path, setting):
    for path, text in {"shared/a.md": "installed\n", "shared/a.bak": "mine\n", "reload.txt": "loaded\n"}.items():
        repo.write(path, text)
    os.symlink("shared", repo.root / ".claude")
    replaced = owned("a.md", action="replaced", previous={"sha256": sha256("mine\n"), "backup": "a.bak"})
    reload = {"path": "reload.txt", "sha256": sha256("loaded\n")}
    repo.write("kit.receipt.json", receipt(replaced, state="loaded", reload=reload))
    repo.commit()

    assert lint(clone(repo, tmp_path, "--config", setting), "--policy", "strict") == CLEAN


def test_a_second_edit_is_another_finding(folder):
    folder.write(RECEIPT, receipt(owned("a.md")))
    fingerprints = set()
    for text in ("first edit", "second edit"):
        folder.write(".claude/a.md", text)
        fingerprints |= {each["fingerprint"] for each in folder.report("--select", "install")["findings"]}

    assert len(fingerprints) == 2


def test_files_that_went_with_one_folder_are_one_finding(folder):
    folder.write(RECEIPT, receipt(*(owned(f"kit/{number}.md") for number in range(50)), owned("other.md")))

    assert lint(folder) == (["file-missing"] * 2, "")


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"files": [{"path": "a.md", "action": "skipped", "owned": True}]}, "skipped-but-owned"),
        ({"files": [owned("a.md", action="replaced")]}, "replaced-without-undo"),
        ({"files": [owned("a.md", sha256="abc")]}, "receipt-invalid"),
        ({"files": [owned("..\\a.md")]}, "path-escapes"),
        ({"files": [owned("/etc/a.md")]}, "path-escapes"),
        ({"files": [owned("~/a.md")]}, "path-escapes"),
        ({"keys": [owned_key("/a", 1, file="../config.json")]}, "path-escapes"),
        ({"files": [owned("a.md", previous={"sha256": sha256(""), "backup": "../a.bak"})]}, "path-escapes"),
        ({"reload": {"path": "../reload.json", "sha256": sha256("")}}, "path-escapes"),
        ({"state": "loaded"}, "loaded-without-reload"),
        ({"source": {"url": "https://example.com/kit.git", "commit": "1a2b3c4"}}, "source-moves"),
        ({"source": {"package": "kit"}}, "receipt-invalid"),
        ({"root": "C:\\work\\.claude"}, "absolute-path-published"),
        ({"chanel": "beta"}, "receipt-invalid"),
    ],
)
def test_one_fault_gives_one_finding(folder, fields, rule):
    folder.write(".claude/a.md", "installed\n")
    folder.write(RECEIPT, receipt(owned("a.md")) | fields)

    assert lint(folder)[0] == [rule]


@pytest.mark.parametrize("root", ["~/.claude", "$CODEX_HOME", "%USERPROFILE%\\.claude", ".git/hooks"])
def test_a_root_elsewhere_is_unknown(folder, root):
    folder.write(RECEIPT, receipt(owned("a.md"), root=root))

    loud, reasons = lint(folder)

    assert loud == []
    assert root in reasons


def test_an_untracked_local_receipt_may_hold_absolute_paths(repo):
    repo.write(
        RECEIPT, receipt(owned("/home/dana/app/.claude/a.md"), root="/home/dana/app/.claude", visibility="local")
    )
    assert repo.loud() == []

    repo.commit()
    assert "install/local-receipt-committed" in repo.loud()


@posix_only
@pytest.mark.parametrize("target", ["../team", "../nowhere", "../../outside", "/etc"])
def test_a_symlink_out_of_the_root_is_one_finding_unless_the_write_was_refused(folder, target):
    folder.write("team/a.md", "installed\n")
    folder.write(RECEIPT, receipt(owned("rules/a.md"), owned("rules/b.md")))
    os.symlink(target, folder.root / ".claude/rules")
    assert lint(folder) == (["path-escapes"], "")

    folder.write(RECEIPT, receipt({"path": "rules/a.md", "action": "skipped", "owned": False}))
    assert lint(folder) == CLEAN


@posix_only
def test_receipts_conflict_through_a_symlinked_root_and_neither_is_called_changed(folder):
    folder.write("shared/a.md", "installed\n")
    os.symlink("shared", folder.root / ".claude")
    folder.write("a.receipt.json", receipt(owned("a.md")))
    assert lint(folder) == CLEAN

    folder.write("b.receipt.json", receipt(owned("a.md", "other\n"), name="rival", root="shared"))
    assert lint(folder) == (["ownership-conflict"], "")


@posix_only
def test_a_pipe_or_a_symlink_loop_is_unknown(folder):
    folder.write(RECEIPT, receipt(owned("pipe"), owned("loop")))
    os.mkfifo(folder.root / ".claude/pipe")
    os.symlink("loop", folder.root / ".claude/loop")

    loud, reasons = lint(folder)

    assert loud == []
    assert "pipe, socket or device" in reasons
    assert "loops" in reasons


def test_a_downloaded_update_conflicts_with_nothing(folder):
    folder.write(".claude/a.md", "installed\n")
    folder.write(RECEIPT, receipt(owned("a.md")))
    folder.write("next.receipt.json", receipt(owned("a.md", "newer\n"), owned("b.md"), state="downloaded"))

    assert lint(folder) == CLEAN


@pytest.mark.parametrize(
    ("file", "text", "pointer", "value"),
    [
        ("config.json", '{"a/b": {"~": [0, {"c": 1.0}]}}', "/a~1b/~0/1", {"c": 1}),
        ("config.json", '// mine\n{"a": null}', "/a", None),
        ("config.toml", "[a]\nb = ['x']\n", "/a/b", ["x"]),
        ("config.yaml", "a: {b: on}\n", "/a/b", "on"),
    ],
)
def test_an_owned_key_is_found_in_each_syntax(folder, file, text, pointer, value):
    folder.write(f".claude/{file}", text)
    for key, expected in [
        (owned_key(pointer, value, file), []),
        (owned_key(pointer, "another", file), ["key-changed"]),
        (owned_key(pointer + "/x", value, file), ["key-missing"]),
    ]:
        folder.write(RECEIPT, receipt(keys=[key]))
        assert lint(folder) == (expected, "")


def test_a_keys_values_are_not_printed(folder):
    folder.write(".claude/config.json", {"env": {"MODE": "value-now"}})
    folder.write(RECEIPT, receipt(keys=[owned_key("/env/MODE", "value-before")]))

    run = folder.run("--select", "install")

    assert "key-changed" in run.out
    assert "value-now" not in run.out
    assert "value-before" not in run.out


def test_naming_an_owned_file_brings_in_its_receipt(folder):
    folder.write(".claude/a.md", "edited\n")
    folder.write(RECEIPT, receipt(owned("a.md")))

    assert lint(folder, ".claude/a.md")[0] == ["file-changed"]


def test_a_staged_deletion_or_a_staged_rival_is_found(repo):
    repo.write(".claude/a.md", "installed\n")
    repo.write(RECEIPT, receipt(owned("a.md")))
    repo.commit()

    repo.write(".a.receipt.json", receipt(owned("a.md"), name="rival"))
    repo.git("add", "--all")
    assert lint(repo, "--staged")[0] == ["ownership-conflict"]

    repo.git("rm", "--force", ".a.receipt.json", ".claude/a.md")
    assert lint(repo, "--staged")[0] == ["file-missing"]


def test_no_value_of_the_wrong_type_crashes_a_rule(folder):
    whole = receipt(
        owned("a.md", action="replaced", previous={"sha256": sha256(""), "backup": "a.bak"}),
        keys=[owned_key("/a", 1, action="replaced", previous={"value": 2})],
        state="loaded",
        reload={"path": "reload.json", "sha256": sha256("")},
    )
    for number, broken in enumerate(mutations(whole)):
        folder.write(f"{number}.receipt.json", [broken] if isinstance(broken, str) else broken)

    assert folder.run("--select", "install").code == 1


def test_a_file_and_the_keys_in_it_are_one_conflict_for_each_rival(folder):
    folder.write(".claude/config.json", {"a": 1, "b": 2})
    folder.write("a.receipt.json", receipt(keys=[owned_key("/a", 0), owned_key("/b", 0)]))
    folder.write("b.receipt.json", receipt(owned("config.json")))
    assert lint(folder) == (["ownership-conflict"], "")

    folder.write("c.receipt.json", receipt(keys=[owned_key("/c", 3)]))
    assert lint(folder) == (["key-missing", "ownership-conflict", "ownership-conflict"], "")
