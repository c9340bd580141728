"""Which files the globs of a rule match."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Annotated, Any

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.patterns import BadPattern, gitignore_verdict, matches
from wb_lint.core.places import Place
from wb_lint.subjects.facts import Facts, fact
from wb_lint.subjects.repository import Repository

_PLAIN = re.compile(r"(?:(?:\*\*|(?:[\w.@-]|\*(?!\*))+)(?:/|$))+")
_MOST_ALTERNATIVES = 1000
_LONGEST = 1000


class Glob(Facts):
    """One pattern of a rule's scope."""

    text: Annotated[str, "The pattern."]
    at: Annotated[Place, "Where it is written."]

    def __init__(self, repo: Repository, text: str, at: Place, root: str, dialect: dict[str, Any]) -> None:
        self._repo = repo
        self.text = text
        self.at = at
        self._root = root
        self._dialect = dialect

    @fact
    def has_match(self) -> bool:
        """Whether it matches a file that git does not ignore. True for one that starts with `!`."""
        return self.text.startswith("!") or self._finds(self.text, self._repo)

    @fact
    def had_match(self) -> bool:
        """Whether it matched a file before the change that is judged."""
        return self._repo.base is not None and self._finds(self.text, self._repo.base)

    @fact
    def respelt(self) -> str | None:
        """The pattern without what the host does not understand in it, if it then matches a file."""
        if not any(map(str.isalnum, self.text)):
            return None
        text = self.text.strip("[]\"' ").replace("\\", "/").removeprefix("./").removeprefix(f"{self._root}/")
        text = re.sub(r"[@+]?\((\w+(?:\|\w+)+)\)", lambda group: "{" + group[1].replace("|", ",") + "}", text)
        text = re.sub(r"\*\*(?=\.)", "**/*", text)
        spellings = (text, f"{text.rstrip('/')}/**", "{" + ",".join(re.split(r"[\s,]+", text)) + "}")
        return next((each for each in spellings if each != self.text and self._finds(each, self._repo)), None)

    @fact
    def moved(self) -> str | None:
        """The pattern for another folder, not a hidden one, in which it does match a file."""
        text = self.text.removeprefix("./").lstrip("/")
        if found := self._below("", text):
            return found
        # Its last folder may have moved within its first, as from src/old/api to src/api.
        named = re.match(r"([^/*{\[]+)/(?:[^/*{\[]+/)*([^/*{\[]+/.*)", text)
        return self._below(named[1], named[2]) if named else None

    def _below(self, top: str, tail: str) -> str | None:
        for path in self._matching(paths.join(top, f"**/{tail}"), self._repo):
            if "/." not in f"/{path[len(top) :]}" and self._repo.is_linted(paths.join(self._root, path)):
                globs = (f"{folder}/{tail}" for folder in list(paths.ancestors(path))[-2::-1])
                return next((each for each in globs if self._finds(each, self._repo)), None)
        return None

    def _finds(self, glob: str, repo: Repository) -> bool:
        return any(self._matching(glob, repo))

    def _matching(self, glob: str, repo: Repository) -> Iterator[str]:
        """The paths from the rule's root."""
        root = self._root
        if self._dialect.get("drops_dot_slash"):
            glob = glob.removeprefix("./")
        if self._dialect.get("from_any_folder"):
            glob, root = f"**/{glob.lstrip('/')}", ""
        start = len(root) + 1 if root else 0
        files = repo.tree.below(root)
        for pattern in _alternatives(glob.lower()):
            pieces = re.split(r"\[[^[]*\]|[*?/\\]", pattern)
            if not all(piece in repo.once(_listing) for piece in pieces):
                continue
            piece = max(pieces, key=len)
            candidates = (path[start:] for path in files if piece in path.lower())
            yield from filter_paths(candidates, pattern, bool(self._dialect.get("folders_match")))
        # A submodule's files are not listed, so a pattern that leads into one is taken to match.
        yield from (each for each in repo.tree.submodules if paths.join(root, glob).startswith(f"{each}/"))


def _listing(repo: Repository) -> str:
    return "\n".join(repo.tree.files).lower()


def _alternatives(glob: str) -> list[str]:
    if len(glob) > _LONGEST:
        raise NotRun(f"a glob is longer than {_LONGEST:,} characters")
    if "{" not in glob:
        return [glob]
    import bracex

    try:
        return bracex.expand(glob, keep_escapes=True, limit=_MOST_ALTERNATIVES)
    except (bracex.ExpansionLimitException, RecursionError):
        raise NotRun(f"the braces of a glob give more than {_MOST_ALTERNATIVES:,} patterns") from None


def filter_paths(files: Iterator[str], pattern: str, folders_match: bool) -> Iterator[str]:
    """As in `.gitignore`. With `folders_match`, a pattern also takes all that lies in a folder which it matches."""
    if folders_match:
        pattern = pattern.removesuffix("/**") or pattern
    else:
        files = (path for path in files if fnmatchcase(paths.name_of(path).lower(), paths.name_of(pattern)))
    if _PLAIN.fullmatch(pattern) and not pattern.endswith("/"):
        # Nearly every glob is this plain, and importing pathspec would take a fifth of an ordinary run.
        body = re.escape(pattern).replace(r"\*\*/", "(?:.+/)?").replace(r"\*\*", ".+").replace(r"\*", "[^/]*")
        start = "^" if "/" in pattern else "(?:^|/)"
        end = "(?:/|$)" if folders_match else "$"
        return (path for path in files if matches(path.lower(), start + body + end))
    try:
        verdict = gitignore_verdict([pattern])
    except (BadPattern, re.error):
        return iter(())
    return (path for path in files if verdict(path.lower()))
