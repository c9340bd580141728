"""Facts: the typed, lazy values that a rule's expressions can name."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar, get_origin, get_type_hints

from wb_lint.core.errors import NotRun

Value = TypeVar("Value")

gaps_met: list[str] = []
"""Why the facts read so far may be incomplete. The engine empties it after each rule."""


def incomplete(reasons: Iterable[str]) -> None:
    """Called by a fact that gives only what could be seen.

    Every fact that is worked out from it is incomplete too, and a rule that reads one cannot end as PASS.
    """
    gaps_met.extend(reasons)


class fact(Generic[Value]):  # noqa: N801
    """Marks a method as a fact: worked out on first use, and once, even if it raises NotRun.

    The return annotation is what rules are checked against, and the docstring is what users read.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute = compute
        self._name = compute.__name__
        self._unknown = f"{self._name} unknown"
        self._partial = f"{self._name} partial"

    def __get__(self, instance: Facts, owner: type | None = None) -> Value:
        known = instance.__dict__
        if self._unknown in known:
            raise NotRun(known[self._unknown])
        value: Value
        if self._partial in known:
            value, gaps = known[self._partial]
            gaps_met.extend(gaps)
            return value
        earlier = len(gaps_met)
        try:
            value = self.compute(instance)
        except NotRun as error:
            known[self._unknown] = error.reason
            raise
        if len(gaps_met) > earlier:
            # Kept under another key, so that each later read comes here and meets the gaps again.
            known[self._partial] = value, list(dict.fromkeys(gaps_met[earlier:]))
        else:
            known[self._name] = value
        return value


class FactInfo(NamedTuple):
    type: Any
    doc: str


class Facts:
    """Its facts are its `@fact` methods, and its attributes declared as `Annotated[TYPE, "meaning"]`.

    A fact's value is made of JSON values, Places, TypedDicts and other Facts. Lists are `list`s.
    """

    fact_names: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        computed = {name for name, member in vars(cls).items() if isinstance(member, fact)}
        given = {
            name for name, hint in cls.__annotations__.items() if str(hint).startswith(("Annotated", "typing.Ann"))
        }
        inherited = (getattr(base, "fact_names", ()) for base in cls.__bases__)
        cls.fact_names = frozenset(computed.union(given, *inherited))

    def get(self, name: str) -> Any:
        """How JMESPath reads a field."""
        return getattr(self, name) if name in self.fact_names else None

    @classmethod
    def describe(cls) -> dict[str, FactInfo]:
        described: dict[str, FactInfo] = {}
        for owner in reversed(cls.__mro__):
            for name, hint in get_type_hints(owner, include_extras=True).items():
                if get_origin(hint) is Annotated:
                    described.setdefault(name, FactInfo(hint.__origin__, hint.__metadata__[0]))
            for name, member in vars(owner).items():
                if isinstance(member, fact):
                    doc = member.compute.__doc__ or (described[name].doc if name in described else "")
                    described[name] = FactInfo(get_type_hints(member.compute)["return"], " ".join(doc.split()))
        return described
