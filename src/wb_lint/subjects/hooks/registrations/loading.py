"""What one host loads from one file: the handlers that it takes, and what it rejects."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypedDict

from wb_lint.core.names import in_words, nearest
from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.readers.shapes import kind_of
from wb_lint.subjects.hooks.registrations import matchers
from wb_lint.subjects.hooks.registrations.dialect import Dialect, dialect_of
from wb_lint.subjects.hooks.registrations.discovery import HookConfig
from wb_lint.subjects.hosts import HOSTS

Loss = Literal["file", "entry", "nothing"]
DefectKind = Literal["handler", "value", "nesting", "regex", "event", "new-event", "event-outside", "top-level", "bom"]

_VALUES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "text": ("text", lambda value: isinstance(value, str)),
    "texts": (
        "a list of texts",
        lambda value: isinstance(value, list) and all(isinstance(each, str) for each in value),
    ),
    "https": ("an https address", lambda value: str(value).startswith(("https://", "http://localhost", "http://127."))),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "mapping": ("a mapping", lambda value: isinstance(value, dict)),
    "number": ("a number", lambda value: type(value) in (int, float)),
    "positive": ("a number above 0", lambda value: type(value) in (int, float) and value > 0),
    "whole": ("a whole number", lambda value: value is None or (type(value) is int and value >= 0)),
    "count": ("a whole number above 0, or null", lambda value: value is None or (type(value) is int and value > 0)),
}
_HANDLER_KEYS = ("timeout", "timeoutSec", "async", "onFailure", "failClosed", "if", "once")


class Defect(TypedDict):
    """Something that a host does not accept, and what that costs. A `new-event` is like no name that any host has."""

    kind: DefectKind
    what: str
    loses: Loss
    hosts: list[str]
    by_all: bool
    at: Place


class Entry(NamedTuple):
    event: str
    data: dict[str, Any]
    matcher: str | None
    place: Place
    matcher_place: Place
    group_keys: dict[str, Place]
    """The keys of the group around it that belong on a handler."""


class Loading:
    def __init__(self, config: HookConfig, dialect: Dialect, document: Document) -> None:
        self.config, self.dialect = config, dialect
        self.entries: list[Entry] = []
        self.defects: list[Defect] = []
        self.events: list[str] = []
        data, top = document.data, document.place()
        if config.kind in ("settings", "hooks"):
            self._file(document, data, top)
        declared = data.get("hooks") if isinstance(data, dict) else None
        if config.kind != "manifest":
            self._hooks(declared, top.below("hooks"))
            return
        for index, each in enumerate(declared) if isinstance(declared, list) else [(None, declared)]:
            place = top.below("hooks") if index is None else top.below("hooks", index)
            if isinstance(each, dict):
                self._hooks(*((each["hooks"], place.below("hooks")) if "hooks" in each else (each, place)))

    @property
    def is_rejected(self) -> bool:
        return any(defect["loses"] == "file" for defect in self.defects)

    def _reject(self, kind: DefectKind, what: str, at: Place, loses: Loss | None = None, event: str = "") -> None:
        losses = self.dialect.data["losses"]
        if not loses:
            usual = losses.get(kind) or losses["event" if "event" in kind else "handler"]
            is_strict = event in self.dialect.data.get("strict_events", ()) and self.config.kind != "frontmatter"
            in_settings = self.config.kind == "settings" and kind in ("handler", "value")
            loses = (
                "file"
                if is_strict and kind != "regex"
                else losses.get("handler-in-settings", usual)
                if in_settings
                else usual
            )
        self.defects.append(
            Defect(kind=kind, what=what, loses=loses or "entry", hosts=[self.dialect.name], by_all=True, at=at)
        )

    def _file(self, document: Document, data: Any, top: Place) -> None:
        rules, is_own = self.dialect.data, self.config.kind == "hooks"
        if not isinstance(data, dict):
            return self._reject("top-level", f"it holds {kind_of(data)}, not a mapping", top, "file")
        if document.source.has_bom and not rules["takes_bom"] and is_own:
            self._reject("bom", "it starts with a byte order mark", Place(top.path, (0, 0)), "file")
        for key in data:
            if key in self.dialect.events:
                loses: Loss | None = (
                    "file"
                    if is_own and ("top_keys" in rules or "hooks" not in data)
                    else rules["losses"].get("event-outside")
                )
                loses = loses if is_own or key in rules.get("strict_events", ()) else "entry"
                self._reject("event-outside", f'"{key}" stands outside "hooks"', top.below(key, key=True), loses)
            elif is_own and key not in rules.get("top_keys", data):
                self._reject("top-level", f'it has the top-level key "{key}"', top.below(key, key=True), "file")
        if is_own and "version" in rules:
            self._version(data, top)
        if rules.get("strips_comments_in_strings") and self.config.scope == "project":
            for pointer, container in document.containers():
                for key, value in container.items() if isinstance(container, dict) else enumerate(container):
                    if isinstance(value, str) and "//" in value:
                        self._reject(
                            "top-level",
                            f'the "//" in the value of "{key}" is cut off as a comment',
                            top.below(*pointer, key),
                            "file",
                        )
        return None

    def _version(self, data: dict[str, Any], top: Place) -> None:
        is_required = self.dialect.data["version"] == "required"
        if "version" not in data:
            if is_required and self.config.scope == "project":
                self._reject("top-level", 'it has no "version"', top, "file")
        elif type(data["version"]) is not int or (data["version"] != 1 and not is_required):
            self._reject("top-level", 'its "version" is not the number 1', top.below("version"), "file")

    def _hooks(self, hooks: Any, at: Place) -> None:
        if not isinstance(hooks, dict):
            if hooks is not None and hooks != []:
                self._reject("nesting", f'"hooks" is {kind_of(hooks)}, not a mapping from events', at)
            return
        for event, groups in hooks.items():
            if event in self.dialect.data.get("other_hook_keys", ()):
                continue
            self.events.append(event)
            if event not in self.dialect.events:
                if (groups and isinstance(groups, list | dict)) or self.dialect.data["losses"]["event"] == "file":
                    self._unknown_event(event, at.below(event, key=True))
            elif not isinstance(groups, list):
                self._reject("handler", f"{event} holds {kind_of(groups)}, not a list", at.below(event), event=event)
            else:
                for index, group in enumerate(groups):
                    self._group(event, group, at.below(event, index))

    def _unknown_event(self, event: str, at: Place) -> None:
        names = self.dialect.data.get("event_names", {})
        others = [dialect_of(host) for host in HOSTS if event in dialect_of(host).events]
        common = next(
            (name for other in others for name, own in other.data.get("event_names", {}).items() if own == event), event
        )
        meant = names.get(common) or nearest(common, self.dialect.events, cutoff=0.86)
        what = f'"{event}" is ' + (
            f"an event of {others[0].name}'s, not one of its own" if others else "not one of its events"
        )
        self._reject("event" if others or meant else "new-event", what + (f' (it has "{meant}")' if meant else ""), at)

    def _group(self, event: str, group: Any, at: Place) -> None:
        if not isinstance(group, dict):
            return self._reject("handler", f"an entry of {event} is {kind_of(group)}, not a mapping", at, event=event)
        is_group, nesting = "hooks" in group, self.dialect.data["nesting"]
        if ("groups" if is_group else "flat") not in nesting:
            what = (
                "is a group, where handlers stand directly under the event"
                if is_group
                else 'has no "hooks" list around its handler'
            )
            return self._reject("nesting", f"an entry of {event} {what}", at, event=event)
        handlers = group["hooks"] if is_group else [group]
        if not isinstance(handlers, list):
            return self._reject(
                "handler", f'a "hooks" of {event} is {kind_of(handlers)}, not a list', at.below("hooks"), event=event
            )
        matcher = group.get("matcher")
        if not self._takes_matcher(event, matcher, at.below("matcher")):
            return None
        misplaced = {key: at.below(key, key=True) for key in group if is_group and key in _HANDLER_KEYS}
        for index, handler in enumerate(handlers):
            place = at.below("hooks", index) if is_group else at
            if self._takes_handler(event, handler, place):
                self.entries.append(Entry(event, handler, matcher, place, at.below("matcher"), misplaced))
        return None

    def _takes_matcher(self, event: str, matcher: Any, at: Place) -> bool:
        if matcher is None:
            return True
        if not isinstance(matcher, str):
            self._reject("handler", f"a matcher of {event} is {kind_of(matcher)}, not text", at, event=event)
            return False
        flaw = matchers.syntax_flaw(self.dialect, event, matcher)
        if flaw and self.dialect.data["losses"]["regex"] != "nothing":
            self._reject("regex", f'the matcher "{matcher}" of {event} {flaw}', at)
            return False
        return True

    def _takes_handler(self, event: str, handler: Any, at: Place) -> bool:
        rules, known = self.dialect.data, len(self.defects)
        if not isinstance(handler, dict):
            self._reject("handler", f"a handler of {event} is {kind_of(handler)}, not a mapping", at, event=event)
            return False
        kind, own = handler.get("type", rules.get("default_type")), self.dialect.events[event].name
        if kind in rules.get("skipped_types", ()):
            self._reject("handler", f'it does not run the "{kind}" handler of {event}', at.below("type"), "entry")
        elif not isinstance(kind, str) or kind not in rules["types"]:
            given = f'the type "{kind}"' if isinstance(kind, str) else 'no "type"'
            self._reject(
                "handler",
                f"a handler of {event} has {given}, where it takes {in_words(rules['types'], 'or')}",
                at.below("type"),
                event=event,
            )
        elif kind not in rules.get("types_by_event", {}).get(own, [kind]) or own not in rules.get(
            "events_by_type", {}
        ).get(kind, [own]):
            self._reject("handler", f'{event} takes no "{kind}" handler', at.below("type"), "entry")
        else:
            self._keys(event, kind, handler, at)
        return all(defect["loses"] == "nothing" for defect in self.defects[known:])

    def _keys(self, event: str, kind: str, handler: dict[str, Any], at: Place) -> None:
        rules = self.dialect.data
        for key, wanted in self.dialect.keys_of(kind).items():
            is_required = isinstance(wanted, str) and wanted.endswith("!")
            words, holds = (
                (in_words(wanted, "or"), wanted.__contains__)
                if isinstance(wanted, list)
                else _VALUES[wanted.rstrip("!")]
            )
            if key not in handler:
                if is_required:
                    self._reject("handler", f'a handler of {event} has no "{key}"', at, event=event)
            elif not holds(handler[key]):
                self._reject(
                    "handler" if is_required else "value",
                    f'the "{key}" of a {event} handler must be {words}',
                    at.below(key),
                    event=event,
                )
        if kind == "command" and len(rules["command_keys"]) > 1 and handler.keys().isdisjoint(rules["command_keys"]):
            self._reject("handler", f"a handler of {event} has no command", at)
        if (
            rules.get("drops_async_fail_closed")
            and handler.get("async") is True
            and handler.get("onFailure") == "block"
        ):
            self._reject(
                "handler", f'a handler of {event} is async and has "onFailure": "block"', at.below("async"), "entry"
            )
