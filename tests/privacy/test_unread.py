"""Only text, and archives of text, count as read."""

import base64
import gzip
import json
import random
import zlib

import pytest

from privacy_support import ACCOUNT, HEX, PHRASE, not_run, private_key, tarred, zipped
from support import fake_token, random_text

LOG = b"".join(b"step %d of the run went well\n" % number for number in range(60))
NOISE = random.Random(0).randbytes(600)
PICTURE = b"\x89PNG\r\n\x1a\n" + NOISE
UNREAD = {
    "picture": PICTURE,
    "printable PDF": b"%PDF-1.4\nstream\n" + base64.a85encode(zlib.compress(LOG)),
    "git object": zlib.compress(b"blob 40\0" + fake_token().encode()),
    "gzip after text": LOG + gzip.compress(b"answer") + LOG,
    "deflate after a window of text": LOG * 1000 + zlib.compress(LOG, wbits=-15),
    "noise after a byte order mark": b"\xff\xfe" + NOISE,
    "zip after a script": b"#!/bin/sh\n" + zipped({"a.txt": LOG}),
    "two zips in one file": zipped({"a.txt": LOG}) + zipped({"b.txt": LOG}),
    "picture in an archive": gzip.compress(tarred({"a.txt": LOG, "b.png": PICTURE})),
    "picture in a page": b'<img src="data:image/png;base64,' + base64.b64encode(PICTURE) + b'">',
    "wrapped base64": base64.encodebytes(zlib.compress(LOG)),
    "hex": zlib.compress(LOG).hex().encode(),
    "7-Zip": b"7z\xbc\xaf\x27\x1c\0\4",
}
READ = {
    "empty": b"",
    "colours and a bell": b"\x1b[32mok\x1b[0m\a\r\n",
    "UTF-8": "試験は成功しました\n".encode() * 100_000,
    "UTF-16": "試験 went well\r\n".encode("utf-16"),
    "Latin-1": "Größe geändert, café\n".encode("latin-1"),
    "archives of text": gzip.compress(tarred({"a.zip": zipped({"a.txt": LOG})})),
    "base64 of text": b"body=" + base64.encodebytes(LOG),
    "base64 of an archive": json.dumps({"body": base64.b64encode(gzip.compress(LOG)).decode()}).encode(),
    "digests": "".join(f"{random_text(size, HEX, size)}\n" for size in (64, 64, 64, 128)).encode(),
    "integrity": b"sha512-" + base64.b64encode(NOISE[:64]),
    "long path and ruler": b"src/main/java/org/Acme/" * 9 + b" " + b"-" * 200 + b" " + b"0" * 200,
}


@pytest.mark.parametrize("name", UNREAD)
def test_what_was_not_read_is_no_pass_and_is_exported_only_by_name(folder, name):
    folder.write("evidence/runs/out.dat", UNREAD[name])

    refused = folder.run("export", "--redact", "--allow-unread", "*.png", "evidence", "public")
    allowed = folder.run("export", "--allow-unread", "runs/*.dat", "evidence", "public")

    assert "out.dat" in not_run(folder)[0]
    assert (refused.code, allowed.code) == (2, 0)
    assert "out.dat" in refused.err
    assert "--allow-unread" in refused.err
    assert "NOT_RUN: 1 file" in allowed.out
    assert json.loads(folder.read("public/wb-lint-manifest.json"))["files"][0]["blind_spots"]


@pytest.mark.parametrize("name", READ)
def test_text_is_read(folder, name):
    folder.write("evidence/out.dat", READ[name])

    run = folder.run("export", "evidence", "public")

    assert run.code == 0, run.err


def test_allowing_a_file_does_not_allow_a_leak_that_was_seen_in_it(folder):
    folder.write("evidence/a.png", PICTURE + PHRASE.encode())
    folder.write("evidence/b.gz", gzip.compress(PHRASE.encode() + NOISE)[:-20])

    for name in ("a.png", "b.gz"):
        assert folder.run("export", "--redact", "--allow-unread", "*", f"evidence/{name}", "public").code == 1


def test_a_key_is_replaced_and_an_unread_file_is_listed_under_its_new_name(folder):
    folder.write("evidence/key.txt", f"{private_key()} in /home/{ACCOUNT}/x")
    folder.write(f"evidence/{fake_token()}.png", PICTURE)

    run = folder.run("export", "--redact", "--allow-unread", "evidence/*.png", "evidence", "public")

    assert run.code == 0, run.err
    assert fake_token()[4:] not in folder.read("public/wb-lint-manifest.json")
