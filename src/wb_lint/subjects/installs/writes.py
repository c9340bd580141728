"""One model of what an installer wrote, read from a native receipt or from ECC's install state."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.subjects.values import as_mapping, as_text, mappings_in

Written = Literal["file", "key", "backup"]
NO_VALUE: Any = object()  # None would be JSON's null, which is a value.


class Write(NamedTuple):
    thing: Written
    path: str
    """The file's path, as recorded."""
    at: Place
    owned: bool
    action: str = ""
    has_previous: bool = False
    digest: str = ""
    keys: tuple[str, ...] = ()
    value: Any = NO_VALUE
    by_id: bool = False
    """The last of `keys` is the `id` of a member of a list."""

    @property
    def name(self) -> str:
        pointer = "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in self.keys)
        return f"{pointer} in {self.path}" if self.thing == "key" else self.path


def native_writes(document: Document) -> Iterator[Write]:
    for index, entry in mappings_in(document.mapping.get("files")):
        if path := as_text(entry.get("path")):
            at, previous = document.place("files", index), as_mapping(entry.get("previous"))
            yield _native_write("file", path, at.below("path"), entry)
            if backup := as_text(previous.get("backup")):
                yield _native_write(
                    "backup", backup, at.below("previous", "backup"), {"sha256": previous.get("sha256")}
                )
    for index, entry in mappings_in(document.mapping.get("keys")):
        path, pointer = as_text(entry.get("file")), as_text(entry.get("pointer"))
        if path and pointer.startswith("/"):
            keys = tuple(key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])
            write = _native_write("key", path, document.place("keys", index, "pointer"), entry)
            yield write._replace(keys=keys, value=entry.get("value", NO_VALUE))


def _native_write(thing: Written, path: str, at: Place, entry: dict[str, Any]) -> Write:
    action, digest = as_text(entry.get("action")), as_text(entry.get("sha256"))
    return Write(thing, path, at, entry.get("owned") is True, action, "previous" in entry, digest)


def ecc_writes(document: Document) -> Iterator[Write]:
    """Where several operations write one file or key, only the last one counts."""
    root = as_text(as_mapping(document.mapping.get("target")).get("root"))
    latest: dict[str, Write] = {}
    for index, operation in mappings_in(document.mapping.get("operations")):
        destination = as_text(operation.get("destinationPath"))
        if destination and operation.get("ownership") == "managed" and operation.get("kind") != "remove":
            at = document.place("operations", index, "destinationPath")
            whole = Write("file", relative_to(root, destination), at, owned=True)
            latest |= {write.name: write for write in _ecc_operation(operation, whole)}
    yield from latest.values()


def _ecc_operation(operation: dict[str, Any], whole: Write) -> list[Write]:
    key = whole._replace(thing="key")
    if operation.get("kind") == "merge-json":
        leaves = _leaves(as_mapping(operation.get("mergePayload")), ())
        return [key._replace(keys=keys, value=value) for keys, value in leaves] or [whole._replace(owned=False)]
    if operation.get("kind") == "update-claude-settings":
        return [
            key._replace(keys=("hooks", event, as_text(group.get("id"))), value=group, by_id=True)
            for event, groups in as_mapping(operation.get("managedHooks")).items()
            for _, group in mappings_in(groups)
        ]
    return [whole._replace(digest=as_text(operation.get("contentSha256")))]


def _leaves(payload: dict[str, Any], above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in payload.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def relative_to(root: str, path: str) -> str:
    """Takes the root off the start of an absolute path. Any other path is kept."""
    prefix, path = root.replace("\\", "/").rstrip("/") + "/", path.replace("\\", "/")
    is_windows = prefix[1:2] == ":"
    is_below = path.lower().startswith(prefix.lower()) if is_windows else path.startswith(prefix)
    return path[len(prefix) :] if root and is_below else path
