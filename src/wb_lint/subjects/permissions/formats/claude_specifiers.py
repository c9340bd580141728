"""What stands between the parentheses of a Claude Code rule: a command, a path or a domain."""

from __future__ import annotations

import re

from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import ANYTHING
from wb_lint.subjects.permissions.paths import matches_glob, path_examples
from wb_lint.subjects.permissions.rule import Anchor, Flaw, first_word, flaw, wildcard_matches

_STAR = re.compile(r"(?<!\\)\*+")
_ANCHORS: dict[str, Anchor] = {"//": "system", "~/": "home", "/": "project"}
_VARIABLE = re.compile(r"^/*(?:\$\{?(\w+)\}?|%(\w+)%)(?=[/\\])")
_FOLDER_OF = {"HOME": "~", "USERPROFILE": "~", "CLAUDE_PROJECT_DIR": "", "PWD": "", "workspaceFolder": ""}


class CommandPattern:
    """Exact; or a prefix, with `:*` at the end, in which a star is only a star; or else text with wildcards."""

    def __init__(self, written: str) -> None:
        text = re.sub(r"\\([()\\])", r"\1", written)
        self.flaw, self.needle = _command_flaw(written), first_word(text)
        self.prefix: str | None = None
        self._has_wildcard = not text.endswith(":*") and bool(_STAR.search(text))
        if text.endswith(":*"):
            self.prefix = re.sub(" +", " ", text[:-2])
            self._forms = [[self.prefix], [f"{self.prefix} ", ""]]
            if self.prefix.endswith(" "):
                # After more words the colon may be meant, as in `git push origin :branch`.
                self.flaw = flaw("trailing-space", f"{self.prefix}*" if self.prefix.count(" ") == 1 else None)
        elif self._has_wildcard:
            pieces = [each.replace("\\*", "*") for each in _STAR.split(re.sub(" +", " ", text.strip()))]
            self.prefix = pieces[0].rstrip() if pieces[1:] == [""] else None
            self._forms = [pieces] if self.prefix in (None, pieces[0]) else [[pieces[0].rstrip()], pieces]
        else:
            self._forms = [[text]]
            self.flaw = flaw("trailing-space", written.rstrip()) if text.endswith(" ") else self.flaw

    def matches(self, command: str) -> bool:
        return any(wildcard_matches(pieces, command) for pieces in self._forms)

    def matches_line(self, line: str) -> bool:
        """A pattern with wildcards is held only against the commands in a line."""
        return not self._has_wildcard and self.matches(line.strip())

    def examples(self) -> list[str]:
        return [ANYTHING.join(pieces) for pieces in self._forms]


def _command_flaw(written: str) -> Flaw | None:
    if re.match(r"[a-z][\w-]+:[\w-]", written):
        return flaw("colon-for-space", written.replace(":", " ", 1))
    return flaw("regex") if re.match(r"\^\w|\w+\\s[*+]", written) else None


class PathPattern:
    """As in `.gitignore`, in any letter case."""

    def __init__(self, written: str, reaches_below: bool) -> None:
        """With `reaches_below`, `name/**` matches such a folder at any depth."""
        start = next((each for each in _ANCHORS if written.startswith(each)), "")
        self.anchor: Anchor = _ANCHORS.get(start, "working-folder")
        self.glob = written[len(start) :] if start else written.removeprefix("./")
        self.flaw = _path_flaw(written)
        is_in_project = self.anchor in ("project", "working-folder")
        self.needle = first_word(self.glob.lstrip("*/.")) if is_in_project else ""
        folder = self.glob.removesuffix("/**")
        self._floats = not start and "/" not in folder.rstrip("/") and (reaches_below or folder == self.glob)
        self._rooted = f"{'**/' if self._floats else '/'}{folder or '**'}"

    def matches(self, path: str) -> bool | None:
        pattern, path = self._rooted.lower(), path.lower().removeprefix("./")
        is_outside = path.startswith(("/", "~/"))
        if ".." in path.split("/"):
            return None
        if self.anchor in ("project", "working-folder"):
            return not is_outside and matches_glob(pattern, path)
        if path.startswith("/" if self.anchor == "system" else "~/"):
            return matches_glob(pattern, path.partition("/")[2])
        return self._matches_wherever(pattern, path.lstrip("~").lstrip("/"))

    def _matches_wherever(self, pattern: str, path: str) -> bool | None:
        """For a path below a folder, such as the project's, whose own place is not known."""
        if self.anchor == "system" and matches_glob(pattern, f"{ANYTHING}/{path}"):
            return True
        names = pattern.strip("/").split("/")
        if self.anchor == "system" and names[0] in host_data("claude-code", "permissions")["hold_no_project"].split():
            return False
        for count, name in enumerate(names):
            rest = "/" + "/".join(names[count:])
            if (count or name == "**") and matches_glob(rest, path):
                return None
            # A hidden folder, or what looks like a file, is taken to hold no project.
            if name.startswith(".") or ("." in name and count == len(names) - 1):
                return False
        return None

    def examples(self) -> list[str]:
        start = {"system": "/", "home": "~/"}.get(self.anchor, "")
        below = ["", f"{ANYTHING}/"] if self._floats else [start]
        return [folder + path for folder in below for path in path_examples(self.glob)]


def _path_flaw(written: str) -> Flaw | None:
    if found := _VARIABLE.match(written):
        folder = _FOLDER_OF.get(found[1] or found[2])
        return flaw("variable", None if folder is None else folder + written[found.end() :].replace("\\", "/"))
    if re.search(r"(?<!\\)\{[^{}]*,[^{}]*\}", written):
        return flaw("braces")
    if re.search(r"\w\\+[\w.]", written):
        return flaw("backslash", None if ":" in written else re.sub(r"\\+", "/", written))
    if written.endswith(":*"):
        return flaw("prefix-marker", written[:-2].rstrip("*") + "*")
    return flaw("parent-folder") if ".." in written.split("/") else None


class DomainPattern:
    def __init__(self, written: str) -> None:
        key, _, name = written.partition(":")
        self._name = name.strip().rstrip(".").lower()
        self.needle = first_word(self._name.lstrip("*."))
        self.flaw: Flaw | None = None
        if key.strip() != "domain" or "/" in name:
            meant = re.sub(r"^(?:domain:)?(?:\w+://)?", "", written).partition("/")[0].removesuffix(":*")
            self.flaw = flaw("not-a-domain", f"domain:{meant}" if re.fullmatch(r"[\w*.-]+", meant) else None)

    def matches(self, domain: str) -> bool:
        wanted, labels = self._name.split("."), domain.split(".")
        if wanted[0] == "*" and len(labels) > len(wanted):
            labels = labels[-len(wanted) :]
        pairs = zip(wanted, labels, strict=False)
        return len(labels) == len(wanted) and all(wildcard_matches(one.split("*"), other) for one, other in pairs)

    def examples(self) -> list[str]:
        return [self._name.replace("*", ANYTHING)]
