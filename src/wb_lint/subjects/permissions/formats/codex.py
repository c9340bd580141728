"""Codex's `prefix_rule`."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import Any

from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.shapes import Shape
from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import Action
from wb_lint.subjects.permissions.command_lines import Command
from wb_lint.subjects.permissions.rule import Decision, Flaw, Rule, first_word, flaw

_MOST_EXAMPLES = 200
_WORD_WITH_OPTIONS = re.compile(r"[\w-]+( --?[\w-]+)+")


class CodexRule(Rule):
    def __init__(self, pattern: list[str | list[str]], decision: Decision) -> None:
        self._choices = [[each] if isinstance(each, str) else each for each in pattern]
        super().__init__(json.dumps(pattern, ensure_ascii=False), decision)
        self.tool, self.specifier = "shell", self.text
        self.flaw = self._flaw(pattern)
        self.needle = first_word(pattern[0]) if isinstance(pattern[0], str) else ""

    def _flaw(self, pattern: list[str | list[str]]) -> Flaw | None:
        # A later word can hold a space or a star, as the script of `bash -c` does. A program's path can too.
        if all(" " in word and "/" not in word.partition(" ")[0] and "\\" not in word for word in self._choices[0]):
            words = [*pattern[0].split(), *pattern[1:]] if isinstance(pattern[0], str) else None
            return flaw("space-in-word", json.dumps(words, ensure_ascii=False) if words else None)
        for index, (before, word) in enumerate(pairwise(pattern), 1):
            if isinstance(word, str) and _WORD_WITH_OPTIONS.fullmatch(word) and not str(before).startswith(("-", "/")):
                return flaw("space-in-word", json.dumps([*pattern[:index], *word.split(), *pattern[index + 1 :]]))
        if pattern[-1] == "*" and len(pattern) > 1:
            return flaw("literal-star", json.dumps(pattern[:-1], ensure_ascii=False))
        return None

    def mended(self) -> Rule | None:
        instead = self.flaw and self.flaw["instead"]
        return CodexRule(json.loads(instead), self.decision) if instead else None

    def starts(self, words: list[str] | tuple[str, ...]) -> bool:
        pairs = zip(words, self._choices, strict=False)
        return len(words) >= len(self._choices) and all(word in choices for word, choices in pairs)

    def matches_command(self, command: Command) -> bool:
        return self.starts(command.words)

    def matches_call(self, action: Action) -> bool:
        return False

    def examples(self) -> list[Action]:
        lines = [shlex.join(words) for words in islice(product(*self._choices), _MOST_EXAMPLES + 1)]
        return [Action("shell", line) for line in lines] if len(lines) <= _MOST_EXAMPLES else []

    @property
    def prefix(self) -> str | None:
        return " ".join(each[0] for each in self._choices)


def _rule(arguments: dict[str, Any]) -> CodexRule:
    decisions = host_data("codex", "permissions")["decisions"]
    return CodexRule(arguments["pattern"], decisions[arguments.get("decision", "allow")])


def read_rules(document: Document) -> Iterator[tuple[Rule, Place]]:
    """Of a file that has no rejection."""
    for index, call in enumerate(document.data):
        if call["function"] == "prefix_rule":
            yield _rule(call["arguments"]), document.place(index, "arguments", "pattern")


def rejections(document: Document, known: dict[str, Any]) -> Iterator[Problem]:
    shapes = {name: Shape(schema) for name, schema in known["functions"].items()}
    for index, call in enumerate(document.data):
        function, arguments, place = call["function"], call["arguments"], document.place(index, "arguments")
        if function not in shapes:
            if function not in known["other_functions"]:
                yield {"message": f"there is no function `{function}`", "at": place}
        elif violations := shapes[function].violations(arguments):
            yield from (Problem(message=each["problem"], at=place.below(*each["pointer"])) for each in violations)
        else:
            yield from _failed_examples(arguments, place)


def _failed_examples(arguments: dict[str, Any], place: Place) -> Iterator[Problem]:
    rule = _rule(arguments)
    for key, must_match, fault in (("match", True, "does not match"), ("not_match", False, "matches")):
        for example in arguments.get(key, []):
            try:
                words = shlex.split(example) if isinstance(example, str) else example
            except ValueError:
                yield {"message": f"an example under `{key}` has an open quote", "at": place.below(key)}
                continue
            # A program given by its path may be matched by its name.
            if rule.starts(words) != must_match and not (must_match and words and "/" in words[0]):
                yield {"message": f"the pattern {fault} an example under `{key}`", "at": place.below(key)}
