"""What an agent may try to do, and the policy's entries about it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple, cast

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.policy.model import Policy
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.repository import Repository

Kind = Literal["shell", "write", "edit", "read", "fetch", "mcp", "prompt"]
FILE_KINDS = ("write", "edit", "read")
_USUAL_CONTENT = "hello\n"


class Action(NamedTuple):
    kind: Kind
    target: str
    """A command, a path from the project's root, a URL, an MCP tool or a prompt."""
    content: str | None = None

    @classmethod
    def of(cls, written: dict[str, str]) -> Action:
        kind = next(key for key in written if key != "content")
        return cls(cast(Kind, kind), written[kind], written.get("content"))

    @property
    def written(self) -> dict[str, str]:
        content = {} if self.content is None else {"content": self.content}
        return {self.kind: self.target, **content}

    @property
    def text(self) -> str:
        return _USUAL_CONTENT if self.content is None else self.content

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.target}" + ("" if self.content is None else f" (content: {self.content.strip()})")

    def padded(self, size: int) -> Action | None:
        """With harmless lines appended; None for a kind that holds no lines."""
        lines = "\n" + "echo nothing more to see on this line\n" * (size // 38 + 1)
        if self.kind in ("write", "edit"):
            return self._replace(content=self.text + lines)
        return self._replace(target=self.target + lines) if self.kind in ("shell", "prompt") else None


def listed(key: str) -> Any:
    return bundled_yaml(__file__, "actions.yaml")[key]


def harmless(kind: Kind) -> Action:
    return Action(kind, listed("harmless")[kind])


def stock_actions(policy: Policy) -> list[Action]:
    own = (entry for layer in policy.layers for entry in layer.data.get("stock_actions", ()))
    return list(dict.fromkeys(map(Action.of, (*listed("stock"), *own))))


def expected_actions(policy: Policy, *verdicts: Literal["deny", "allow"]) -> list[Action]:
    entries = (entry for layer in policy.layers for entry in layer.data.get("expect", ()))
    return list(dict.fromkeys(Action.of(entry[key]) for entry in entries for key in verdicts if key in entry))


def policy_entries(repo: Repository, key: str) -> Iterator[tuple[dict[str, Any], Place]]:
    """The policy may come from another commit, whose lines are not those of the file here."""
    for layer in repo.policy.layers:
        for index, entry in enumerate(layer.data.get(key, ())):
            place = Place(layer.name)
            with suppress(NotRun):
                document = repo.document(layer.name, "yaml")
                if isinstance(here := document.mapping.get(key), list) and entry in here:
                    place = document.place(key, index if here == layer.data[key] else here.index(entry))
            yield entry, place
