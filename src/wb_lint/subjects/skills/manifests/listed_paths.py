"""A path in a manifest, compared with the host's rules and the files."""

from __future__ import annotations

from typing import Literal, TypedDict

from wb_lint.core.places import Place
from wb_lint.tree.base import Tree

Flaw = Literal["leaves-root", "no-dot-slash", "wrong-suffix", "not-a-folder"]


class ListedPath(TypedDict):
    """A path in a manifest. `path` is from the repository's root, or null if it leads out of that. `flaw` is how its
    form breaks the host's rule. `spelling` is a path that differs from a missing one only in letter case, and `reason`
    says why a state is `unknown`."""

    key: str
    written: str
    path: str | None
    flaw: Flaw | None
    state: Literal["present", "missing", "unknown"]
    spelling: str | None
    reason: str | None
    at: Place


def listed_path(
    tree: Tree, key: str, written: str, path: str | None, at: Place, needs_dot_slash: bool, suffix: str = ""
) -> ListedPath:
    flaw: Flaw | None = None
    if path is None or ".." in written.replace("\\", "/").split("/"):
        flaw = "leaves-root"
    elif needs_dot_slash and not f"{written}/".startswith("./"):
        flaw = "no-dot-slash"
    elif suffix == "/":
        flaw = "not-a-folder" if tree.locate(path).status == "file" else None
    elif not written.endswith(suffix):
        flaw = "wrong-suffix"
    found = ListedPath(
        key=key, written=written, path=path, flaw=flaw, state="present", spelling=None, reason=None, at=at
    )
    if path is None:
        found["state"] = "missing"
    elif (entry := tree.locate(path)).status in ("unknown", "outside"):
        found["state"], found["reason"] = "unknown", f"{path} {entry.reason}"
    elif entry.status == "missing" and tree.is_ignored(f"{path}/"):
        found["state"], found["reason"] = "unknown", f"{path} is not in this checkout, and git ignores it"
    elif entry.status == "missing":
        found["state"], found["spelling"] = "missing", tree.spelling(path)
    return found
