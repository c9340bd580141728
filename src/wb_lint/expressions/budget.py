"""A limit on the work of a user's expressions, which can double their data at each step."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

MOST_STEPS = 3_000_000
STEPS_PER_BYTE = 10
_CHARACTERS_PER_STEP = 16


class OverBudget(Exception):
    pass


class Budget:
    def __init__(self) -> None:
        self.left = 0
        self.more: Callable[[], int] | None = None
        """Asked once for further steps, when they have run out."""

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0 and self.more:
            self.left, self.more = self.left + self.more(), None
        if self.left < 0:
            raise OverBudget

    def spend_on(self, value: Any) -> Any:
        """A step for each value inside it. One that it holds twice counts twice, as it would in a comparison."""
        level = [value]
        while level:
            below: list[Any] = []
            for member in level:
                if isinstance(member, str):
                    self.spend(len(member) // _CHARACTERS_PER_STEP)
                elif isinstance(member, list | dict):
                    self.spend(len(member))
                    below += member.values() if isinstance(member, dict) else member
            level = below
        return value

    def spend_on_call(self, name: str, arguments: list[Any]) -> None:
        """Before the call, whose work grows with its arguments."""
        if name == "join" and isinstance(arguments[0], str) and isinstance(arguments[1], list):
            self.spend(len(arguments[0]) * len(arguments[1]) // _CHARACTERS_PER_STEP)
        self.spend_on(arguments)
