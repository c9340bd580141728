"""One MCP server, whichever hosts it is written for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.hosts.settings import why_void
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.mcp import scripts, variables
from wb_lint.subjects.mcp.clients import Client, Scope
from wb_lint.subjects.mcp.discovery import Source, sources
from wb_lint.subjects.mcp.file import ADDRESS_KEYS, Entry, entries_of
from wb_lint.subjects.mcp.launch import Launch
from wb_lint.subjects.mcp.loading import FOUND_ON_READING, Kind, Obstacle, Transport, obstacles, transport_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.plugins import content_of
from wb_lint.subjects.subject import Subject
from wb_lint.subjects.values import as_mapping, as_text, mappings

# What looks like a host and port before a later `@` may be a user, and a password with a slash in it.
_ORIGIN = re.compile(
    r"\s*+(?:\$\{\w++:-)?([A-Za-z]++://)(?:[^/?#]*@)?([\w.-]++|\[[\da-fA-F:]++\])(:\d++(?!.*@))?(?:[/?#}]|:\$(?!.*@)|$)"
)


class Objection(TypedDict):
    """`hosts` names those that it holds for. `is_certain`: they are all its hosts, each was measured and is in use, and
    the file lies at the root or in a plugin."""

    hosts: list[str]
    is_certain: bool
    at: Place


class Failure(Objection):
    """Why `hosts` do not start the server. `key` is the setting at fault, and `wanted` what they take instead.
    `is_certain` means that it fails on every machine, and `loses_file` that the rest of the file is lost too."""

    kind: Kind
    key: str | None
    wanted: str | None
    loses_file: bool


class IgnoredKey(Objection):
    """Another host's setting, with its value if that is true or false."""

    key: str
    switch: bool | None


class Variable(Objection):
    """A reference that `hosts` pass on as written. `text` has no default, and no name that may be a password.
    `is_for_program` tells that a shell, or the program with its own `env`, may expand it. `usual` is the form that the
    first host has for a variable of the environment, and `root` the one for its project's or plugin's folder."""

    text: str
    form: str
    key: str
    is_for_program: bool
    is_measured: bool
    usual: str | None
    root: str | None


class Script(Objection):
    """A file of the repository that the server starts, as `hosts` look for it. `root` is the first host's variable for
    the plugin's folder, and `meant` the one file of that name elsewhere."""

    path: str
    state: scripts.State
    root: str | None
    meant: str | None


class Package(TypedDict):
    """It is pinned by an exact version, or by being a dependency in the project's `package.json`."""

    name: str
    is_pinned: bool
    at: Place


