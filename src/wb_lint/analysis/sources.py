"""Reads and lowers each script once, however many handlers run it."""

from collections.abc import Callable
from importlib import import_module

from wb_lint.analysis.languages import BrokenScript, Locate
from wb_lint.analysis.nodes import Language, Program
from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB, describe_size
from wb_lint.core.places import Place, Pointer, Span
from wb_lint.readers.library import Library
from wb_lint.readers.source import Source

_LARGEST_SCRIPT = MIB


class _ByteLocator:
    """Turns bytes into characters only for what gets reported."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def span(self, pointer: Pointer, *, key: bool = False) -> Span | None:
        start, end = (self._source.offset_of_byte(int(offset) + 3 * self._source.has_bom) for offset in pointer[:2])
        line_end = self._source.text.find("\n", start, end)
        return start, end if line_end < 0 else line_end


class Sources:
    """Use through `repo.once`."""

    def __init__(self, repo: Library) -> None:
        self.repo = repo
        self._programs: dict[object, Program | str] = {}
        self.broken: dict[str, BrokenScript] = {}
        self._given_up: dict[str, str] = {}

    def was_deleted(self, path: str) -> bool:
        """Whether the change that is judged takes the file away."""
        base = getattr(self.repo, "base", None)
        return base is not None and path in base.tree.modes

    def file(self, path: str, language: Language) -> Program:
        def lower() -> Program:
            source = self.repo.source(path)
            if source.encoding_problem:
                raise NotRun(f"{path} cannot be read as a script: {source.encoding_problem[0]}")
            locator = _ByteLocator(source)
            code = source.data[3 * source.has_bom :]
            try:
                return _lower(path, code, language, lambda start, end: Place(path, None, locator, (start, end)))
            except NotRun as unknown:
                if isinstance(unknown.__cause__, BrokenScript):
                    self.broken[path] = unknown.__cause__
                raise

        if path in self._given_up:
            raise NotRun(self._given_up[path])
        return self._once((path, language), lower)

    def give_up(self, path: str, reason: str) -> NotRun:
        """So that a script which is too much work is that only once."""
        self._given_up[path] = reason
        return NotRun(reason)

    def inline(self, code: str, language: Language, at: Place) -> Program:
        """All of it is placed where its text is given. The span, which a document overrides, keeps its parts apart."""

        def locate(start: int, end: int) -> Place:
            return at._replace(span=(start, end)) if at.document else at

        name = f"the code in {at.path}"
        # Handlers of one file often share a bootstrap, and each shows it at its own place.
        where = at if isinstance(at.document, _ByteLocator) else at.path
        return self._once(
            (code, language, where), lambda: _lower(name, code.encode(errors="replace"), language, locate)
        )

    def _once(self, key: object, lower: Callable[[], Program]) -> Program:
        if key not in self._programs:
            try:
                self._programs[key] = lower()
            except NotRun as unknown:
                self._programs[key] = unknown.reason
        program = self._programs[key]
        if isinstance(program, str):
            raise NotRun(program)
        return program


def _lower(name: str, code: bytes, language: Language, locate: Locate) -> Program:
    if len(code) > _LARGEST_SCRIPT:
        raise NotRun(f"{name} is over {describe_size(_LARGEST_SCRIPT)}, the limit for a script that is followed")
    module = import_module(f"{__package__}.languages.{'javascript' if language == 'typescript' else language}")
    try:
        program: Program = module.lower(code, locate, language)
    except SyntaxError as error:
        raise NotRun(f"{name} may be valid {language}, but wb-lint's parser cannot read it") from error
    except OverflowError as error:
        raise NotRun(f"{name} {error}") from None
    except (RecursionError, MemoryError):
        raise NotRun(f"{name} is nested too deeply") from None
    return program
