import pytest

from install_support import mutations, outcome, owned, receipt, sha256

STATE = ".claude/ecc/install-state.json"
ROOT = "/srv/app/.claude"


def operation(name, kind="copy-file", root=ROOT, separator="/", **fields):
    return {"kind": kind, "destinationPath": root + separator + name, "ownership": "managed", **fields}


def state(*operations, root=ROOT):
    return {
        "schemaVersion": "ecc.install.v1",
        "target": {"root": root},
        "source": {"repoVersion": "2.2.2", "repoCommit": None},
        "operations": list(operations),
    }


@pytest.mark.parametrize(("root", "separator"), [(ROOT, "/"), ("D:\\app\\.claude", "\\")])
def test_paths_are_moved_to_where_the_state_lies(folder, root, separator):
    folder.write(".claude/same.md", "installed")
    folder.write(".claude/edited.md", "edited")
    digest = sha256("installed").upper()
    names = ("same.md", "edited.md", "gone.md")
    copies = [operation(name, root=root, separator=separator, contentSha256=digest) for name in names]
    folder.write(STATE, state(*copies, root=root))

    assert outcome(folder, "install") == (["file-changed", "file-missing"], "")


def test_files_without_digests_are_unknown_once(folder):
    for name in "abc":
        folder.write(f".claude/{name}", name)
    folder.write(STATE, state(*map(operation, "abc")))

    assert outcome(folder, "install") == ([], "a and 2 more are unknown, as no digest is recorded")
    assert outcome(folder, "install", "--policy", "strict")[0] == ["digest-not-recorded"]


@pytest.mark.parametrize("escaping", [operation("a.md", root="/srv/app/.claude-old"), operation("../a.md")])
def test_a_destination_outside_the_root_escapes(folder, escaping):
    folder.write(STATE, state(escaping))

    assert outcome(folder, "install") == (["path-escapes"], "")


def test_a_merge_owns_its_keys_and_no_others(folder):
    folder.write(STATE, state(operation("mcp.json", "merge-json", mergePayload={"servers": {"docs": {"port": 1}}})))
    for servers, expected in [
        ({"docs": {"port": 1, "mine": 2}, "other": {}}, []),
        ({"docs": {"port": 2}}, ["key-changed"]),
        ({}, ["key-missing"]),
    ]:
        folder.write(".claude/mcp.json", {"servers": servers})
        assert outcome(folder, "install") == (expected, "")


def test_a_managed_hook_is_found_by_its_id(folder):
    group, mine = {"id": "ecc:stop", "hooks": []}, {"hooks": []}
    folder.write(STATE, state(operation("settings.json", "update-claude-settings", managedHooks={"Stop": [group]})))
    for groups, expected in [
        ([mine, group], []),
        ([group | {"matcher": "x"}], ["key-changed"]),
        ([mine], ["key-missing"]),
    ]:
        folder.write(".claude/settings.json", {"hooks": {"Stop": groups}})
        assert outcome(folder, "install") == (expected, "")


def test_ecc_conflicts_with_a_native_receipt(folder):
    folder.write(".claude/a.md", "installed\n")
    folder.write(STATE, state(operation("a.md", contentSha256=sha256("installed\n"))))
    folder.write("kit.receipt.json", receipt(owned("a.md")))

    assert outcome(folder, "install") == (["ownership-conflict"], "")


def test_a_copy_of_the_state_elsewhere_has_an_unknown_root(folder):
    folder.write("notes/install-state.json", state(operation("a.md")))

    loud, reasons = outcome(folder, "install")

    assert loud == []
    assert "does not lie where ECC writes it" in reasons


def test_no_value_of_the_wrong_type_crashes_a_rule(folder):
    whole = state(
        operation("a.md", contentSha256=sha256("")),
        operation("b.json", "merge-json", mergePayload={"a": {"b": 1}}),
        operation("c.json", "update-claude-settings", managedHooks={"Stop": [{"id": "a"}]}),
    )
    for number, broken in enumerate(mutations(whole)):
        folder.write(f"{number}/{STATE}", broken)

    assert folder.run("--select", "install").code == 1
