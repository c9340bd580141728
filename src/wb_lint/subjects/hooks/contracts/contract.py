"""One contract, and the handlers that it describes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.shapes import bundled_shape
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.contracts.file import ContractFile
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations import matchers
from wb_lint.subjects.hooks.registrations.dialect import dialect_of
from wb_lint.subjects.hooks.registrations.file import HookFile
from wb_lint.subjects.hosts import HOSTS, Host, host_name
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject


class HostClaim(TypedDict):
    """A host that a contract names. It has the hook `imported` if it only takes it from Claude Code's settings."""

    host: Host
    name: str
    state: Literal["registered", "imported", "absent"]
    matchers: list[str]
    same_matcher: bool
    at: Place
    places: list[Place]


class NamedFile(TypedDict):
    """A file that a contract names."""

    field: str
    path: str
    state: Literal["file", "folder", "missing", "outside", "unknown"]
    at: Place


class Contract(Subject):
    """One entry of a contract file that meets the schema."""

    data: Annotated[dict[str, Any], "The contract as written."]

    def __init__(self, repo: Repository, place: Place, data: dict[str, Any], *, is_valid: bool) -> None:
        super().__init__(repo, place.path)
        self.place, self.data, self.is_valid = place, data, is_valid

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        return (each for each in repo.once(all_contracts) if each.is_valid and isinstance(each, cls))

    def is_touched_by(self, selection: Selection) -> bool:
        """A registration that it rested on may have been deleted."""
        return selection.reshaped or super().is_touched_by(selection)

    def depends_on(self) -> Iterable[str]:
        registrations = [file.path for file in self.repo.subjects(HookFile)]
        return (
            *registrations,
            *(each["path"] for each in self.files),
            *(path for each in self.running for path in each.depends_on()),
        )

    @fact
    def label(self) -> str:
        return str(self.data.get("id"))

    @fact
    def target(self) -> str:
        """Its script or its command."""
        return str(self.data.get("script") or self.data.get("command"))

    @cached_property
    def running(self) -> list[Handler]:
        """The handlers that run its script or command, on any event and host."""
        script, command = self.data.get("script"), self.data.get("command")
        index = self.repo.once(_handlers_by_target)
        if isinstance(script, str):
            return index.get(("script", self.repo.tree.locate(paths.normalize(script) or script).path), [])
        return index.get(("command", command.strip()), []) if isinstance(command, str) else []

    @cached_property
    def candidates(self) -> list[Handler]:
        hosts = self.data.get("hosts")
        return [
            each
            for each in self.running
            if each.event == self.data.get("event") and (not isinstance(hosts, dict) or each.host in hosts)
        ]

    def matcher_parts(self, handler: Handler) -> set[str]:
        return _plain(matchers.alternatives(handler.dialect, str(self.data.get("matcher"))))

    def covers(self, handler: Handler) -> bool:
        return _plain(handler.matcher_parts) <= self.matcher_parts(handler)

    @cached_property
    def handlers(self) -> list[Handler]:
        owners = self.repo.once(contracts_by_handler)
        return [each for each in self.candidates if owners[each.place, each.host] is self or self.covers(each)]

    @fact
    def unseen(self) -> list[str]:
        """Why its handler could have been missed: a file that does not parse, or a command that is not followed."""
        reasons = []
        for file in self.repo.subjects(HookFile):
            try:
                reasons += [f"{file.path} does not parse"] if file.problem else []
            except NotRun as unknown:
                reasons.append(unknown.reason)
        on_event = [
            each for each in self.repo.subjects(Handler) if each.event == self.data["event"] and "script" in self.data
        ]
        stem = paths.name_of(self.target).partition(".")[0]
        return reasons + [gap for each in on_event if stem in (each.launch.whole or "") for gap in each.run.gaps]

    @fact
    def hosts(self) -> list[HostClaim]:
        """Each host that it names, with what is registered there."""
        claims = []
        for host in (host for host in HOSTS if host in self.data["hosts"]):
            own = [each for each in self.handlers if each.host == host]
            imported = [
                each
                for each in self.running
                if host in each.importers and each.event.lower() == self.data["event"].lower()
            ]
            parts = _plain([part for each in own for part in each.matcher_parts])
            claims.append(
                HostClaim(
                    host=host,
                    name=host_name(host),
                    state="registered" if own else "imported" if imported else "absent",
                    matchers=sorted({each.matcher or "*" for each in own}),
                    same_matcher=not own or parts == self.matcher_parts(own[0]),
                    at=self.place.below("hosts", host, key=True),
                    places=[each.entry.matcher_place.noted("registered here") for each in own or imported],
                )
            )
        return claims

    @fact
    def files(self) -> list[NamedFile]:
        """Its manual check and its schemas."""
        named = [
            (("manual_check",), self.data.get("manual_check")),
            *(((side, "schema"), self.data[side]["schema"]) for side in ("input", "output")),
        ]
        return [
            NamedFile(
                field=".".join(keys),
                path=path,
                state=self.repo.tree.locate(path.partition("#")[0] or path).status,
                at=self.place.below(*keys),
            )
            for keys, path in named
            if path not in (None, "host", "none")
        ]

    @fact
    def same_id(self) -> list[Place]:
        """The earlier contracts of its file that have its id."""
        twins = self.repo.once(_contracts_by_id)[self.path, self.label]
        return [] if twins[0] is self else [twins[0].place.below("id").noted("first used here")]

    @fact
    def foreign_switch(self) -> bool:
        """Whether its `disable.setting` is a switch of some host's, but of none that it names."""
        setting = self.data["disable"].get("setting", "")
        owners = [
            host for host in HOSTS if any(each["key"] in setting for each in dialect_of(host).data.get("switches", ()))
        ]
        return bool(owners) and self.data["hosts"].keys().isdisjoint(owners)


