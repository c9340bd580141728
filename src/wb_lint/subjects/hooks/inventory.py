"""The hooks that are in effect in this checkout, its ignored local settings included."""

from typing import Any, Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.names import in_words
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.discovery import project_configs
from wb_lint.subjects.hooks.registrations.file import HookFile, why_unread
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.values import as_mapping

Outcome = Literal["blocks", "proceeds", "unknown"]
_LOST = {"file": "the whole file is void in", "event": "an event's hooks are dropped by", "entry": "dropped by"}


class Row(TypedDict):
    file: str
    is_ignored: bool
    host: str
    imported_by: list[str]
    is_imported: bool
    event: str
    matcher: str
    type: str
    command: str | None
    script: str | None
    scripts: list[str]
    role: Literal["gate", "hint", "keep-going", "unknown"]
    contract: str | None
    is_async: bool
    deadline_seconds: float | None
    deadline_from: str
    on_crash: Outcome
    on_timeout: Outcome
    enabled: bool
    disabled_by: str | None
    not_followed: list[str]


class Inventory:
    def __init__(self, repo: Repository) -> None:
        """Narrowed, like a lint run, to the paths that were named."""
        selection = Selection(repo.named) if repo.named else None
        listed = repo.subjects(HookFile)
        roots = sorted({"", *(file.config.root for file in listed if file.config.scope == "project")})
        names = [name for host in HOSTS for name in host_data(host, "hooks")["project_files"]]
        unlisted = [path for root in roots for name in names if (path := paths.join(root, name)) not in repo.tree.modes]
        local = project_configs(path for path in unlisted if repo.tree.locate(path).status == "file")
        self.files = [*listed, *(HookFile(repo, config) for config in local)]
        self._handlers = [
            Handler(file, loading.dialect, written, with_ignored=True)
            for file in self.files
            for loading in file.loadings
            for written in loading.handlers
        ]
        self._handlers += _imported(self.files, hosts_in_use(repo))
        self.shared_handlers = repo.subjects(Handler)
        if selection:
            self._handlers, self.shared_handlers = (
                [each for each in handlers if any(map(selection.contains, (each.path, *each.run.trace.files)))]
                for handlers in (self._handlers, self.shared_handlers)
            )
        self._named_files = [file for file in self.files if not selection or selection.contains(file.path)]

    @property
    def rows(self) -> list[Row]:
        return [_row(handler) for handler in self._handlers]

    @property
    def not_loaded(self) -> list[str]:
        """What is registered, or may be, and has no row."""
        return [f"{file.path}: {reason}." for file in self._named_files for reason in _losses(file)]

    @property
    def not_seen(self) -> list[str]:
        """What else decides whether these hooks run."""
        in_project = (each for each in self._handlers if each.scope == "project")
        names = sorted({each.host_name for each in in_project if each.dialect.data.get("root_only")})
        folder = [f"Started in a subfolder, {name} loads none of the project's hooks." for name in names]
        return ["User-level and managed settings are not seen; they can add hooks or turn these off.", *folder]


def _imported(files: list[HookFile], hosts: list[Host]) -> list[Handler]:
    return [
        Handler(file, each.dialect, written, with_ignored=True)
        for file in files
        for each in file.imports
        if each.dialect.host in hosts
        for written in each.handlers.values()
    ]


def _losses(file: HookFile) -> list[str]:
    if reason := why_unread(file):
        return [f"not read, since {reason}"]
    if file.problem:
        return [f"not loaded, since {file.problem['message']}"]
    if not file.is_read:
        return [f"{in_words(file.hosts)} does not read hooks from here"] if file.has_hooks else []
    lost = (each for each in file.defects if each["loses"] != "nothing")
    return [f"{_LOST[each['loses']]} {in_words(each['hosts'])}, since {each['what']}" for each in lost]


def _role(handler: Handler) -> Literal["gate", "hint", "keep-going", "unknown"]:
    if handler.is_gate:
        return "gate"
    if handler.power == "keep-going" and handler.run.can_block:
        return "keep-going"
    is_unread = handler.type != "command" or bool(handler.run.gaps)
    return "unknown" if is_unread and handler.power == "gate" and not handler.contract else "hint"


def _off_by_default(contract: dict[str, Any]) -> str | None:
    switch = as_mapping(contract.get("disable")).get("env") or "its contract"
    return f"off by default, by {switch}" if contract.get("default") == "disabled" else None


def _outcome(handler: Handler, kinds: tuple[str, ...], otherwise: bool) -> Outcome:
    """What the script does about such a failure, or else whether the host blocks on it."""
    if handler.power != "gate" or handler.is_async or handler.disabled_by:
        return "proceeds"
    outcomes = {each["outcome"] for each in handler.run.failures if each["kind"] in kinds and each["is_central"]}
    if not outcomes:
        return "blocks" if otherwise else "proceeds"
    if "proceeds" in outcomes:
        return "proceeds"
    return "blocks" if outcomes == {"blocks"} else "unknown"


def _row(handler: Handler) -> Row:
    timeout, own = handler.timeout, handler.run.own_deadline
    is_own = own is not None and (timeout["seconds"] is None or own < timeout["seconds"])
    source = "host default" if timeout["written"] is None else timeout["key"]
    source = "async" if timeout["seconds"] is None else source
    disabled_by = handler.disabled_by or _off_by_default(handler.contract or {})
    return Row(
        file=handler.path,
        is_ignored=handler.path not in handler.repo.tree.modes,
        host=handler.host,
        imported_by=list(handler.importers),
        is_imported=handler.is_imported,
        event=handler.event,
        matcher=handler.matcher or "*",
        type=handler.type,
        command=handler.launch.whole,
        script=handler.script,
        scripts=[each["path"] for each in handler.run.scripts],
        role=_role(handler),
        contract=str(handler.contract.get("id")) if handler.contract else None,
        is_async=handler.is_async,
        deadline_seconds=own if is_own else timeout["seconds"],
        deadline_from="script's timer" if is_own else source,
        on_crash=_outcome(handler, ("exception", "bad-input"), handler.run.judge.failure_blocks),
        on_timeout=_outcome(handler, ("timeout",) if is_own else (), handler.timeout_blocks),
        enabled=disabled_by is None,
        disabled_by=disabled_by,
        not_followed=handler.run.gaps,
    )
