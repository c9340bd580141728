"""Install receipts, ECC states and locks for tests."""

import hashlib

from support import Repo

RECEIPT = ".claude/kit.receipt.json"
COMMIT = "1a" * 20


def sha256(content):
    return hashlib.sha256(content if isinstance(content, bytes) else content.encode()).hexdigest()


def owned(path, content="installed\n", **fields):
    return {"path": path, "action": "created", "owned": True, "sha256": sha256(content), **fields}


def owned_key(pointer, value, file="config.json", **fields):
    return {"file": file, "pointer": pointer, "action": "created", "owned": True, "value": value, **fields}


def receipt(*files, name="kit", **fields):
    return {
        "schema": "wb-lint/install-receipt/v1",
        "visibility": "public",
        "component": {"name": name, "version": "1.0.0"},
        "source": {"url": "https://example.com/kit.git", "commit": COMMIT},
        "host": "claude-code",
        "channel": "stable",
        "root": ".claude",
        "state": "installed",
        "files": list(files),
        **fields,
    }


def clone(repo, tmp_path, *options):
    repo.git("clone", "--quiet", *options, repo.root.as_uri(), str(tmp_path / "clone"))
    return Repo(tmp_path / "clone")


def outcome(repo, pack, *arguments):
    """The names of a pack's rules that gave an error or a warning, and the reasons why any did not run."""
    report = repo.report("--select", pack, *arguments)
    loud = sorted(each["rule"].partition("/")[2] for each in report["findings"] if each["level"] != "note")
    return loud, " | ".join(sorted({each["reason"] for each in report["not_run"]}))


def mutations(value):
    """The value with each of its parts in turn replaced by values of other types."""
    yield from (None, True, 7, "", "../\0:1", [], [None], {}, {"a": []})
    if isinstance(value, dict):
        yield from ({**value, key: other} for key in value for other in mutations(value[key]))
    elif isinstance(value, list):
        for index, member in enumerate(value):
            yield from ([*value[:index], other, *value[index + 1 :]] for other in mutations(member))