def _plain(parts: Iterable[str]) -> set[str]:
    return {part.strip("^$") for part in parts}


def all_contracts(repo: Repository) -> list[Contract]:
    """Those that break the schema too, so that their handlers are not said to lack one."""
    contracts = []
    for file in repo.subjects(ContractFile):
        try:
            entries = file.document.mapping.get("hooks")
        except NotRun:
            continue
        if isinstance(entries, list):
            broken = {each["pointer"][:2] for each in bundled_shape("hook-contracts").violations(file.data)}
            contracts += [
                Contract(repo, file.document.place("hooks", index), entry, is_valid=("hooks", index) not in broken)
                for index, entry in enumerate(entries)
                if isinstance(entry, dict)
            ]
    return contracts


def _contracts_by_id(repo: Repository) -> dict[tuple[str, str], list[Contract]]:
    index: dict[tuple[str, str], list[Contract]] = {}
    for contract in repo.once(all_contracts):
        index.setdefault((contract.path, contract.label), []).append(contract)
    return index


def _handlers_by_target(repo: Repository) -> dict[tuple[str, str], list[Handler]]:
    index: dict[tuple[str, str], list[Handler]] = {}
    for handler in repo.subjects(Handler):
        texts = [handler.command, handler.launch.whole, *(handler.data.get(key) for key in ("url", "prompt", "tool"))]
        targets = [("command", text.strip()) for text in texts if isinstance(text, str)]
        targets += [("script", path) for path in (*handler.run.trace.files, *handler.run.trace.unbuilt)]
        for target in dict.fromkeys(targets):
            index.setdefault(target, []).append(handler)
    return index


def contracts_by_handler(repo: Repository) -> dict[tuple[Place, Host], Contract]:
    """Of several that name a handler's script and event, one whose matcher covers it wins."""
    owners: dict[tuple[Place, Host], Contract] = {}
    for contract in repo.once(all_contracts):
        for handler in contract.candidates:
            known = owners.setdefault((handler.place, handler.host), contract)
            if contract.covers(handler) and not known.covers(handler):
                owners[handler.place, handler.host] = contract
    return owners
