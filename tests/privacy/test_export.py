import gzip
import hashlib
import json
import os
import signal
import sys
import tomllib
import zipfile
from xml.etree import ElementTree

import pytest
import yaml

from privacy_support import ACCOUNT, CONTAINERS, ENCODINGS, PHRASE, SPLITS, private_key, shown_parts, url_with, wbcanary
from support import fake_token, posix_only, random_text

MANIFEST = "wb-lint-manifest.json"


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.root.rglob("*")}


def redacted(folder):
    run = folder.run("export", "--redact", "evidence", "public")
    assert run.code == 0, run.err
    return folder.root / "public"


def refused(folder, *options, code=1):
    before = snapshot(folder)
    run = folder.run("export", *options, "evidence", "out/public")
    assert run.code == code, run.out + run.err
    assert snapshot(folder) == before
    return run.err


def test_a_clean_copy_has_a_manifest_and_gives_no_permission(repo, monkeypatch):
    monkeypatch.delenv("WB_LINT_CANARIES")
    repo.write(".gitignore", "*.log")
    repo.write("evidence/a/run.log", "12 passed\r\n")
    repo.write("evidence/shot.png", b"\x89PNG\r\n\x1a\n\0\0")

    run = repo.run("export", "--allow-unread", "*.png", "evidence", "out/public")

    manifest = json.loads(repo.read(f"out/public/{MANIFEST}"))
    log, picture = manifest["files"]
    assert run.code == 0
    assert "not permission to publish" in run.out
    assert "NOT_RUN" in run.out
    assert repo.read("out/public/a/run.log") == "12 passed\r\n"
    assert log["sha256"] == log["source_sha256"] == hashlib.sha256(b"12 passed\r\n").hexdigest()
    assert log["transformed"] is None
    assert picture["blind_spots"]
    assert manifest["not_run"]


def test_one_file_is_copied_into_a_new_folder(folder):
    folder.write("run.log", "fine")
    folder.write("other.log", PHRASE)

    assert folder.run("export", "run.log", "public/").code == 0
    assert sorted(os.listdir(folder.root / "public")) == ["run.log", MANIFEST]


@pytest.mark.parametrize("leak", [PHRASE, fake_token(), f"/home/{ACCOUNT}/x"], ids=range(3))
def test_one_leak_stops_all_of_it(folder, leak):
    folder.write("evidence/a.log", "fine")
    folder.write("evidence/b.log", f"first\n{leak}")

    said = refused(folder)

    assert "b.log:2" in said
    assert "--redact" in said
    assert shown_parts(leak, said) == []


def test_redaction_keeps_data_valid_and_explains_each_changed_digest(folder):
    values = {fake_token(1): PHRASE, fake_token(2): private_key(), "cwd": f"C:\\Users\\{ACCOUNT}\\x", "passed": 12}
    folder.write("evidence/a.json", values)
    folder.write("evidence/a.yaml", yaml.safe_dump(values, width=20))
    folder.write("evidence/a.toml", f'url = "{url_with(random_text(20))}"')
    folder.write("evidence/a.xml", f'<run by="{wbcanary()}">{ENCODINGS["XML"](PHRASE)}</run>')
    before = snapshot(folder)

    public = redacted(folder)

    assert json.loads((public / "a.json").read_text()) == {
        "REDACTED_1": "REDACTED_2",
        "REDACTED_3": "REDACTED_4",
        "cwd": "C:\\Users\\REDACTED_5\\x",
        "passed": 12,
    }
    assert len(yaml.safe_load((public / "a.yaml").read_text())) == 4
    assert tomllib.loads((public / "a.toml").read_text())["url"] == url_with("REDACTED_6")
    assert ElementTree.parse(public / "a.xml").getroot().text == "REDACTED_2"
    entry = json.loads((public / MANIFEST).read_text())["files"][0]
    assert entry["transformed"]["replaced"] == {"canary": 1, "credential": 3, "personal-path": 1}
    assert entry["sha256"] == hashlib.sha256((public / "a.json").read_bytes()).hexdigest() != entry["source_sha256"]
    assert before.items() <= snapshot(folder).items()


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_encoded_secret_is_replaced_whole(folder, encoding):
    written = ENCODINGS[encoding](fake_token())
    folder.write("evidence/run.log", f"sent: {written} ; done")

    copy = (redacted(folder) / "run.log").read_text()

    assert copy.startswith("sent: ")
    assert copy.endswith(" ; done")
    assert len(written) + len("sent:  ; done") - len(copy.replace("REDACTED_1", "")) >= len(fake_token())


@pytest.mark.parametrize("name", sorted(CONTAINERS.keys() - {"core.bin", "utf-16-be.txt", "attachment.txt"}))
def test_an_archive_or_utf_16_text_is_rewritten_as_what_it_was(folder, name):
    folder.write(f"evidence/{name}", CONTAINERS[name](f"opened {PHRASE} as {wbcanary()}".encode()))

    copy = redacted(folder) / name

    readers = {
        "utf-16.txt": lambda: copy.read_text("utf-16").encode(),
        "run.log.gz": lambda: gzip.decompress(copy.read_bytes()),
        "run.eval": lambda: zipfile.ZipFile(copy).read("samples/1_epoch_1.json"),
    }
    assert folder.run("export", copy, "again").code == 0
    assert name not in readers or readers[name]() == b"opened REDACTED_1 as REDACTED_2"


