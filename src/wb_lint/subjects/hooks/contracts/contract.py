"""One contract, and the handlers that it describes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.contracts.file import ContractFile
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.file import HookFile, why_unread
from wb_lint.subjects.hooks.written_contracts import WrittenContract, written_contracts
from wb_lint.subjects.hosts import HOSTS, Host, host_name
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject


class HostClaim(TypedDict):
    """A host and an event that a contract names. The hook is `imported` if only taken from Claude Code's settings.

    `declared` is the contract's matcher there, and `matchers` are the registered ones.
    """

    host: Host
    name: str
    state: Literal["registered", "imported", "absent"]
    event: str
    declared: str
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

    def __init__(self, repo: Repository, written: WrittenContract) -> None:
        super().__init__(repo, written.place.path)
        self.written, self.place, self.data = written, written.place, written.data

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        files = {file.path: file for file in repo.subjects(ContractFile)}
        for written in repo.once(written_contracts):
            if written.place.pointer not in files[written.place.path].invalid_contracts:
                yield cls(repo, written)

    def is_touched_by(self, selection: Selection) -> bool:
        """A registration that it rested on may have been deleted."""
        return selection.reshaped or super().is_touched_by(selection)

    def depends_on(self) -> Iterable[str]:
        return (
            *(file.path for file in self.repo.subjects(HookFile)),
            *(each["path"] for each in self.files),
            *(path for each in self._running for path in each.depends_on()),
        )

    @fact
    def label(self) -> str:
        return str(self.data["id"])

    @fact
    def target(self) -> str:
        """Its script or its command."""
        return str(self.data.get("script") or self.data.get("command"))

    @property
    def _running(self) -> list[Handler]:
        """The handlers that run its script or command, on any event and host."""
        return self.repo.once(_handlers_by_contract)[self.place]

    @cached_property
    def handlers(self) -> list[Handler]:
        written = self.written
        fitting = filter(written.is_for, self._running)
        return [each for each in fitting if each.own_contract is written or written.covers(each)]

    @fact
    def unseen(self) -> list[str]:
        """Why its handler could have been missed: a file that does not parse, or a command that is not followed."""
        failed = (file for file in self.repo.subjects(HookFile) if why_unread(file) or file.problem)
        reasons = [why_unread(file) or f"{file.path} does not parse" for file in failed]
        if "script" in self.data:
            stem = paths.name_of(self.target).partition(".")[0]
            on_event = (each for each in self.repo.subjects(Handler) if each.event in self.written.events)
            reasons += [gap for each in on_event if stem in (each.launch.whole or "") for gap in each.run.gaps]
        return reasons

    @fact
    def hosts(self) -> list[HostClaim]:
        """Each host that it names, once for each of its events that the host has, with what is registered there."""
        hosts, events = [host for host in HOSTS if host in self.data["hosts"]], self.written.events
        strays = [event for event in events if all(event not in dialect_of(host).events for host in hosts)]
        claims = []
        for host in hosts:
            known, spellings = dialect_of(host).events, defaultdict(list)
            for event in (each for each in events if each in known or each in strays):
                spellings[known[event].name if event in known else event].append(event)
            claims += [self._claim_of(host, each) for each in spellings.values() or [events[:1]]]
        return claims

    def _claim_of(self, host: Host, spellings: list[str]) -> HostClaim:
        own = [each for each in self.handlers if each.host == host and each.event in spellings]
        event = own[0].event if own else spellings[0]
        imported = [each for each in self._running if host in each.importers and each.event.lower() == event.lower()]
        matched = {name for each in own for name in each.pattern.names()}
        otherwise: Literal["imported", "absent"] = "imported" if imported else "absent"
        return HostClaim(
            host=host,
            name=host_name(host),
            state="registered" if own else otherwise,
            event=event,
            declared=", ".join(self.written.matchers_on(event)),
            matchers=sorted({each.matcher or "*" for each in own}),
            same_matcher=not own or matched == self.written.matcher_names(own[0]),
            at=self.place.below("hosts", host, key=True),
            places=[each.written.matcher_place.noted("registered here") for each in own or imported],
        )

    @fact
    def files(self) -> list[NamedFile]:
        """Its manual check and its schemas."""
        named = {f"{side}.schema": self.data[side]["schema"] for side in ("input", "output")}
        return [
            NamedFile(
                field=field,
                path=path,
                state=self.repo.tree.locate(path.partition("#")[0] or path).status,
                at=self.place.below(*field.split(".")),
            )
            for field, path in {"manual_check": self.data.get("manual_check"), **named}.items()
            if path not in (None, "host", "none")
        ]

    @fact
    def same_id(self) -> list[Place]:
        """The earlier contracts of its file that have its id."""
        first = self.repo.once(_first_places)[self.path, self.label]
        return [] if first == self.place else [first.below("id").noted("first used here")]

    @fact
    def setting_hosts(self) -> list[Host]:
        """The hosts that are known to have its `disable.setting`."""
        setting = self.data["disable"].get("setting", "")
        switches = {host: dialect_of(host).data.get("switches", ()) for host in HOSTS}
        return [host for host in HOSTS if any(each["key"] in setting for each in switches[host])]


def _first_places(repo: Repository) -> dict[tuple[str, str], Place]:
    return {(each.place.path, str(each.data.get("id"))): each.place for each in reversed(repo.once(written_contracts))}


def _handlers_by_contract(repo: Repository) -> defaultdict[Place, list[Handler]]:
    index = defaultdict(list)
    for handler in repo.subjects(Handler):
        for contract in handler.contracts:
            index[contract.place].append(handler)
    return index
