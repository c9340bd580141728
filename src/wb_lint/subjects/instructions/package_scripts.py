"""The scripts of `package.json` that instructions tell the agent to run."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.markdown import Part
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping

PACKAGE_FILE = "package.json"
# `yarn run` and `bun run` also start installed programs. `db:*`, `test:<name>` and `xxx` are no names.
_CALL = r"\bp?npm run (?!xxx)([A-Za-z][\w:.-]*+)(?![*<{\[/$])"


class ScriptCall(TypedDict):
    """`is_defined` tells whether any `package.json` of the repository has it, and is null if there is none."""

    name: str
    is_defined: bool | None
    at: Place


def script_calls(repo: Repository, path: str, parts: list[Part]) -> Iterator[ScriptCall]:
    text = repo.source(path).text
    for part in (each for each in parts if each.kind in ("code", "fence") and "npm run " in each.text):
        for call in re.compile(_CALL).finditer(text, *part.span):
            name, defined = call[1].rstrip(".:"), repo.once(_defined)
            if not re.match(r"[^\n&|;`]*--if-present", text[call.end() : call.end() + 200]):
                at = Place(path, call.span())
                yield ScriptCall(name=name, is_defined=None if defined is None else name in defined, at=at)


def _defined(repo: Repository) -> set[str] | None:
    """In the packages that the policy leaves out too."""
    documents = list(map(repo.document, repo.tree.listing.names.named_as(PACKAGE_FILE)))
    if broken := [each.path for each in documents if each.problem and repo.is_linted(each.path)]:
        raise NotRun(f"{broken[0]} does not parse")
    if not documents or repo.tree.submodules:
        return None
    built_in = {"env", "restart", *(["start"] if repo.named_as("server.js") else [])}
    return built_in.union(*(as_mapping(each.mapping.get("scripts")) for each in documents))
