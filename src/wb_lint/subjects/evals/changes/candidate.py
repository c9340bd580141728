"""The candidates that must have a current PASS: by the policy, or because they had one before the change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.patterns import glob_matcher
from wb_lint.core.places import Place
from wb_lint.subjects.evals.discovery import files_at
from wb_lint.subjects.evals.model import Outcome
from wb_lint.subjects.evals.results.bindings import Binding
from wb_lint.subjects.evals.results.receipt import EvalReceipt, readable_receipts
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

Standing = Literal["current", "stale", "unknown", "none"]


def _receipts_by_candidate(repo: Repository) -> dict[str, list[EvalReceipt]]:
    index: dict[str, list[EvalReceipt]] = {}
    for receipt in readable_receipts(repo):
        if (candidate := receipt.resolved("candidate")) is not None:
            index.setdefault(candidate, []).append(receipt)
    return index


def _receipts_of(repo: Repository, path: str) -> list[EvalReceipt]:
    """A receipt for a folder covers all that is in it, and one for a skill's SKILL.md does not cover the folder."""
    index = repo.once(_receipts_by_candidate)
    return [receipt for covered in (path, *paths.ancestors(path)) for receipt in index.get(covered, [])]


def _standing(repo: Repository, path: str) -> Standing:
    found = {each.currency for each in _receipts_of(repo, path) if each.stated == "PASS" and not each.is_history}
    best_first: tuple[Standing, ...] = ("current", "stale", "unknown")
    return next((state for state in best_first if state in found), "none")


def _has_committed_evidence(repo: Repository, path: str) -> bool:
    """Only evidence that git ignores counts as lost here; eval/file-missing reports evidence that is absent."""

    def is_ignored(binding: Binding) -> bool:
        return binding["state"] != "missing" and not any(map(repo.tree.modes.get, files_at(repo, binding["path"])))

    passes = (each for each in _receipts_of(repo, path) if each.stated == "PASS" and each.currency == "current")
    return any(not any(is_ignored(bound) for bound in each.bindings if bound["role"] == "evidence") for each in passes)


def present_path(repo: Repository, former: str) -> str:
    """Where the change has moved a file or folder of the base. A folder goes where most of its files go."""
    if files_at(repo, former or "."):
        return former
    destinations = Counter(
        new.removesuffix(below)
        for new, old in repo.former_paths.items()
        if paths.is_within(old, former) and new.endswith(below := old[len(former) :])
    )
    return destinations.most_common(1)[0][0] if destinations else former


def _required(repo: Repository) -> Iterator[tuple[str, str]]:
    """Each outermost file or folder that a pattern matches, with the pattern; or the pattern, if it matches none."""
    for layer in repo.policy.layers:
        for index, pattern in enumerate(layer.data.get("eval", {}).get("require", [])):
            try:
                matches = glob_matcher(["/" + pattern.removeprefix("./").lstrip("/")])
            except UsageError as error:
                raise layer.blame(("eval", "require", index), str(error), False) if layer.blame else error from None
            found: dict[str, None] = {}
            if (entry := repo.tree.locate(pattern)).status in ("file", "folder"):
                found[entry.path] = None
            for path in () if found else filter(matches, repo.files):
                folders = [folder for folder in paths.ancestors(path) if folder and matches(folder + "/")]
                found[folders[-1] if folders else path] = None
            yield from ((path, layer.name) for path in found or [pattern])


class Candidate(Subject):
    """A file or folder that `eval.require` names, or that a receipt named before the change being judged."""

    required_by: Annotated[str | None, "The policy file that asks for a current PASS, or null."]
    former_path: Annotated[str, "Where it was before the change being judged; `path`, unless it has moved."]

    def __init__(self, repo: Repository, path: str, required_by: str | None, former_path: str) -> None:
        super().__init__(repo, path)
        self.required_by, self.former_path = required_by, former_path

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        required = dict(_required(repo))
        earlier = repo.base.once(_receipts_by_candidate) if repo.base else {}
        former = {present_path(repo, path): path for path in earlier}
        return (cls(repo, path, required.get(path), former.get(path, path)) for path in sorted({*required, *former}))

    def depends_on(self) -> Iterable[str]:
        earlier = _receipts_of(self.repo.base, self.former_path) if self.repo.base else []
        receipts = [*_receipts_of(self.repo, self.path), *earlier]
        named = (path for receipt in receipts for each in receipt.reading.named if (path := each.path))
        tasksets = filter(None, (each.resolved("taskset") for each in receipts))
        return [*(each.path for each in receipts), *named, *tasksets, *filter(None, [self.required_by])]

    def is_touched_by(self, selection: Selection) -> bool:
        return selection.overlaps(self.path) or super().is_touched_by(selection)

    @fact
    def place(self) -> Place:
        """Its SKILL.md or its first file; the policy, if it is not there."""
        files = files_at(self.repo, self.path or ".")
        main = paths.join(self.path, "SKILL.md")
        return Place(main if main in files else next(iter(files), self.required_by or self.path))

    @fact
    def exists(self) -> bool:
        """It is a file, or a folder with a file that git does not ignore."""
        return bool(files_at(self.repo, self.path or "."))

    @fact
    def standing(self) -> Standing:
        """Of its best PASS receipt that is not history. `unknown`: its binding cannot be checked here."""
        return _standing(self.repo, self.path)

    @fact
    def standing_before(self) -> Standing | None:
        """Its standing at the base of the change; null where no change is judged."""
        return _standing(self.repo.base, self.former_path) if self.repo.base else None

    @fact
    def has_evidence(self) -> bool:
        """It has a current PASS none of whose evidence git ignores."""
        return _has_committed_evidence(self.repo, self.path)

    @fact
    def had_evidence(self) -> bool:
        """The same, at the base of the change."""
        return self.repo.base is not None and _has_committed_evidence(self.repo.base, self.former_path)

    @fact
    def outcomes(self) -> list[Outcome]:
        """What its receipts state, history aside."""
        return sorted(
            {each.stated for each in _receipts_of(self.repo, self.path) if each.stated and not each.is_history}
        )

    @fact
    def receipts(self) -> list[Place]:
        """Where its receipts state their outcomes."""
        return [each.place for each in _receipts_of(self.repo, self.path)]
