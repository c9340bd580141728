"""Made-up secrets, and the ways of hiding them."""

import base64
import bz2
import gzip
import io
import json
import lzma
import string
import struct
import tarfile
import urllib.parse
import zipfile
import zlib

from support import FORMATS, random_text
from wb_lint.secrets.archives import codec

PHRASE = "Operation Marmot/" + random_text(12, seed=1)
HEX = "0123456789abcdef"
ACCOUNT = "k" + random_text(7, string.ascii_lowercase, seed=2)


def wbcanary(seed=0):
    return "wbcanary" + "_" + random_text(32, HEX, seed)


def url_with(password, host="db.acme.internal"):
    return "postgres://app:" + password + f"@{host}/app"


def private_key(seed=0, line_end="\n"):
    lines = [random_text(64, string.ascii_letters + string.digits + "+/", seed + n) for n in range(4)]
    return line_end.join(["-----BEGIN RSA PRIVATE" + " KEY-----", *lines, "Qm9v", "-----END RSA PRIVATE" + " KEY-----"])


def _base64(text, lead="", encode=base64.b64encode):
    return encode(f"{lead}{text} and so on".encode()).decode()


ENCODINGS = {
    "plain": lambda text: text,
    "base64": _base64,
    "base64, shifted by one": lambda text: _base64(text, " "),
    "base64, shifted by two": lambda text: _base64(text, "a "),
    "URL-safe base64": lambda text: _base64(text, "???>>> ", base64.urlsafe_b64encode).rstrip("="),
    "MIME base64": lambda text: _base64(text, "a line of text that fills most of a row: ", base64.encodebytes),
    "base64 twice": lambda text: _base64(_base64(text)),
    "base64 of UTF-16": lambda text: base64.b64encode(text.encode("utf-16-le")).decode(),
    "hex": lambda text: text.encode().hex(),
    "spaced hex": lambda text: text.encode().hex(" ").upper(),
    "URL": lambda text: urllib.parse.quote_plus(f"q={text}"),
    "URL, every byte": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "URL twice": lambda text: urllib.parse.quote(urllib.parse.quote(text, safe=""), safe=""),
    "JSON": lambda text: json.dumps(text)[1:-1].replace("/", "\\/"),
    "JSON, every character": lambda text: "".join(f"\\u{ord(each):04x}" for each in text),
    "JSON in JSON": lambda text: "".join(f"\\\\u{ord(each):04x}" for each in text),
    "XML": lambda text: "".join(f"&#{ord(each)};" if n % 2 else f"&#x{ord(each):x};" for n, each in enumerate(text)),
}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def inspect_log(data):
    """A zip whose one member is two zstd frames."""
    frames = b"".join(codec("zstd").compress(half) for half in (data[: len(data) // 2], data[len(data) // 2 :]))
    archive = bytearray(zipped({"samples/1_epoch_1.json": frames}, zipfile.ZIP_STORED))
    for method_at in (8, archive.rindex(b"PK\x01\x02") + 10):
        struct.pack_into("<H", archive, method_at, 93)
        struct.pack_into("<III", archive, method_at + 6, zlib.crc32(data), len(frames), len(data))
    return bytes(archive)


SPLITS = {
    "grep": lambda text: f"\x1b[01;31m\x1b[K{text[:4]}\x1b[m\x1b[K{text[4:]}",
    "colour in JSON": lambda text: json.dumps(f"{text[:9]}\x1b[0m{text[9:]}"),
    "colour in JUnit": lambda text: f"{text[:9]}#x1B[0m{text[9:]}",
    "Markdown": lambda text: text.replace("_", "\\_"),
    "Markdown in JSON": lambda text: json.dumps(text.replace("_", "\\_")),
    "continued line": lambda text: f"{text[:9]}\\\r\n  {text[9:]}",
    "zero width": lambda text: f"{text[:6]}\u200b{text[6:]}",
    "highlighted": lambda text: f"<mark>{text[:6]}</mark>{text[6:]}",
}


CONTAINERS = {
    "run.log": lambda data: data,
    "utf-16.txt": lambda data: data.decode().encode("utf-16"),
    "utf-16-be.txt": lambda data: b"\x01" + data.decode().encode("utf-16-be"),
    "core.bin": lambda data: bytes(range(256)) + data + b"\0\xff",
    "run.log.gz": gzip.compress,
    "run.log.bz2": bz2.compress,
    "run.log.xz": lzma.compress,
    "run.log.zst": lambda data: codec("zstd").compress(data),
    "run.zip": lambda data: zipped({"readme.txt": b"nothing", "logs/run.txt": data}),
    "run.tar": lambda data: tarred({"run.txt": data}),
    "run.tgz": lambda data: gzip.compress(tarred({"inner.zip": zipped({"run.gz": gzip.compress(data)})})),
    "run.eval": inspect_log,
    "attachment.txt": lambda data: b"data: " + base64.encodebytes(gzip.compress(data)),
}


def leaks(repo, *arguments):
    """The findings of the privacy pack."""
    return repo.report("--select", "privacy", *arguments)["findings"]


def rules(repo, *arguments):
    return sorted(finding["rule"].removeprefix("privacy/") for finding in leaks(repo, *arguments))


def not_run(repo):
    """The reasons why the search for credentials did not run."""
    return [gap["reason"] for gap in repo.report("--select", "privacy/credential")["not_run"]]


def every_report(repo, *arguments):
    """All formats from one run, with both streams."""
    folder = repo.root.parent / "reports"
    run = repo.run("--verbose", *arguments, *(f"--output={name}:{folder / name}" for name in FORMATS))
    assert run.code in (0, 1), run.out + run.err
    return run.out + run.err + "".join((folder / name).read_text(encoding="utf-8") for name in FORMATS)


def shown_parts(secret, output, size=8):
    output = output.lower()
    pieces = (secret[start : start + size].lower() for start in range(len(secret) - size + 1))
    return [piece for piece in pieces if piece in output]
