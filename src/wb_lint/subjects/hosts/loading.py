"""What one host loads from one file: the handlers that it takes, and what it rejects."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Literal, NamedTuple, TypedDict

from wb_lint.core.names import in_words, nearest
from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.readers.shapes import kind_of
from wb_lint.subjects.hosts import HOSTS
from wb_lint.subjects.hosts.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts.matchers import Matcher
from wb_lint.subjects.hosts.setting_keys import bad_settings
from wb_lint.subjects.hosts.value_kinds import unmet
from wb_lint.subjects.values import mappings

FileKind = Literal["settings", "hooks", "manifest", "frontmatter"]
Loss = Literal["file", "event", "entry", "nothing"]
DefectKind = Literal[
    "handler", "value", "matcher", "nesting", "regex", "event", "new-event", "event-value", "event-outside",
    "top-level", "bom", "setting",
]  # fmt: skip

_HANDLER_KEYS = ("timeout", "timeoutSec", "async", "onFailure", "failClosed", "if", "once")


class Defect(TypedDict):
    """Something that a host does not accept, and what that costs. A `new-event` is like no name that any host has."""

    kind: DefectKind
    what: str
    loses: Loss
    hosts: list[str]
    by_all: bool
    at: Place


class GroupKey(TypedDict):
    """A key that belongs on a handler, and stands on the group around it."""

    what: str
    at: Place


class WrittenHandler(NamedTuple):
    event: str
    data: dict[str, Any]
    matcher: str | None
    place: Place
    matcher_place: Place
    group_keys: list[GroupKey]


class Loading:
    def __init__(
        self, dialect: Dialect, document: Document, kind: FileKind, *, in_project: bool = True, is_import: bool = False
    ) -> None:
        """With `is_import`, the file is another host's, and only its hooks are read."""
        self.dialect, self._kind, self._in_project = dialect, kind, in_project
        self.handlers: list[WrittenHandler] = []
        self.defects: list[Defect] = []
        self.events: list[str] = []
        data, top = document.data, document.place()
        if kind in ("settings", "hooks"):
            self._file(document, data, top)
        if kind == "settings" and isinstance(data, dict) and not is_import:
            for what, at in bad_settings(dialect.host, data, top):
                self._reject("setting", what, at, "file")
        declared = data.get("hooks") if isinstance(data, dict) else None
        if kind != "manifest":
            self._hooks(declared, top.below("hooks"))
            return
        for index, each in enumerate(declared) if isinstance(declared, list) else [(None, declared)]:
            place = top.below("hooks") if index is None else top.below("hooks", index)
            if isinstance(each, dict):
                self._hooks(*((each["hooks"], place.below("hooks")) if "hooks" in each else (each, place)))

    @cached_property
    def voided_by(self) -> Defect | None:
        """The first defect for which the host loads nothing from the file."""
        return next((defect for defect in self.defects if defect["loses"] == "file"), None)

    def _reject(self, kind: DefectKind, what: str, at: Place, loses: Loss | None = None, event: str = "") -> None:
        loses = loses or self._usual_loss(kind, event)
        self.defects.append(Defect(kind=kind, what=what, loses=loses, hosts=[self.dialect.name], by_all=True, at=at))

    @property
    def _settings_loss(self) -> Loss | None:
        """What any bad entry costs, on a host that is stricter with settings than with a file of hooks."""
        return self.dialect.data["losses"].get("in-settings") if self._kind == "settings" else None

    def _usual_loss(self, kind: DefectKind, event: str) -> Loss:
        losses: dict[str, Loss] = self.dialect.data["losses"]
        if event in self.dialect.data.get("strict_events", ()) and self._kind != "frontmatter":
            return "file"
        is_about_name = kind in ("event", "new-event", "event-outside")
        if self._settings_loss and not is_about_name:
            return self._settings_loss
        return losses.get(kind) or losses["event" if is_about_name else "handler"]

    def _file(self, document: Document, data: Any, top: Place) -> None:
        rules, is_hooks_only = self.dialect.data, self._kind == "hooks"
        if not isinstance(data, dict):
            return self._reject("top-level", f"it holds {kind_of(data)}, not a mapping", top, "file")
        if document.source.has_bom and self._kind in rules.get("refuses_bom", ()):
            self._reject("bom", "it starts with a byte order mark", Place(top.path, (0, 0)), "file")
        for key in data:
            if key in self.dialect.events:
                self._event_outside(key, data, top.below(key, key=True))
            elif is_hooks_only and key not in rules.get("top_keys", data):
                self._reject("top-level", f'it has the top-level key "{key}"', top.below(key, key=True), "file")
        if rules.get("refuses_repeated_keys"):
            for each in document.duplicate_keys:
                if each["key"] == "hooks" or each["key"] in self.dialect.events:
                    self._reject("top-level", f'"{each["key"]}" is given twice', each["at"], "file")
        if is_hooks_only and "version" in rules:
            self._version(data, top)
        if rules.get("strips_comments_in_strings") and self._in_project:
            self._cut_values(document)
        return None

    def _event_outside(self, event: str, data: dict[str, Any], at: Place) -> None:
        rules, loses = self.dialect.data, self._usual_loss("event-outside", "")
        if self._kind == "hooks" and ("top_keys" in rules or "hooks" not in data):
            loses = "file"
        elif self._kind == "settings" and event not in rules.get("strict_events", ()):
            loses = "entry"
        self._reject("event-outside", f'"{event}" stands outside "hooks"', at, loses)

    def _cut_values(self, document: Document) -> None:
        for pointer, container in document.containers():
            for key, value in container.items() if isinstance(container, dict) else enumerate(container):
                if isinstance(value, str) and "//" in value:
                    what = f'the "//" in the value of "{key}" is cut off as a comment'
                    self._reject("top-level", what, document.place(*pointer, key), "file")

    def _version(self, data: dict[str, Any], top: Place) -> None:
        is_required = self.dialect.data["version"] == "required"
        if "version" not in data:
            if is_required and self._in_project:
                self._reject("top-level", 'it has no "version"', top, "file")
        elif type(data["version"]) is not int or (data["version"] != 1 and not is_required):
            self._reject("top-level", 'its "version" is not the number 1', top.below("version"), "file")

    def _hooks(self, hooks: Any, at: Place) -> None:
        if not isinstance(hooks, dict):
            if hooks is not None and hooks != []:
                is_list_of_entries = self._kind == "settings" and bool(mappings(hooks))
                loses = self.dialect.data["losses"].get("entries-without-event") if is_list_of_entries else None
                self._reject("nesting", f'"hooks" is {kind_of(hooks)}, not a mapping from events', at, loses)
            return
        for event, groups in hooks.items():
            if event in self.dialect.data.get("other_hook_keys", ()):
                continue
            self.events.append(event)
            if event not in self.dialect.events:
                if (groups and isinstance(groups, list | dict)) or self.dialect.data["losses"]["event"] == "file":
                    self._unknown_event(event, at.below(event, key=True))
            elif groups is None and self.dialect.data.get("takes_null_event"):
                continue
            elif not isinstance(groups, list):
                what = f"{event} holds {kind_of(groups)}, not a list"
                self._reject("event-value", what, at.below(event), event=event)
            else:
                self._groups(event, groups, at.below(event))

    def _groups(self, event: str, groups: list[Any], at: Place) -> None:
        handlers, defects = len(self.handlers), len(self.defects)
        for index, group in enumerate(groups):
            self._group(event, group, at.below(index))
        if any(each["loses"] == "event" for each in self.defects[defects:]):
            del self.handlers[handlers:]

    def _unknown_event(self, event: str, at: Place) -> None:
        owners = [each for each in map(dialect_of, HOSTS) if event in each.events]
        claude_name = next((name for each in owners for name, own in each.event_names.items() if own == event), event)
        meant = self.dialect.event_names.get(claude_name) or nearest(claude_name, self.dialect.events, cutoff=0.86)
        what = f"an event of {owners[0].name}'s, not one of its own" if owners else "not one of its events"
        advice = f' (it has "{meant}")' if meant else ""
        self._reject("event" if owners or meant else "new-event", f'"{event}" is {what}{advice}', at)

    def _group(self, event: str, group: Any, at: Place) -> None:
        if not isinstance(group, dict):
            return self._reject("handler", f"an entry of {event} is {kind_of(group)}, not a mapping", at, event=event)
        is_group, nesting = "hooks" in group, self.dialect.data["nesting"]
        if ("groups" if is_group else "flat") not in nesting:
            in_group = "is a group, where handlers stand directly under the event"
            what = in_group if is_group else 'has no "hooks" list around its handler'
            return self._reject("nesting", f"an entry of {event} {what}", at, event=event)
        handlers = group["hooks"] if is_group else [group]
        if not isinstance(handlers, list):
            what = f'a "hooks" of {event} is {kind_of(handlers)}, not a list'
            return self._reject("handler", what, at.below("hooks"), event=event)
        matcher = group.get("matcher")
        if "matcher" in group and not self._takes_matcher(event, matcher, at.below("matcher")):
            return None
        misplaced = [GroupKey(what=key, at=at.below(key, key=True)) for key in group if key in _HANDLER_KEYS]
        for index, handler in enumerate(handlers):
            place = at.below("hooks", index) if is_group else at
            if self._takes_handler(event, handler, place):
                self.handlers.append(WrittenHandler(event, handler, matcher, place, at.below("matcher"), misplaced))
        return None

    def _takes_matcher(self, event: str, matcher: Any, at: Place) -> bool:
        if matcher is None and not self.dialect.data["matcher"].get("refuses_null"):
            return True
        if not isinstance(matcher, str):
            self._reject("matcher", f"a matcher of {event} is {kind_of(matcher)}, not text", at, event=event)
            return False
        flaw = Matcher(self.dialect, event, matcher).syntax_flaw()
        if flaw and self.dialect.data["losses"]["regex"] != "nothing":
            self._reject("regex", f'the matcher "{matcher}" of {event} {flaw}', at)
            return False
        return True

    def _takes_handler(self, event: str, handler: Any, at: Place) -> bool:
        rules, earlier = self.dialect.data, len(self.defects)
        if not isinstance(handler, dict):
            self._reject("handler", f"a handler of {event} is {kind_of(handler)}, not a mapping", at, event=event)
            return False
        kind = handler.get("type", rules.get("default_type"))
        if kind in rules.get("skipped_types", ()):
            self._reject("handler", f'it does not run the "{kind}" handler of {event}', at.below("type"), "entry")
        elif not isinstance(kind, str) or kind not in rules["types"]:
            given = f'the type "{kind}"' if isinstance(kind, str) else 'no "type"'
            what = f"a handler of {event} has {given}, where it takes {in_words(rules['types'], 'or')}"
            self._reject("handler", what, at.below("type"), event=event)
        elif not self.dialect.takes_type(event, kind):
            self._reject(
                "handler", f'{event} takes no "{kind}" handler', at.below("type"), self._settings_loss or "entry"
            )
        else:
            self._values(event, kind, handler, at)
            self._combinations(event, kind, handler, at)
        return all(defect["loses"] == "nothing" for defect in self.defects[earlier:])

    def _values(self, event: str, kind: str, handler: dict[str, Any], at: Place) -> None:
        for key, wanted in self.dialect.keys_of(kind).items():
            is_required = isinstance(wanted, str) and wanted.endswith("!")
            if key in handler and (words := unmet(wanted, handler[key])):
                what = f'the "{key}" of a {event} handler must be {words}'
                self._reject("handler" if is_required else "value", what, at.below(key), event=event)
            elif key not in handler and is_required:
                self._reject("handler", f'a handler of {event} has no "{key}"', at, event=event)

    def _combinations(self, event: str, kind: str, handler: dict[str, Any], at: Place) -> None:
        rules = self.dialect.data
        if kind == "command" and len(rules["command_keys"]) > 1 and handler.keys().isdisjoint(rules["command_keys"]):
            self._reject("handler", f"a handler of {event} has no command", at)
        is_async_and_closed = handler.get("async") is True and handler.get("onFailure") == "block"
        if is_async_and_closed and rules.get("drops_async_fail_closed"):
            what = f'a handler of {event} is async and has "onFailure": "block"'
            self._reject("handler", what, at.below("async"), "entry")