def test_a_password_is_replaced_where_it_stands_alone_and_a_name_is_changed(folder):
    password, key = random_text(20), "sk-" + f"ant-api03-{random_text(93, seed=3)}AA"
    folder.write("evidence/a.log", f"logging in with {password}\n{key[:80]}\n{key[80:]}\nDone")
    folder.write(f"evidence/{wbcanary()}.log", url_with(password))

    public = redacted(folder)

    assert (public / "a.log").read_text() == "logging in with REDACTED_1\nREDACTED_2\nDone"
    assert sorted(os.listdir(public)) == ["REDACTED_3.log", "a.log", MANIFEST]
    assert shown_parts(wbcanary(), (public / MANIFEST).read_text(), 12) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CONTAINERS["core.bin"](PHRASE.encode()), "binary"),
        (CONTAINERS["attachment.txt"](PHRASE.encode()), "even after redaction"),
        ('{"parentUuid": null, "message": {"role": "user"}}', "raw transcript"),
        ("HOME=/root\nPATH=/bin\nPWD=/\nSHLVL=1\nTERM=vt100\nUSER=root\n", "environment dump"),
        ('{"customer": 4815162342}', "valid JSON"),
    ],
    ids=range(5),
)
def test_what_cannot_be_made_safe_is_refused(folder, monkeypatch, content, cause):
    monkeypatch.setenv("WB_LINT_CANARIES", f"{PHRASE}\n4815162342")
    folder.write("evidence/a.log", PHRASE)
    folder.write("evidence/b.dat", content)

    assert cause in refused(folder, "--redact", "--allow-unread", "*.dat")


@pytest.mark.parametrize("destination", ["taken", "taken/file", "evidence/copy", "evidence"])
def test_nothing_is_overwritten_and_the_source_is_left_alone(folder, destination):
    folder.write("evidence/run.log", "fine")
    folder.write("taken/file", "mine")
    before = snapshot(folder)

    assert folder.run("export", "evidence", destination).code == 2
    assert snapshot(folder) == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs a disk that takes any file name")
def test_odd_file_names_are_copied_and_shown_as_text(folder):
    names = ["a\n::error::b", os.fsdecode(b"caf\xe9"), "\x1b[31m"]
    for name in names:
        folder.write(f"evidence/{name}", PHRASE)

    said = refused(folder)

    assert all(line.startswith("wb-lint: ") and line.isprintable() for line in said.splitlines())
    assert sorted(os.listdir(redacted(folder))) == sorted([*names, MANIFEST])


@posix_only
def test_a_symlink_is_followed_only_within_the_source(folder):
    evidence = folder.write("evidence/run.log", "fine").parent
    (evidence / "latest").symlink_to("run.log")
    assert not (redacted(folder) / "latest").is_symlink()

    folder.write("private.txt", "private")
    (evidence / "out").symlink_to("../private.txt")

    assert "out leads outside" in refused(folder, code=2)


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_export_leaves_nothing(folder, monkeypatch, number):
    # A shell makes its background jobs ignore this signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    folder.write("evidence/run.log", "fine")
    before = snapshot(folder)
    monkeypatch.setattr(os, "rename", lambda *paths: signal.raise_signal(number))

    with pytest.raises(KeyboardInterrupt):
        folder.run("export", "evidence", "public")

    assert snapshot(folder) == before


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("secret", [fake_token(), wbcanary(), PHRASE], ids=["token", "canary", "phrase"])
def test_a_secret_that_is_split_by_colours_or_escapes_is_refused_or_replaced(folder, secret, split):
    folder.write("evidence/run.log", f"sent {SPLITS[split](secret)} today")

    assert shown_parts(secret[9:], refused(folder)) == []
    assert shown_parts(secret[9:], (redacted(folder) / "run.log").read_text("utf-8")) == []


def test_a_phrase_that_a_yaml_writer_has_folded_is_refused(folder):
    for width in range(20, 40):
        folder.write(f"evidence/{width}.yaml", yaml.safe_dump({"out": f"\tmade today for {PHRASE} é"}, width=width))

    assert refused(folder).count("private phrase") == 20


@pytest.mark.parametrize("layout", ["Id,Secret\r\n{0},{1}\r\n", '"{1}\\n{0}"', "client('{0}', '{1}')"])
def test_the_secret_key_beside_an_aws_key_id_is_replaced(folder, layout):
    key_id, key, commit = (
        "AK" + "IA" + random_text(16, "QZ7PXK2MTRW"),
        random_text(38) + "/+",
        random_text(40, "0c7e9f"),
    )
    folder.write("evidence/keys.txt", f"{layout.format(key_id, key)} at {commit}")

    copy = (redacted(folder) / "keys.txt").read_text()

    assert shown_parts(key, copy) == []
    assert commit in copy


def test_an_account_name_is_replaced_wherever_it_stands_as_a_word(folder):
    folder.write("evidence/a.log", f"/home/{ACCOUNT}/x /home/kel/x C:/Users/Ines van Dröge/x")
    folder.write(f"evidence/{ACCOUNT}.log", f"-rw-r--r-- 1 {ACCOUNT.upper()} kel, by Dröge: skeleton")

    public = redacted(folder)

    assert (public / "a.log").read_text() == "/home/REDACTED_1/x /home/REDACTED_2/x C:/Users/REDACTED_3/x"
    assert (public / "REDACTED_1.log").read_text() == "-rw-r--r-- 1 REDACTED_1 REDACTED_2, by REDACTED_4: skeleton"
