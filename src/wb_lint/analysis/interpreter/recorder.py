"""What a walk has found so far. It has the members of `Trace`, in containers that can still grow."""

from collections.abc import Callable, Mapping, Sequence, Set
from types import MappingProxyType, SimpleNamespace
from typing import Any, get_origin

from wb_lint.analysis.trace import Command, Trace, Wait

_EMPTY: dict[object, Callable[[], Any]] = {Sequence: list, Set: set, Mapping: dict, int: int, bool: bool}
_FROZEN: dict[type, Callable[[Any], Any]] = {list: tuple, set: frozenset, dict: MappingProxyType}


class Recorder(SimpleNamespace):
    def __init__(self) -> None:
        for name, kind in Trace.__annotations__.items():
            setattr(self, name, _EMPTY[get_origin(kind) or kind]())

    def waits_since(self, count: int) -> list[Wait]:
        return list(self.waits.values())[count:]

    def pipe(self, senders: list[Command], receivers: list[Command], depth: int) -> None:
        """What a script runs inside is neither, so only the commands at this depth count."""
        programs = dict.fromkeys(each.site.text for each in receivers if each.depth == depth)
        for sender in (each for each in senders if each.depth == depth):
            sender.piped_into += [name for name in programs if name not in sender.piped_into]

    def finished(self) -> Trace:
        members = (getattr(self, name) for name in Trace._fields)
        return Trace._make(_FROZEN[type(each)](each) if type(each) in _FROZEN else each for each in members)
