"""Parsing with tree-sitter."""

from functools import cache
from importlib import import_module
from typing import Any

from tree_sitter import Language, Parser

_GRAMMARS = {
    "shell": ("tree_sitter_bash", "language"),
    "javascript": ("tree_sitter_javascript", "language"),
    "typescript": ("tree_sitter_typescript", "language_typescript"),
}
_DEEPEST = 2_000


@cache
def _parser(language: str) -> Parser:
    module, name = _GRAMMARS[language]
    return Parser(Language(getattr(import_module(module), name)()))


def parse(code: bytes, language: str) -> Any:
    """The root node. Code that opens brackets without end is refused first: the parser's time grows with its square."""
    brackets = code.translate(None, bytes(set(range(256)) - set(b"([{}])")))
    if len(brackets) > _DEEPEST:
        depth = 0
        for bracket in brackets:
            depth = depth + 1 if bracket in b"([{" else max(depth - 1, 0)
            if depth > _DEEPEST:
                raise RecursionError
    return _parser(language).parse(code).root_node


def text_of(node: Any) -> str:
    text: str = node.text.decode(errors="replace")
    return text


def parts_of(node: Any) -> list[Any]:
    return [child for child in node.named_children if child.type != "comment"]
