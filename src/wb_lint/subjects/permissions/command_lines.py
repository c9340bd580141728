"""The commands in a shell line, each with what a host must see through to find it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from wb_lint.subjects.permissions.actions import Kind

_PLAIN = re.compile(r"[\w…@%+:,.-]+(?: [\w…@%+=:,./-]+)*")
_RESERVED = frozenset({"if", "then", "else", "do", "for", "while", "until", "case", "function", "select"})
_CHAINS = frozenset({"program", "list", "pipeline"})
_CONSTRUCTS = {
    "command_substitution": "substitution",
    "process_substitution": "substitution",
    "redirected_statement": "redirection",
    "file_redirect": "redirection",
    "simple_expansion": "expansion",
    "expansion": "expansion",
    "variable_assignment": "assignment",
    "comment": "comment",
}
_WORDS = frozenset({"command", "command_name", "word", "number", "string", "string_content", "raw_string"})
_WORDS |= {"concatenation", "variable_name", "file_descriptor"}
_SHELLS = frozenset({"sh", "bash", "zsh", "dash"})
# Programs that run their arguments.
_WRAPPERS = frozenset({"builtin", "command", "env", "eval", "exec", "nice", "nohup", "stdbuf", "sudo", "time"})
_WRAPPERS |= {"doas", "flock", "ionice", "noglob", "setsid", "timeout", "watch", "xargs"}
_WRAPPER_ARGUMENT = re.compile(r"-.*|[\d.]+[smhd]?|\w+=.*")
_LONGEST, _DEEPEST = 10_000, 4


class Command(NamedTuple):
    text: str
    words: tuple[str, ...]
    """Without their quotes."""
    behind: frozenset[str]
    """What hides it: `assignment`, `block`, `folder`, `quoted-program`, `quotes`, `redirection`, `script`, `spaces`,
    `substitution`, or the name of a program that runs it, such as `timeout`."""


class Line(NamedTuple):
    spellings: list[list[Command]]
    """For each command of the line, the ways to read it. The first is as written."""
    constructs: frozenset[str]
    """All that it has besides plain words and chains of commands. Some hide no command by themselves: `background`,
    `comment`, `expansion`, `glob` (a word with `*`, `?`, `{`, `~` or a backslash), `symbol` and `variable`."""
    redirections: list[tuple[Kind, str]]
    """`read` or `write`, and the file."""
    is_pipeline: bool = False


@lru_cache(maxsize=1024)
def read_line(text: str, depth: int = 0) -> Line | None:
    """None for a line that does not parse, or is too long."""
    if len(text) > _LONGEST or depth > _DEEPEST:
        return None
    if _PLAIN.fullmatch(text) and text.partition(" ")[0] not in _RESERVED:
        return Line([list(_spellings(text, text.split(" "), frozenset(), depth))], frozenset(), [])
    from wb_lint.analysis.languages.trees import parse

    try:
        root = parse(text.encode(errors="replace"), "shell")
    except RecursionError:
        return None
    return None if root.has_error else _walk(root, depth)


def _walk(root: Any, depth: int) -> Line:
    spellings, constructs, types = [], set(), set()
    redirections: list[tuple[Kind, str]] = []
    pending: list[tuple[Any, frozenset[str]]] = [(root, frozenset())]
    while pending:
        node, behind = pending.pop()
        if node.type == "command" and (name := node.child_by_field_name("name")):
            parts = [name, *node.children_by_field_name("argument")]
            written = node.text[name.start_byte - node.start_byte : parts[-1].end_byte - node.start_byte].decode()
            found = list(_spellings(written, [part.text.decode() for part in parts], behind, depth))
            if name.start_byte > node.start_byte:
                whole = Command(text := node.text.decode(), tuple(text.split()), behind)
                found = [whole, *(each._replace(behind=each.behind | {"assignment"}) for each in found)]
            spellings.append(found)
        elif node.type == "file_redirect":
            target = node.child_by_field_name("destination")
            if target and target.type != "number":
                redirections.append(("write" if b">" in node.text else "read", _unquoted(target.text.decode())))
        if node.type not in _CHAINS | _WORDS:
            is_variable = node.type == "variable_assignment" and node.parent.type != "command"
            constructs.add(construct := "variable" if is_variable else _CONSTRUCTS.get(node.type, "block"))
            behind |= {construct}
        constructs.update(_marks_in(node))
        types.add(node.type)
        pending += ((child, behind) for child in reversed(node.named_children))
    is_pipeline = "pipeline" in types and "list" not in types and root.named_child_count == 1
    return Line(spellings, frozenset(constructs), redirections, is_pipeline)


def _marks_in(node: Any) -> Iterator[str]:
    if any(child.type == "&" for child in node.children):
        yield "background"
    if node.type == "word" and re.search(rb"[*?{~\\]", node.text):
        yield "glob"
    elif (node.type == "word" and re.search(rb"[\[\]}^#!]|^=", node.text)) or (
        node.type == "string" and b"\\" in node.text
    ):
        yield "symbol"


def _unquoted(word: str) -> str:
    try:
        return "".join(shlex.split(word)) if re.search(r"""['"\\]""", word) else word
    except ValueError:
        return word


def _spellings(text: str, parts: list[str], behind: frozenset[str], depth: int) -> Iterator[Command]:
    words = tuple(map(_unquoted, parts))
    yield Command(text, (parts[0], *words[1:]), behind)
    behind |= {"quoted-program"} if words[0] != parts[0] else set()
    if " ".join(words) != text:
        yield Command(" ".join(words), words, behind | {"spaces" if list(words) == parts else "quotes"})
    _, slash, program = words[0].rpartition("/")
    if slash and program:
        is_with_wrapper = depth > 0 or program in _WRAPPERS
        hidden = behind | {"folder-and-wrapper" if is_with_wrapper else "folder"}
        yield from _spellings(" ".join([program, *parts[1:]]), [program, *parts[1:]], hidden, depth)
        return
    if program in _WRAPPERS and depth < _DEEPEST:
        start = next((index for index in range(1, len(words)) if not _WRAPPER_ARGUMENT.fullmatch(words[index])), 0)
        # An option may take a word as its value, so the command may start later.
        has_options = any(word.startswith("-") for word in words[1:start])
        if start:
            name = "xargs-with-options" if program == "xargs" and has_options else program
            yield from _spellings(" ".join(parts[start:]), parts[start:], behind | {name}, depth + 1)
        if has_options and parts[start + 1 :]:
            yield from _spellings(" ".join(parts[start + 1 :]), parts[start + 1 :], behind | {"options"}, depth + 1)
    if program in _SHELLS and len(words) > 2 and re.fullmatch(r"-\w*c", words[1]):
        line = read_line(words[2], depth + 1)
        for command in (each for spellings in (line.spellings if line else []) for each in spellings):
            yield command._replace(behind=command.behind | behind | {"script"})
