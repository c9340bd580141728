"""The command line of a local server: its program, and the script or package that it runs."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from wb_lint.core import paths
from wb_lint.core.places import Pointer
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.mcp.loading import holds_arguments
from wb_lint.subjects.values import as_text

_PACKAGE = re.compile(r"((?:@[\w.-]+/)?[A-Za-z][\w.-]*)(?:\[[\w,-]*\])?(?:(@|==|[<>~!]=?)([\w.^~<>=*+, -]*))?")
_EXACT_VERSION = re.compile(r"v?\d+\.\d+\.\d[\w.+-]*")


def launchers(key: str) -> list[str]:
    known: list[str] = bundled_yaml(__file__, "launchers.yaml")[key]
    return known


class Word(NamedTuple):
    text: str
    pointer: Pointer
    """From the server's entry."""


class Launch:
    def __init__(self, entry: dict[str, Any]) -> None:
        command, arguments = as_text(entry.get("command")), entry.get("args")
        first = command.split() if holds_arguments(command) else [command]
        while first and re.match(r"\w+=", first[0]):
            del first[0]
        self.words = [Word(text, ("command",)) for text in first or [""]]
        if isinstance(arguments, list):
            self.words += [Word(str(text), ("args", index)) for index, text in enumerate(arguments)]
        self.program = self.words[0].text

    @property
    def runs_code(self) -> bool:
        """Whether a shell or an interpreter reads its arguments, and gives a `$` its own meaning."""
        names = [_name_of(word.text) for word in self.words]
        has_code = names[0] in launchers("script") and not set(names).isdisjoint(launchers("inline_code_options"))
        return has_code or any(
            name in launchers("shells") and not self._is_script(following)
            for name, following in zip(names, self.words[1:], strict=False)
        )

    @property
    def script(self) -> Word | None:
        """The file that an interpreter is given."""
        word = self._after(launchers("script"))
        return word if word and self._is_script(word) else None

    @property
    def package(self) -> tuple[str, bool, Pointer] | None:
        """The name of the package that is fetched and run, whether its version is exact, and where it stands."""
        word = None if self.script else self._after(launchers("package"))
        if not word or not (match := _PACKAGE.fullmatch(word.text)):
            return None
        name, operator, version = match.groups("")
        return name, operator == "==" or bool(operator == "@" and _EXACT_VERSION.fullmatch(version)), word.pointer

    @staticmethod
    def _is_script(word: Word) -> bool:
        return paths.suffix_of(word.text) in launchers("script_suffixes") and not re.search(r"^-|://|\s-", word.text)

    def _after(self, starts: list[str]) -> Word | None:
        words = [word for word in self.words if word.text not in launchers("plain_options")]
        if [word.text.lower() for word in words[:2]] == ["cmd", "/c"]:
            del words[:2]
        names = [_name_of(word.text) for word in words[:1]] + [word.text for word in words[1:3]]
        length = next((count for count in (3, 2, 1) if " ".join(names[:count]) in starts and count < len(words)), 0)
        return words[length] if length else None


def _name_of(program: str) -> str:
    return re.sub(r"(?i)\.(?:exe|cmd)$", "", paths.name_of(program.replace("\\", "/")))
