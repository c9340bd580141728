"""What cannot be searched to its end is never a pass."""

import base64
import gzip
import json
import os

import pytest

from privacy_support import ACCOUNT, PHRASE, leaks, not_run, rules, tarred, zipped
from support import fake_token, posix_only, random_text


def encrypted_zip():
    archive = bytearray(zipped({"notes.txt": "text"}))
    archive[archive.rindex(b"PK\x01\x02") + 8] |= 1
    return bytes(archive)


def nested(depth):
    return gzip.compress(nested(depth - 1)) if depth else b"core"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(random_text(5000).encode())[:-900], "cut off"),
        (zipped({"a.txt": "text"})[:-30], "cut off"),
        (tarred({"a.txt": b"text" * 2000})[:3000], "cut off"),
        (encrypted_zip(), "run.bin is encrypted"),
        (b"7z\xbc\xaf\x27\x1c\0\4", "7-Zip"),
        (nested(20), "nested more than"),
        (gzip.compress(bytes(3_000_000)), "expands past the limit"),
        (zipped(dict.fromkeys("abc", bytes(900_000))), "expands past the limit"),
        (b"a" * 600_000, "over the limit"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n", "Git LFS"),
    ],
    ids=range(10),
)
def test_the_file_and_the_cause_are_named_and_nothing_is_exported(folder, content, cause):
    folder.write(".wb-lint.yaml", "limits: {archive_bytes: 2000000, stream_bytes: 500000}")
    folder.write("evidence/run.bin", content)

    [reason, *_] = not_run(folder)
    export = folder.run("export", "--redact", "evidence", "public")

    assert "evidence/run.bin" in reason
    assert cause in reason
    assert export.code == 2
    assert cause in export.err
    assert not (folder.root / "public").exists()


@pytest.mark.parametrize("nothing", [gzip.compress(b""), b"\0"], ids=["members", "padding"])
def test_an_archive_of_nothing_is_given_up(folder, monkeypatch, nothing):
    monkeypatch.setattr("wb_lint.secrets.budget._STEPS", 1000)
    folder.write("evidence/run.gz", gzip.compress(b"") + nothing * (3_000_000 // len(nothing)))

    assert "evidence/run.gz takes too much work" in not_run(folder)[0]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_log_with_encoded_values_on_every_line_earns_the_work_it_takes(folder, monkeypatch, pack):
    monkeypatch.setattr("wb_lint.secrets.budget._STEPS", 1000)
    line = b'{"id": "%s", "url": "/find?q=a%%20b", "note": "answered in time, and without any retry", "body": "%s"}\n'
    body = base64.b64encode(b"what the service was asked")
    log = b"".join(line % (random_text(30, "0123456789", seed=seed).encode(), body) for seed in range(5000))
    folder.write("evidence/run.bin", pack(log + base64.b64encode(PHRASE.encode())))

    assert not_run(folder) == []
    assert rules(folder) == ["canary"]


def test_an_archive_that_does_not_start_as_one_is_no_pass(folder):
    folder.write("evidence/run.zip", b"#!/bin/sh\n" + zipped({"a.txt": PHRASE * 9}))

    assert not_run(folder) == ["evidence/run.zip is named as an archive, but cannot be opened as one"]


def test_a_compressed_tar_counts_toward_the_limit_once(folder):
    folder.write(".wb-lint.yaml", "limits: {archive_bytes: 1000000}")
    folder.write("evidence/run.tgz", gzip.compress(tarred({"a.txt": b"." * 900_000})))

    assert not_run(folder) == []


def test_what_comes_before_the_damage_and_beside_the_members_is_searched(folder):
    folder.write("evidence/cut.gz", gzip.compress(f"{PHRASE} {random_text(5000)}".encode())[:-900])
    folder.write("evidence/trailed.zip", zipped({"a.txt": "text"}) + PHRASE.encode())
    folder.write("evidence/named.zip", zipped({f"{PHRASE}.txt": "text"}))

    assert {finding["path"][9:] for finding in leaks(folder)} == {"cut.gz", "trailed.zip", "named.zip"}


def test_two_secrets_in_one_member_are_two_findings(folder):
    folder.write("evidence/run.zip", zipped({"a.txt": f"{fake_token(1)} {fake_token(2)}"}))

    assert rules(folder) == ["credential"] * 2


@posix_only
def test_pipes_loops_and_links_out_are_named_and_not_read(folder, tmp_path):
    (tmp_path / "outside").write_text(fake_token())
    evidence = folder.write("evidence/fine.log", "fine").parent
    os.mkfifo(evidence / "pipe")
    (evidence / "loop").symlink_to("loop")
    (evidence / "out").symlink_to("../../outside")

    assert [reason.split()[0] for reason in not_run(folder)] == ["evidence/loop", "evidence/out", "evidence/pipe"]
    assert rules(folder) == []


@posix_only
def test_links_to_a_scanned_file_or_a_folder_add_nothing(folder):
    folder.write("AGENTS.md", fake_token())
    (folder.root / "CLAUDE.md").symlink_to("AGENTS.md")
    folder.write("runs/1/run.log", PHRASE)
    (folder.write("evidence/fine.log", "fine").parent / "latest").symlink_to("../runs/1")

    assert [finding["path"] for finding in leaks(folder)] == ["AGENTS.md", "runs/1/run.log"]
    assert not_run(folder) == []


@posix_only
def test_a_symlinks_own_text_is_searched(folder):
    (folder.write("evidence/fine.log", "fine").parent / "run").symlink_to(f"/home/{ACCOUNT}/run.log")

    assert rules(folder) == ["personal-path"]


def test_a_users_rule_on_leaks_does_not_pass_a_file_that_was_not_searched(folder):
    folder.write(".wb-lint.yaml", "packs: [team]\nlimits: {stream_bytes: 5000}")
    rule = {"summary": "A leak", "subject": "harness-file", "level": "error", "forbid": "leaks", "message": "A leak"}
    examples = {"fails": [{"files": {"AGENTS.md": "{{canary}}"}}], "passes": [{"files": {"AGENTS.md": "Fine."}}]}
    folder.write(
        "team/leak.yaml", json.dumps({**rule, "help": "Remove it.", "blind_spots": ["Prose."], "examples": examples})
    )
    folder.write("AGENTS.md", "\n" * 9000)

    assert folder.run("--select", "team", "--fail-on-not-run").code == 1
    folder.write("AGENTS.md", "\n")
    assert folder.run("--select", "team", "--fail-on-not-run").code == 0


@pytest.mark.parametrize(("policy", "level"), [("default", "warning"), ("strict", "error")])
def test_a_change_that_pads_a_file_out_of_the_scan_is_reported(repo, policy, level):
    repo.write(".wb-lint.yaml", f"extends: {policy}\nlimits: {{stream_bytes: 5000}}")
    repo.write("AGENTS.md", "Be brief.")
    repo.write("evidence/long.log", "fine\n" * 2000)
    repo.commit()
    repo.write("AGENTS.md", "\n" * 9000 + fake_token())
    repo.write("evidence/long.log", "fine\n" * 3000)

    [finding] = leaks(repo, "--changed-since", "HEAD")

    assert (finding["rule"], finding["level"], finding["path"]) == ("privacy/scan-lost", level, "AGENTS.md")