class Server(Subject):
    """One MCP server. Only `data` holds the values of its arguments, `env` and headers, or its whole address."""

    name: Annotated[str, "Its name."]
    hosts: Annotated[list[Host], "The ids of the hosts that it is meant for. VS Code counts as `copilot`."]
    scope: Annotated[Scope, "What it is installed with."]
    plugin: Annotated[str | None, "The name of its plugin."]
    file_kind: Annotated[Literal["servers", "settings", "manifest"], "What sort of file holds it."]
    data: Annotated[dict[str, Any], "Its entry as written. This may hold secrets, so keep it out of messages."]

    def __init__(self, repo: Repository, source: Source, document: Document, entry: Entry, void: list[Client]) -> None:
        """`void` holds those that reject its settings file for another cause."""
        super().__init__(repo, source.path)
        self.source, self._document, self._entry = source, document, entry
        self.name, self.data, self.place = entry.name, as_mapping(entry.value), document.place(*entry.pointer, key=True)
        self.hosts = list(dict.fromkeys(client.host for client in source.clients))
        self.scope, self.plugin, self.file_kind = source.scope, source.plugin, source.kind
        self._launch = Launch(self.data)
        self._void = void
        self._refusing_file: set[Client] = set()

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        for source in repo.once(sources):
            document, entries = entries_of(repo, source)
            if not (document and entries):
                continue
            readers = source.readers if source.kind == "settings" else []
            void = [client for client in readers if why_void(repo, client.host, source.path)]
            servers = [cls(repo, source, document, entry, void) for entry in entries]
            refusing = {client for server in servers for client in source.readers if server._loses_file(client)}
            for server in servers:
                server._refusing_file = refusing
                # Text in place of an entry is a comment, unless a host minds it.
                if isinstance(server._entry.value, dict) or any(map(server._loses_file, source.readers)):
                    yield server

    def place_of(self, pointer: Pointer) -> Place:
        return self.place.below(*pointer[1:]) if pointer[0] == "data" and pointer[1:] else self.place

    def depends_on(self) -> Iterable[str]:
        beside = (each.path for each in self.repo.once(_sources_by_root)[self.source.root])
        return (*beside, *self.source.manifests, *(path for path, *_ in self._files), ".gitignore")

    @fact
    def label(self) -> str:
        return self.name

    @fact
    def blind_spots(self) -> list[str]:
        return [f"{each.name} was not measured." for each in self.source.clients if not each.is_measured]

    @fact
    def transport(self) -> Transport | None:
        """How it is reached. Where its hosts cannot tell, what its keys suggest; null if it has neither."""
        if self._target:
            return self._target[0]
        return "stdio" if "command" in self.data else next(("http" for key in ADDRESS_KEYS if key in self.data), None)

    @fact
    def command(self) -> str | None:
        """The program that it starts, without arguments; null for a remote server."""
        return self._launch.program or None if self.transport == "stdio" else None

    @fact
    def address(self) -> str | None:
        """The scheme, host and port of a remote server; null for a local one, or if a variable gives the host."""
        keys = self._target[1:] if self._target else ADDRESS_KEYS
        match = _ORIGIN.match(next((as_text(self.data[key]) for key in keys if key in self.data), ""))
        return "".join(match.groups("")).lower() if match and self.transport != "stdio" else None

    @fact
    def package(self) -> Package | None:
        """The package that it fetches and runs with `npx`, `uvx` or the like."""
        if self.transport != "stdio" or not (found := self._launch.package):
            return None
        name, is_exact, pointer = found
        project = content_of(self.repo, paths.join(self.source.root, "package.json"))
        is_installed = self.scope == "project" and any(
            name in as_mapping(project.get(key)) for key in ("dependencies", "devDependencies")
        )
        is_plain = name in (word.text for word in self._launch.words)
        return {"name": name, "is_pinned": is_exact or (is_installed and is_plain), "at": self.place.below(*pointer)}

    @fact
    def is_switched_off(self) -> bool:
        """Whether the repository turns it off for all its hosts."""
        return all(map(self._is_off, self.source.clients))

    @fact
    def loaded_by(self) -> list[Host]:
        """The hosts that read it and accept it, unless it is switched off. It may still need a user's approval."""
        return list(dict.fromkeys(client.host for client in self.accepting if client not in self._refusing_file))

    @fact
    def is_loaded(self) -> bool:
        """Whether there is such a host."""
        return bool(self.loaded_by)

    @fact
    def has_loaded_twin(self) -> bool:
        """Whether each of its hosts accepts a server of this name in the same project or plugin."""
        accepted = self.repo.once(_accepted_names)
        return all((self.source.root, host, self.name) in accepted for host in self.hosts)

    @fact
    def failures(self) -> list[Failure]:
        """Why hosts do not start it. A settings file that a host rejects for another cause gives none."""
        found = _by_value(
            ((obstacle, self._costs_file(client, obstacle)), client)
            for client, met in self._obstacles.items()
            for obstacle in met
            if self._costs_file(client, obstacle) or not self._is_off(client)
        )
        failures: list[Failure] = []
        for ((kind, key, wanted), loses_file), clients in found.items():
            objection = self._objection(clients, *([key] if key and kind != "key" else []))
            objection["is_certain"] &= not (
                kind == "no-transport" and any(each.get("merges_with_user") for each in clients)
            )
            failures.append({**objection, "kind": kind, "key": key, "wanted": wanted, "loses_file": loses_file})
        return failures

    @fact
    def ignored_keys(self) -> list[IgnoredKey]:
        """Its settings that belong to another host."""
        found = _by_value(
            (key, each) for key in self.data for each in self.accepting if key in each.get("ignored_keys")
        )
        switches = {key: value for key, value in self.data.items() if isinstance(value, bool)}
        return [{**self._objection(found[key], key), "key": key, "switch": switches.get(key)} for key in found]

    @fact
    def unexpanded(self) -> list[Variable]:
        """The references to variables that a host passes on as written."""
        inputs = {as_text(each.get("id")) for each in mappings(self._document.mapping.get("inputs"))}
        passed = self.data.get("env_vars")
        own = {*as_mapping(self.data.get("env")), *map(str, passed if isinstance(passed, list) else ())}
        runs_code = self._launch.runs_code
        found = _by_value(
            (reference, client)
            for reference in variables.references_in(self.data, self._launch)
            for client in self.accepting
            if reference.pointer[0] not in client.get("ignored_keys")
            if not variables.expands(client, reference)
            or (reference.form == "${input:NAME}" and reference.name not in inputs)
        )
        return [
            {
                **self._objection(clients, *pointer),
                "text": shown,
                "form": form,
                "key": ".".join(step for step in pointer if isinstance(step, str)),
                "is_for_program": pointer[0] == "args" and (runs_code or name in own),
                "is_measured": any(client.is_measured for client in clients),
                "usual": clients[0].get("variable_form") or None,
                "root": next(iter(clients[0].get("root_variables")), None),
            }
            for (form, name, shown, pointer), clients in found.items()
        ]

    @fact
    def scripts(self) -> list[Script]:
        """The files of the repository that it starts: the program, and the script that an interpreter is given."""
        found: list[Script] = []
        for (path, is_astray, word, is_program), clients in self._files.items():
            state, reason = scripts.state_of(self.repo, self.source, path, is_program=is_program)
            if is_astray and state != "missing":
                state, reason = "sought-in-project", ""
            elif is_astray:
                state, reason = "unknown", f"{word.text} is sought in the project of the plugin's user"
            incomplete([reason] if reason else [])
            namesakes = self.repo.named_as(paths.name_of(path).lower()) if state == "missing" else []
            found.append(
                {
                    **self._objection(clients, *word.pointer),
                    "path": path,
                    "state": state,
                    "root": next(iter(clients[0].get("root_variables")), None),
                    "meant": namesakes[0] if len(namesakes) == 1 else None,
                }
            )
        return found

    @cached_property
    def accepting(self) -> list[Client]:
        return [client for client, met in self._obstacles.items() if not met and not self._is_off(client)]

    @cached_property
    def _obstacles(self) -> dict[Client, list[Obstacle]]:
        found: dict[Client, list[Obstacle]] = {}
        for client, instead in self.source.clients.items():
            if instead is not None:
                found[client] = [Obstacle("file", None, instead)]
            elif client in self._void:
                continue
            elif client.get("refuses_bom") and self._document.source.has_bom:
                found[client] = [Obstacle("byte-order-mark")]
            else:
                found[client] = list(obstacles(client, self._entry))
        return found

    @cached_property
    def _target(self) -> tuple[Transport, str] | None:
        return next(filter(None, (transport_of(client, self.data) for client in self.source.clients)), None)

    @cached_property
    def _files(self) -> dict[tuple[str, bool, Any, bool], list[Client]]:
        program, script = self._launch.words[0], self._launch.script
        words = [word for word in (program if "/" in program.text else None, script) if word and self.command]
        return _by_value(
            ((*resolved, word, word is program), client)
            for word in words
            for client in self.accepting
            if (resolved := scripts.resolve(self.source, client, self.data, word.text))
        )

    def _costs_file(self, client: Client, obstacle: Obstacle) -> bool:
        return client.get("bad_entry_loses") == "file" and obstacle.kind in FOUND_ON_READING

    def _loses_file(self, client: Client) -> bool:
        return any(self._costs_file(client, obstacle) for obstacle in self._obstacles.get(client, ()))

    def _is_off(self, client: Client) -> bool:
        for name, key in client.get("switched_off_in").items():
            listed = content_of(self.repo, paths.join(self.source.root, name)).get(key)
            if isinstance(listed, list) and self.name in listed:
                return True
        return any(self.data.get(key) is value for key, value in client.get("off_switch").items())

    def _objection(self, clients: list[Client], *pointer: str | int) -> Objection:
        in_use = hosts_in_use(self.repo)
        is_certain = (
            len(clients) == len(self.source.clients)
            and all(client.is_measured and client.host in in_use for client in clients)
            and (self.scope == "plugin" or not self.source.root)
        )
        at = self.place.below(*pointer) if pointer else self.place
        return {"hosts": [client.name for client in clients], "is_certain": is_certain, "at": at}


def _by_value(pairs: Iterable[tuple[Any, Client]]) -> dict[Any, list[Client]]:
    grouped: dict[Any, dict[Client, None]] = {}
    for value, client in pairs:
        grouped.setdefault(value, {})[client] = None
    return {value: list(clients) for value, clients in grouped.items()}


def _sources_by_root(repo: Repository) -> dict[str, list[Source]]:
    grouped: dict[str, list[Source]] = {}
    for source in repo.once(sources):
        grouped.setdefault(source.root, []).append(source)
    return grouped


def _accepted_names(repo: Repository) -> set[tuple[str, Host, str]]:
    return {(each.source.root, client.host, each.name) for each in repo.subjects(Server) for client in each.accepting}
