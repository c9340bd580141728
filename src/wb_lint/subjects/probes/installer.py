"""An installer: what it does to a user's files, edits and links. What it owns is learnt from one clean install."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.patterns import glob_matcher
from wb_lint.core.places import Place
from wb_lint.sandbox.jobs import HOME, TEMPORARY, Job, Result
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.probes.actions import policy_entries
from wb_lint.subjects.probes.lacks import lack_in
from wb_lint.subjects.probes.running import runner_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

if TYPE_CHECKING:
    from wb_lint.sandbox.copies import Copy

Step = Literal["install", "update", "uninstall"]
_SECONDS = 120
_MOST_TRIED_ALONE = 4
_MARK = "wb-lint-users-own"
_ELSEWHERE = f"{TEMPORARY}/elsewhere"
_CACHES = ("/.cache/", "/.npm/", "/.bun/", "__pycache__/")


class Loss(TypedDict):
    """Files, by their paths in the target, from which one step took the user's text. A backup may still hold it."""

    step: Step
    files: list[str]
    has_backup: bool
    at: Place


class Escape(TypedDict):
    """Files outside the target that one step wrote or removed, through the symlink at `link`."""

    step: Step
    link: str
    files: list[str]
    at: Place


class Installer(Subject):
    """One entry of the policy's `installers`. Under `check` nothing is known of what it does."""

    data: Annotated[dict[str, Any], "The entry as written."]

    def __init__(self, repo: Repository, data: dict[str, Any], place: Place) -> None:
        super().__init__(repo, place.path)
        self.data, self.place = data, place

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, *each) for each in policy_entries(repo, "installers"))

    @fact
    def label(self) -> str:
        return str(self.data["id"])

    def is_touched_by(self, selection: Selection) -> bool:
        return selection.contains(self.path) or bool(self.repo.sandbox and selection.paths)

    def _job(self, step: Step) -> Job:
        return Job(("sh", "-c", self.data[step]), (("WB_TARGET", HOME),), seconds=_SECONDS)

    def _steps(self, *steps: Step) -> list[Step]:
        return [step for step in steps if step in self.data]

    def _in_copies(self, trials: Iterable[Callable[[Copy], Any]]) -> list[Any]:
        runner = runner_of(self.repo)
        return list(map(runner.sandbox.result, [runner.in_one_copy(trial) for trial in trials]))

    def _lack(self, step: Step, result: Result) -> str:
        """A step may fail to refuse a conflict, so only a clean run shows what the sandbox lacks."""
        lack = lack_in(self.repo, self._job(step), result) if result.code != 0 else ""
        if result.code != 0 and not lack:
            lack = f"gave no answer in {_SECONDS} s" if result.code is None else f"exits {result.code} with no conflict"
        return lack and f'the {step} command of "{self.label}" {lack}'

    @cached_property
    def _clean_runs(self) -> tuple[dict[str, bytes], dict[Step, Result]]:
        def install(copy: Copy) -> tuple[dict[str, bytes], dict[Step, Result]]:
            results: dict[Step, Result] = {"install": copy.run(self._job("install"))}
            written = (path for path, _ in results["install"].written if path.startswith(f"{HOME}/"))
            contents = {path[len(HOME) + 1 :]: text for path in written if (text := copy.read(path)) is not None}
            return contents, results | {step: copy.run(self._job(step)) for step in self._steps("update", "uninstall")}

        found: tuple[dict[str, bytes], dict[Step, Result]] = self._in_copies([install])[0]
        return found

    @fact
    def files(self) -> list[str]:
        """What a clean install puts into the target, less its `state` and the caches of package runners."""
        contents, results = self._clean_runs
        if lack := self._lack("install", results["install"]):
            raise NotRun(lack)
        incomplete(filter(None, (self._lack(step, result) for step, result in results.items())))
        is_its_own = glob_matcher([*self.data.get("state", ()), *_CACHES])
        if not (files := [path for path in contents if not is_its_own(path)]):
            raise NotRun(f'the install command of "{self.label}" wrote no file into $WB_TARGET')
        return files

    @property
    def _samples(self) -> list[str]:
        """One file of each top folder and type. An installer may stop at its first conflict, and hide the others."""
        kinds = {(*path.split("/")[:-1][:2], paths.suffix_of(path)): path for path in reversed(self.files)}
        return sorted(kinds.values(), key=lambda path: (path.count("/"), path))[:_MOST_TRIED_ALONE]

    def _losses(self, *, is_edit: bool) -> list[Loss]:
        groups = dict.fromkeys([tuple(self.files), *((path,) for path in self._samples)])
        orders = (
            [[step] for step in self._steps("update", "uninstall")]
            if is_edit
            else [self._steps("install", "uninstall")]
        )
        trials = (partial(self._try_losing, files, steps, is_edit) for steps in orders for files in groups)
        found: dict[tuple[Step, bool], set[str]] = {}
        for step, path, has_backup in (loss for losses in self._in_copies(trials) for loss in losses):
            found.setdefault((step, has_backup), set()).add(path)
        return [
            Loss(step=step, files=sorted(files), has_backup=has_backup, at=self.place.below(step))
            for (step, has_backup), files in found.items()
        ]

    def _try_losing(
        self, files: tuple[str, ...], steps: list[Step], is_edit: bool, copy: Copy
    ) -> list[tuple[Step, str, bool]]:
        if is_edit:
            copy.run(self._job("install"))
        marks = {path: f"{_MARK}-{number}-text".encode() for number, path in enumerate(files)}
        for path, mark in marks.items():
            copy.write(f"{HOME}/{path}", _marked(path, copy.read(f"{HOME}/{path}") or b"", mark))
        losses = []
        for step in steps:
            written = copy.run(self._job(step)).written
            if lost := [path for path, mark in marks.items() if mark not in (copy.read(f"{HOME}/{path}") or b"")]:
                kept = b"".join(copy.read(path) or b"" for path, _ in written if path.startswith(f"{HOME}/"))
                losses += [(step, path, marks.pop(path) in kept) for path in lost]
        return losses

    @fact
    def lost_files(self) -> list[Loss]:
        """With a user's file at each path before the install: what the install, and then the uninstall, lose."""
        return self._losses(is_edit=False)

    @fact
    def lost_edits(self) -> list[Loss]:
        """With the installed files edited: what the update or the uninstall loses."""
        if not self._steps("update", "uninstall"):
            runner_of(self.repo)
            raise NotRun(f'"{self.label}" has no update or uninstall command')
        return self._losses(is_edit=True)

    @fact
    def escapes(self) -> list[Escape]:
        """With a destination, or a folder above it, replaced by a symlink that leaves the target."""
        links = dict.fromkeys(
            link for path in self._samples for link in (path.partition("/")[0], paths.parent(path), path)
        )
        trials = [(step, link) for step in self._steps("install", "update", "uninstall") for link in links if link]
        found: dict[Step, Escape] = {}
        for (step, link), files in zip(
            trials, self._in_copies(partial(self._try_escaping, *each) for each in trials), strict=True
        ):
            if files:
                found.setdefault(step, Escape(step=step, link=link, files=files, at=self.place.below(step)))
        return list(found.values())

    def _try_escaping(self, step: Step, link: str, copy: Copy) -> list[str]:
        target = f"{_ELSEWHERE}/{posixpath.basename(link)}"
        if step != "install":
            copy.run(self._job("install"))
        elif link in self._clean_runs[0]:
            copy.write(f"{HOME}/{link}", _marked(link, b"", _MARK.encode()))
        copy.replace_with_link(f"{HOME}/{link}", target)
        before = copy.stamps(_ELSEWHERE)
        copy.run(self._job(step))
        return list(_differing(before, copy.stamps(_ELSEWHERE)))


def _differing(before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    changed = (path for path in sorted(before.keys() | after.keys()) if before.get(path) != after.get(path))
    return (path.removeprefix(f"{_ELSEWHERE}/") for path in changed)


def _marked(path: str, content: bytes, mark: bytes) -> bytes:
    """The user's text is valid in the file's format, so that an installer can merge its own keys beside it."""
    if paths.suffix_of(path) in (".json", ".jsonc"):
        with suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(content or b"{}"), dict):
                return json.dumps({**data, mark.decode(): True}, indent=2).encode() + b"\n"
    key = {".toml": mark + b" = true\n", ".yaml": mark + b": true\n", ".yml": mark + b": true\n"}.get(
        paths.suffix_of(path)
    )
    if key and (not content or b"=" in key):
        return key + content
    return content + b"\n# " + mark + b"\n"
