"""A handler's command, as its host hands it to a shell or starts it directly."""

import re
from typing import TypedDict

from wb_lint.analysis.nodes import Program
from wb_lint.analysis.sources import Sources
from wb_lint.analysis.trace import Scenario, Trace
from wb_lint.analysis.values import GIT_ROOT, UNKNOWN
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.registrations.environment import EVENT_FIELD
from wb_lint.subjects.hosts.dialect import Dialect
from wb_lint.subjects.hosts.loading import WrittenHandler
from wb_lint.subjects.repository import Repository

_WINDOWS_KEYS = ("powershell", "windows")


class PathVariable(TypedDict):
    """`quoted_word` is `word` in quotes, escaped as the file needs; null where quotes cannot simply be added."""

    name: str
    is_quoted: bool
    host_quotes_it: bool
    word: str
    quoted_word: str | None
    at: Place


class RelativePath(TypedDict):
    """A script that the command names from the working folder. `from_root` can replace `what`; null if nothing can."""

    what: str
    from_root: str | None
    at: Place


class Command:
    def __init__(self, repo: Repository, dialect: Dialect, entry: WrittenHandler) -> None:
        self._repo, self._dialect, data = repo, dialect, entry.data
        self._type, self._url = data.get("type", "command"), data.get("url")
        key = (
            next((key for key in dialect.data["command_keys"] if isinstance(data.get(key), str)), None)
            if self._type == "command"
            else None
        )
        self.text: str | None = data[key] if key else None
        self.at = entry.place.below(key) if key else entry.place
        takes_args = "args" in dialect.keys_of("command") and key in ("command", "exec")
        self.args: list[str] | None = data.get("args") if takes_args else None
        if takes_args and key == "exec":
            self.args = self.args or []
        self._is_powershell = key in _WINDOWS_KEYS or data.get("shell") == "powershell"
        self._shell = dialect.data.get("shell")

    @property
    def whole(self) -> str | None:
        return self.text and " ".join([self.text, *(self.args or ())])

    @property
    def has_words_in_program(self) -> bool:
        return self.args is not None and bool(re.match(r"[\w.-]+\s+\S", self.text or ""))

    def _for_shell(self) -> str:
        text = self.text or ""
        for written, meaning in dict(self._dialect.variables("replaced")).items():
            text = text.replace(written, meaning)
        return re.sub(r"\$\{user_config\.\w+\}", "${_unknown}", text)

    @property
    def is_followed(self) -> bool:
        return self.text is not None and not self._is_powershell and not self.has_words_in_program

    def walk(self, scenario: Scenario) -> Trace:
        from wb_lint.analysis.walk import trace_request, unfollowed

        if self._type == "http" and isinstance(self._url, str):
            return trace_request(self._repo.once(Sources), _filled(self._url, scenario), scenario, self.at)
        if self._is_powershell:
            return unfollowed("its command is PowerShell, which is not read", "code")
        if self.text is None or not self.is_followed:
            return unfollowed(f"what this {self._type} handler does cannot be read from the repository", "effects")
        words = [_filled(word, scenario) for word in (self.text, *(self.args or ()))]
        return walk(self._repo, self._for_shell() if self.args is None else words, scenario, self.at)

    def _program(self) -> Program | None:
        if self.text is None or self.args is not None or self._is_powershell:
            return None
        return self._repo.once(Sources).inline(self._for_shell(), "shell", self.at)

    def has_open_quote(self) -> bool:
        """Two readers must agree, since the grammar rejects some valid commands too."""
        try:
            self._program()
        except NotRun:
            import shlex

            try:
                shlex.split((self.text or "")[:100_000], comments=True)
            except ValueError:
                return "<<" not in (self.text or "") and len(self.text or "") < 100_000
        return False

    def bash_only(self) -> list[str]:
        program = self._program() if self._shell == "sh" else None
        return list(dict.fromkeys(syntax for syntax, _ in program.bash_only)) if program else []

    def path_variables(self, scenario: Scenario) -> list[PathVariable]:
        program = self._program()
        return [
            PathVariable(
                name=name,
                is_quoted=is_quoted,
                host_quotes_it=name in self._dialect.variables("quoted") and f"${name}" in word,
                word=word,
                quoted_word=None if is_quoted else self._quoted(word),
                at=self.at,
            )
            for name, word, is_quoted in dict.fromkeys(program.variables if program else ())
            if name == GIT_ROOT or ((scenario.env.get(name) or "").startswith("/") and name not in ("HOME", "TMPDIR"))
        ]

    def from_root(self, written: str, root: str) -> str | None:
        """What to put in place of a relative path so that it starts at the root; None where that is not safe."""
        before, found, after = (self.text or "").partition(written)
        if not found or self.args is not None or "'" in before or after[:1].isalnum():
            return None
        path = f"{root}/{written.removeprefix('./')}"
        if before.endswith('"') and before.count('"') % 2:
            return path
        is_whole_word = before[-1:] in ("", " ") and before.count('"') % 2 == 0
        return self._quoted(written, path) if is_whole_word else None

    def _quoted(self, word: str, replacement: str | None = None) -> str | None:
        span = self.at.resolved_span()
        source = self._repo.source(self.at.path).text[span[0] : span[1]] if span else ""
        if source.startswith(word) or '"' in word:
            # A plain YAML value cannot begin with a quote.
            return None
        quote = '\\"' if source.startswith('"') else '"'
        return quote + (replacement or word) + quote


def walk(repo: Repository, command: str | list[str], scenario: Scenario, at: Place) -> Trace:
    """Handlers of one file often share a command. Their event matters only if the script asks for it."""
    from wb_lint.analysis.walk import trace_command

    walked, event = repo.once(_walks), scenario.fields[EVENT_FIELD]
    fields = {name: value for name, value in scenario.fields.items() if name != EVENT_FIELD}
    key = repr((at.path, command, scenario._replace(fields=fields)))
    known = walked.get((key, None)) or walked.get((key, event))
    if not known:
        known = trace_command(repo.once(Sources), command, scenario, at)
        walked[key, event if EVENT_FIELD in known.fields else None] = known
    return known


def _walks(repo: Repository) -> dict[tuple[str, object], Trace]:
    return {}


def _filled(word: str, scenario: Scenario) -> str:
    """With no shell, only the host's own `${NAME}` is filled in."""
    return re.sub(r"\$\{([\w.]+)\}", lambda match: scenario.env.get(match[1]) or UNKNOWN, word)
