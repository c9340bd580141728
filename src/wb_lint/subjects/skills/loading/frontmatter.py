"""How frontmatter can be written so that hosts miss it, or misread a value in it."""

from __future__ import annotations

import json
import re
from typing import Literal, TypedDict

from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.frontmatter import BareValue, ForgivenFrontmatter, FrontmatterDocument
from wb_lint.subjects.skills.loading.reactions import Reaction, TargetHosts

Cause = Literal["colon", "brackets", "first-character"]

_LOOKED_THROUGH = 4096
_LATE_OPENING = r"(?m)^([ \t]*)(-{3,}|[\u2013\u2014]+)[ \t]*\r?\n\s*+(?:name|description|argument-hint|allowed-tools):"
_OPENINGS = {"<!--": "a comment", "`": "a code fence"}
_NESTED_COLON = re.compile(r" +[\w-]+: +[^\s\"'].*: ")
_HINT = "argument-hint"
_PROSE_KEYS = ("description", "when_to_use", _HINT)


class LateFrontmatter(TypedDict):
    """Frontmatter that hosts do not recognise. `cause` says in words what is in its way."""

    cause: str
    at: Place


class UnquotedValue(TypedDict):
    """A value that YAML does not read as the text that it is meant to be. `quoted` is the same text in quotes, or
    null where it could be meant in more than one way."""

    key: str
    cause: Cause
    quoted: str | None
    reaction: Reaction
    at: Place


class CutValue(TypedDict):
    """Text in a value that YAML drops as a comment, since a space and `#` come before it."""

    key: str
    dropped: str
    at: Place


class RepeatedKey(TypedDict):
    """A key that its mapping holds already, with what hosts do about that."""

    key: str
    reaction: Reaction
    at: Place


def syntax_problem(document: Document) -> Problem | None:
    """With what only some hosts' parsers refuse."""
    slips = document.slips.values() if isinstance(document, ForgivenFrontmatter) else ()
    return next(iter(slips), document.problem)


def problem_reaction(document: Document, hosts: TargetHosts) -> Reaction:
    if encoding := document.source.encoding_problem:
        is_no_text_at_all = encoding[1] == (0, 0)
        return hosts.reactions["no_frontmatter" if is_no_text_at_all else "not_utf8"]
    if isinstance(document, ForgivenFrontmatter):
        slips: set[str] = set(document.slips)
        defect = "no_frontmatter" if "long_closing_line" in slips else "invalid_yaml"
        return hosts.reaction_to(defect, unless=lambda each: slips.issubset(each.forgives))
    if isinstance(document, FrontmatterDocument) and not document.body_start:
        return hosts.reactions["no_frontmatter"]
    if document.problem and _NESTED_COLON.match(document.source.text, _line_start(document, document.problem["at"])):
        return hosts.reaction_to("invalid_yaml", unless=lambda each: "nested_colon" in each.forgives)
    return hosts.reactions["invalid_yaml"]


def repeated_keys(document: Document, hosts: TargetHosts) -> list[RepeatedKey]:
    def reaction(key: str, at: Place) -> Reaction:
        top_level = key if document.source.text.startswith(key, _line_start(document, at)) else None
        return hosts.reaction_to("duplicate_key", lambda each: each.unique_keys and top_level not in each.unique_keys)

    return [{**each, "reaction": reaction(each["key"], each["at"])} for each in document.duplicate_keys]


def _line_start(document: Document, at: Place) -> int:
    return document.source.text.rfind("\n", 0, at.span[0] if at.span else 0) + 1


def late_frontmatter(document: FrontmatterDocument) -> LateFrontmatter | None:
    text = document.source.text[:_LOOKED_THROUGH]
    if text.startswith("---\r"):
        return {"cause": "its lines end in a carriage return alone", "at": document.source.place(0, 3)}
    if not (opening := re.search(_LATE_OPENING, text)):
        return None
    before = text[: opening.start()].strip()
    # Further down, and in a code block, it is an example of frontmatter.
    if before.count("\n") > 20 or "~~~" in before or ("```" in before and not re.fullmatch(r"`+\w*", before)):
        return None
    if before:
        cause = next((name for start, name in _OPENINGS.items() if before.startswith(start)), "other text")
        cause += " comes before it"
    elif opening.start():
        cause = "a blank line comes before it"
    else:
        cause = "its first line is indented" if opening[1] else "its first line is not exactly ---"
    return {"cause": cause, "at": document.source.place(*opening.span(2))}


def unquoted_values(document: FrontmatterDocument, hosts: TargetHosts) -> list[UnquotedValue]:
    values = document.unquoted if isinstance(document, ForgivenFrontmatter) else []
    found = [_unquoted(value, document.path, hosts.reaction_to_unquoted(value.text)) for value in values]
    if type(document.mapping.get(_HINT)) is list:
        hints = (value for value in document.bare_values if value.key == _HINT and value.text[0] == "[")
        found += [_unquoted(value, document.path, hosts.reactions["unquoted_brackets"]) for value in hints]
    return found


def _unquoted(value: BareValue, path: str, reaction: Reaction) -> UnquotedValue:
    key, text, span = value
    cause: Cause = "colon"
    if key == _HINT and text[0] == "[":
        cause = "brackets"
    elif text[0] in '[]{},&*!%@`"' or text[:2] in ("- ", "? "):
        cause = "first-character"
    # Quoting would turn a comment, a list of texts or an alias into something else.
    could_be_more = " # " in text or text.startswith(('["', "['")) or re.fullmatch(r"\*[\w-]+", text)
    quoted = _in_quotes(text) if key in _PROSE_KEYS and not could_be_more else None
    return {"key": key, "cause": cause, "quoted": quoted, "reaction": reaction, "at": Place(path, span)}


def _in_quotes(text: str) -> str:
    """Single quotes where they spare the escapes."""
    needs_escapes = '"' in text or "\\" in text
    return f"'{text}'" if needs_escapes and "'" not in text else json.dumps(text, ensure_ascii=False)


def cut_values(document: FrontmatterDocument) -> list[CutValue]:
    found: list[CutValue] = []
    for key, text, (start, end) in document.bare_values if " #" in document.frontmatter else ():
        kept, mark, dropped = text.partition(" #")
        # "# like this" is how people write a comment; "#123" and "#general" are part of the sentence.
        if key in _PROSE_KEYS and mark and dropped[:1].strip() and document.mapping.get(key) == kept.rstrip():
            at = Place(document.path, (start + len(kept) + 1, end))
            found.append({"key": key, "dropped": f"#{dropped}", "at": at})
    return found
