"""The committed copy of a shared policy, and the record that shows whether it is still what was pulled."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.readers.library import Library

COPIES_FOLDER = ".wb-lint"
POLICY_FILE = "policy.yaml"
RECORD_FILE = "pulled.json"
SCHEMA = "wb-lint/pulled/v1"


class Pulled(NamedTuple):
    url: str
    revision: str
    commit: str
    digest: str
    """Of all the files."""
    files: dict[str, str]
    """The digest of each, by its path in the copy."""


def digest_of_file(content: bytes) -> str:
    """The same in a checkout that converts line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def digest_of_all(files: Mapping[str, str]) -> str:
    listing = "".join(f"{digest}  {path}\n" for path, digest in sorted(files.items()))
    return f"sha256:{digest_of_file(listing.encode(errors='replace'))}"


def read_record(library: Library, folder: str) -> Pulled:
    path = f"{folder}/{RECORD_FILE}"
    try:
        data = dict(library.document(path).mapping)
        is_known = data.pop("schema", None) == SCHEMA
        record = Pulled(**data)
        if is_known and record.digest == digest_of_all(record.files) and all(type(each) is str for each in record[:3]):
            return record
    except (NotRun, TypeError, AttributeError):
        pass
    raise UsageError(f"{path} is missing or damaged. Restore it with git, or `wb-lint pull --force GIT_URL@REV`")


def contents_of(library: Library, folder: str) -> dict[str, bytes]:
    """By path in the copy, without the record."""
    paths = (path for path in library.tree.below(folder) if path != f"{folder}/{RECORD_FILE}")
    try:
        return {path[len(folder) + 1 :]: library.tree.read(path, library.limits.text_bytes) for path in paths}
    except NotRun as error:
        raise UsageError(error.reason) from None


def edited_files(record: Pulled, contents: Mapping[str, bytes]) -> list[str]:
    """With those that were added."""
    return [path for path, content in contents.items() if record.files.get(path) != digest_of_file(content)]


def verified(library: Library, folder: str) -> Pulled:
    record, contents = read_record(library, folder), contents_of(library, folder)
    for path in edited_files(record, contents):
        raise UsageError(
            f"{folder}/{path} is not what was pulled. Put your own settings in .wb-lint.yaml, "
            "and restore the copy with `wb-lint pull --force`"
        )
    for path in sorted(record.files.keys() - contents.keys()):
        raise UsageError(f"{folder}/{path} is missing, or git ignores it. `wb-lint pull` restores it")
    return record
