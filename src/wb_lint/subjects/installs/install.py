from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Literal, Self, TypedDict, TypeVar

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.installs.discovery import ecc_root, ecc_state_files, receipt_files
from wb_lint.subjects.installs.inspection import Inspection, inspect, with_reason
from wb_lint.subjects.installs.ownership import Owner, SharedOwnership, find_overlaps, shared_with
from wb_lint.subjects.installs.root import Destination, Escape, Root, escapes_from_root, is_machine_path
from wb_lint.subjects.installs.writes import Write, Written, ecc_writes, native_writes
from wb_lint.subjects.native import has_receipt_name
from wb_lint.subjects.references import Reference, check_reference
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, is_sha256


class ListedWrite(TypedDict):
    """A file, key or backup as the receipt lists it. `repeated`: an earlier entry names it too."""

    thing: Written
    name: str
    action: str
    owned: bool
    has_previous: bool
    repeated: bool
    at: Place


class Location(TypedDict):
    """A field that says where something is."""

    field: str
    value: str
    at: Place


Counted = TypeVar("Counted", Escape, Inspection, SharedOwnership)


class Install(ParsedFile):
    """A native install receipt, or the install state of Everything Claude Code (ECC)."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in sorted(repo.once(receipt_files) + repo.once(ecc_state_files)))

    @fact
    def format(self) -> Literal["receipt", "ecc"]:
        """`receipt` for a native install receipt, `ecc` for ECC's install state."""
        return "receipt" if has_receipt_name(self.path) else "ecc"

    def claims(self) -> Iterator[Claim]:
        try:
            read = [destination.path for _, destination in self._in_effect if destination.status == "inside"]
        except NotRun:
            yield self.path, "receipt"
            return
        yield self.path, "local-receipt" if self.is_local else "receipt"
        yield from ((path, "document") for path in read if self.repo.tree.locate(path).status == "file")
        if (reload := self.repo.tree.locate(self._reload_path)).status == "file":
            yield reload.path, "evidence"

    def depends_on(self) -> Iterable[str]:
        try:
            written = [paths.normalize(paths.join(self._root.written, write.path)) for write, _ in self._writes]
            written += [destination.path for _, destination in self._writes]
            written.append(paths.normalize(self._reload_path))
        except NotRun:
            return ()
        rivals = [owner.receipt for overlap in self._overlaps for owner in overlap]
        return [*filter(None, written), *rivals, ".gitignore"]

    def _field(self, *keys: str) -> object:
        value = self.data
        for key in keys:
            value = as_mapping(value).get(key)
        return value

    @cached_property
    def _root(self) -> Root:
        if self.format == "ecc":
            folder = ecc_root(self.path)
            unknown = "the state does not lie where ECC writes it, so its root is not known" if folder is None else ""
            return Root(self.repo.tree, self.path if folder is None else folder, unknown)
        written = as_text(self._field("root"))
        return Root(self.repo.tree, written or self.path, "" if written else "the receipt names no root")

    @cached_property
    def _writes(self) -> list[tuple[Write, Destination]]:
        read = ecc_writes if self.format == "ecc" else native_writes
        writes = read(self.document) if self.data else ()
        return [(write, self._root.destination(write.path)) for write in writes]

    @cached_property
    def _in_effect(self) -> list[tuple[Write, Destination]]:
        """What must be there now. A write that was skipped, or that leaves the root, is not the installer's."""
        return [
            (write, destination)
            for write, destination in (self._writes if self.is_installed else ())
            if (write.thing == "backup" or (write.owned and write.action != "skipped"))
            and destination.status in ("inside", "unknown")
        ]

    def owners(self) -> list[Owner]:
        try:
            owned = [(write, to) for write, to in self._in_effect if write.owned]
        except NotRun:
            return []
        return [Owner(self.path, self.component, write, (*to.path.split("/"), *write.keys)) for write, to in owned]

    @property
    def _overlaps(self) -> list[tuple[Owner, Owner]]:
        return self.repo.once(_overlaps_by_receipt).get(self.path, [])

    @property
    def _reload_path(self) -> str:
        return as_text(self._field("reload", "path")).replace("\\", "/")

    @fact
    def blind_spots(self) -> list[str]:
        if self.format == "receipt":
            return []
        return [
            "ECC's state holds nothing with which to undo a write, and does not show that it replaced a user's file.",
            "Only operations whose `ownership` is `managed` are checked.",
        ]

    @fact
    def component(self) -> str:
        """The name of what was installed."""
        return "ECC" if self.format == "ecc" else as_text(self._field("component", "name")) or "the component"

    @fact
    def is_installed(self) -> bool:
        """False while the component is only published or downloaded, so that its entries are a plan."""
        return self._field("state") not in ("published", "downloaded")

    @fact
    def is_tracked(self) -> bool:
        """Whether git tracks the file."""
        return self.repo.tree.is_tracked(self.path)

    @fact
    def is_local(self) -> bool:
        """Whether it is meant for one machine: a receipt that says so, or an ECC state that git does not track."""
        if self.format == "ecc":
            return self.repo.tree.git is not None and not self.is_tracked
        return self._field("visibility") == "local"

    @fact
    def commit(self) -> Location | None:
        """The source's revision, where one is given as text."""
        return self._location("source", "repoCommit" if self.format == "ecc" else "commit")

    @fact
    def locations(self) -> list[Location]:
        """A native receipt's root, source and reload receipt, as written."""
        fields = (("root",), ("source", "url"), ("source", "package"), ("reload", "path"))
        return [location for keys in fields if (location := self._location(*keys))]

    def _location(self, *keys: str) -> Location | None:
        value = as_text(self._field(*keys))
        return Location(field=".".join(keys), value=value, at=self.place.below(*keys)) if value else None

    @fact
    def entries(self) -> list[ListedWrite]:
        """Each file, key and backup that it lists."""
        first: dict[tuple[str, tuple[str, ...]], Write] = {}
        return [
            ListedWrite(
                thing=write.thing,
                name=write.name,
                action=write.action,
                owned=write.owned,
                has_previous=write.has_previous,
                repeated=write.thing != "backup" and first.setdefault((to.path, write.keys), write) is not write,
                at=write.at,
            )
            for write, to in self._writes
        ]

    @fact
    def root_unknown(self) -> str | None:
        """Why the install root cannot be looked at, or null."""
        return self._root.unknown or None

    @fact
    def escapes(self) -> list[Escape]:
        """The paths that leave their folder. A skipped write through a symlink is a refusal, and not among them."""
        leaving = {"root": self._root.leaves_repository, "reload.path": self._reload_leaves_repository}
        found = [
            Escape(name=each["value"], leaves="the repository", link=None, others=0, at=each["at"])
            for each in self.locations
            if leaving.get(each["field"]) and not self.is_local
        ]
        return found + _merged(escapes_from_root(self._writes), lambda each: each["link"] or each["name"])

    @property
    def _reload_leaves_repository(self) -> bool:
        return not is_machine_path(self._reload_path) and self.repo.tree.locate(self._reload_path).status == "outside"

    @fact
    def inspections(self) -> list[Inspection]:
        """The state of what it owns, and of its backups. What another receipt owns too is never `changed`."""
        shared = {id(owner.write) for overlap in self._overlaps for owner in overlap}
        found = []
        for write, destination in self._in_effect:
            found.append(inspection := inspect(self.repo, write, destination))
            if id(write) in shared and inspection["state"] in ("intact", "changed"):
                inspection["state"] = "conflicting"
        merged = _merged(found, lambda each: (each["thing"], each["state"], each["cause"] or id(each)))
        return list(map(with_reason, merged))

    @fact
    def shared_ownership(self) -> list[SharedOwnership]:
        """One item for each earlier receipt that owns a file or key of this one, or a part or the whole of it."""
        with_earlier = {id(later.write): earlier for earlier, later in reversed(self._overlaps)}
        shared = [shared_with(with_earlier[id(write)], write) for write, _ in self._writes if id(write) in with_earlier]
        return _merged(shared, lambda each: each["receipt"])

    @fact
    def reload(self) -> Reference | None:
        """The host's reload receipt, compared with its digest; null where no usable one is named."""
        path, digest = self._reload_path, self._field("reload", "sha256")
        if not path or not is_sha256(digest):
            return None
        if is_machine_path(path) or self._reload_leaves_repository:
            raise NotRun(f"the reload receipt {path} is not among the repository's files")
        return check_reference(self.repo, path, as_text(digest), self.place.below("reload", "path"))


def _merged(items: Iterable[Counted], cause: Callable[[Counted], Hashable]) -> list[Counted]:
    """The first item for each cause, with the rest counted in its `others`."""
    first: dict[Hashable, Counted] = {}
    for item in items:
        kept = first.setdefault(cause(item), item)
        kept["others"] += kept is not item
    return list(first.values())


def _overlaps_by_receipt(repo: Repository) -> dict[str, list[tuple[Owner, Owner]]]:
    by_receipt: dict[str, list[tuple[Owner, Owner]]] = {}
    for overlap in find_overlaps(owner for install in repo.subjects(Install) for owner in install.owners()):
        for owner in overlap:
            by_receipt.setdefault(owner.receipt, []).append(overlap)
    return by_receipt
