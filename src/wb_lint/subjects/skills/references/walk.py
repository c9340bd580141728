"""Following what a definition tells the agent to load or run, through every Markdown file of its own."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections import Counter
from functools import cached_property
from typing import Literal, NamedTuple, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, Layout
from wb_lint.subjects.skills.discovery.locations import Location
from wb_lint.subjects.skills.references.intent import (
    Evidence,
    cue,
    is_a_plain_order,
    is_an_aside,
    is_for_windows,
    is_made_there,
    sends_there,
    wording,
)
from wb_lint.subjects.skills.references.mentions import Mention, mentions
from wb_lint.subjects.skills.references.passages import Passage, Passages
from wb_lint.subjects.skills.references.targets import State, Target, Targets

_NEARBY = 200
_HEAD = 600
_SCRIPT_SUFFIXES = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".ps1", ".rb")
_MOST_DOUBTS = 10_000
_FEWEST_DEAD_LINKS_IN_A_COPY = 5


class Reference(TypedDict):
    """A path that is `missing`, `ignored` by git, `misspelt`, or `outside` what gets installed. `respelt` is how a
    misspelt one should be written. `is_other_skill` tells whether it leads to another skill or plugin as a whole, and
    `is_own_script` whether it is a program that is sure to be meant as one of the definition's own. `was_removed` tells
    whether the change that is being judged took the file away, and `is_in_readme` whether the repository's README
    tells those who copy the skill about it or its folder."""

    written: str
    state: Literal["missing", "ignored", "misspelt", "outside"]
    respelt: str | None
    is_other_skill: bool
    is_own_script: bool
    was_removed: bool
    is_in_readme: bool
    file: str
    at: Place


class _Doubt(NamedTuple):
    mention: Mention
    target: Target


class ReferenceWalk:
    """`folder` is the skill's, or None for a subagent or a command. With no `location`, nothing is followed."""

    def __init__(self, repo: Repository, entry: str, folder: str | None, location: Location | None) -> None:
        self._repo = repo
        self._entry = entry
        self._folder = folder
        self.loose: list[Reference] = []
        self.unfollowed: list[str] = []
        self.targets: set[str] = set()
        """Each path, present or not, that a mention was taken to mean."""
        self._reported: set[str] = set()
        if location:
            self._targets = Targets(repo, entry, folder, location)
            self._walk()

    def _walk(self) -> None:
        pending, seen = [self._entry], {self._entry}
        for path in pending:
            try:
                found = self._read(path)
            except NotRun as unknown:
                self.unfollowed.append(unknown.reason)
                continue
            self.targets.update(found)
            fresh = sorted(each for each in found if each.endswith(".md") and each not in seen)
            seen.update(fresh)
            pending += filter(self._is_followed, fresh)

    def _is_followed(self, path: str) -> bool:
        folder = self._folder
        if folder is None or not paths.is_within(path, folder) or cue("specimen_file").search(path[len(folder) :]):
            return False
        return self._repo.once(Layout).skill_folders.get(paths.parent(path)) != path

    def _read(self, file: str) -> set[str]:
        """Gives the paths that the file names and that are there."""
        data, here = self._repo.source(file).data, paths.parent(file)
        if self._folder is None and b"_ROOT" not in data:
            return set()
        known: dict[tuple[str, bytes], Target | None] = {}
        doubts = []
        for mention in mentions(data, is_entry=file == self._entry):
            key = mention[:2]
            if key not in known:
                known[key] = self._targets.of(mention, here)
            if (target := known[key]) and target.state != "present":
                doubts.append(_Doubt(mention, target))
                if len(doubts) > _MOST_DOUBTS:
                    self.unfollowed.append(f"{file} names more than {_MOST_DOUBTS:,} paths that are not there")
                    break
        if doubts and (file == self._entry or not cue("fetched_page").match(data[:_HEAD].decode(errors="replace"))):
            present = [
                (form, target.path) for (form, _), target in known.items() if target and target.state == "present"
            ]
            self._weigh(file, data, doubts, present)
        there: tuple[State, ...] = ("present", "misspelt")
        return {
            target.path
            for (form, written), target in known.items()
            if target and target.state in there
            if form != "bare" or written.decode(errors="replace") not in wording()["maintainers_files"]
        }

    def _weigh(self, file: str, data: bytes, doubts: list[_Doubt], present: list[tuple[str, str]]) -> None:
        passages, sent, made = Passages(data), {}, set()
        gaps = _lone_gaps(doubts, {path for _, path in present}) if file == self._entry else None
        for doubt in doubts:
            mention, target = doubt
            # Each misspelling is its own finding, so that a fix mends them all.
            key = mention.start if target.state == "misspelt" else target.path
            if key not in self._reported and key not in made and (evidence := self._evidence(doubt, file)):
                passage = passages.at(mention.start, mention.start + len(mention.path))
                if self._is_taught(doubt, passage, gaps) or ("\\" in target.written and is_for_windows(passage)):
                    continue
                if target.state == "outside" and is_an_aside(passage) and self._is_there(target.path):
                    continue
                if evidence == "possible" and self._is_a_checkouts_script(target, passage):
                    continue
                if target.state == "missing" and evidence != "link" and is_made_there(passage):
                    made.add(key)
                elif key not in sent and sends_there(passage, evidence, is_conventional=_is_conventional(target)):
                    sent[key] = doubt
        sent = {
            key: doubt for key, doubt in sent.items() if key not in made and not self._is_borrowed(doubt, file, data)
        }
        dead = [
            key for key, (mention, target) in sent.items() if mention.form == "link" and not _is_conventional(target)
        ]
        live_links = sum(form == "link" for form, _ in present)
        # A page that was copied from a project's documentation still links to the pages that were beside it.
        is_a_readme = paths.name_of(file) == "README.md" and file.count("/") > self._entry.count("/") + 1
        is_a_copy = is_a_readme or (len(dead) >= _FEWEST_DEAD_LINKS_IN_A_COPY and len(dead) > live_links)
        if file != self._entry and is_a_copy:
            for key in dead:
                del sent[key]
        byte = len(BOM_UTF8) * data.startswith(BOM_UTF8)
        offset = 0
        for doubt in sorted(sent.values(), key=lambda each: each.mention.start):
            offset += len(data[byte : doubt.mention.start].decode(errors="replace"))
            byte = doubt.mention.start
            self._record(file, doubt, offset)

    def _is_there(self, path: str) -> bool:
        return not path.startswith("..") and self._repo.tree.locate(path).status != "missing"

    def _is_borrowed(self, doubt: _Doubt, file: str, data: bytes) -> bool:
        """Whether the path is that of a file of another part of the repository, or of a skill that the page names."""
        mention, target = doubt
        if mention.form == "bare" and target.state == "misspelt" and "/" not in target.written and file != self._entry:
            # The author knows how the skill's own page is spelt, so a name in capitals is some project's file.
            is_spelt_rightly = paths.name_of(target.path) in self._repo.source(self._entry).text
            return target.written.partition(".")[0].isupper() and (is_spelt_rightly or target.path == file)
        if target.state == "misspelt" and (first := target.written.partition("/")[0]).isupper():
            # The page says what the word stands for, as in "SCRIPTS = the path of this skill's scripts".
            return (
                re.search(rb"%b`? ?(?:=|is |stands )" % re.escape(first.encode()), data) is not None
                and "/" in target.written
            )
        if mention.form != "bare" or target.state != "missing":
            return False
        ending = "/" + target.written.removeprefix("./")
        namesakes = self._repo.named_as(paths.name_of(ending).lower())
        holders = [path.removesuffix(ending) for path in namesakes if path.endswith(ending)]
        skill_folders, own = self._repo.once(Layout).skill_folders, paths.name_of(self._folder or "")
        if target.evidence == "possible" and any(holder not in skill_folders for holder in holders):
            return True
        # A bundled page often speaks from the folder of another, and the agent has no trouble with that.
        if file != self._entry and any(paths.is_within(path, self._folder or "") for path in namesakes):
            return True
        if any(f"{paths.name_of(holder)}{ending}".encode(errors="replace") in data for holder in holders if holder):
            return True
        names = {paths.name_of(holder) for holder in holders if holder in skill_folders}
        is_surely_its_own = file == self._entry and _is_conventional(target)
        near = data[max(0, mention.start - _NEARBY) : mention.start + _NEARBY] if is_surely_its_own else data
        return any(name.encode(errors="replace") in near for name in names - {own})

    def _evidence(self, doubt: _Doubt, file: str) -> Evidence | None:
        mention, target = doubt
        if mention.form == "link":
            return "link"
        if target.state == "misspelt" and "/" in target.written:
            return "respelling"
        return None if target.evidence == "possible" and file != self._entry else target.evidence

    def _is_taught(self, doubt: _Doubt, passage: Passage, gaps: set[str] | None) -> bool:
        """Whether it is a path of the skill that this one teaches how to write. Only an main file has `gaps`."""
        mention, target = doubt
        if not self._teaches or mention.form == "link" or target.state == "misspelt":
            return False
        return gaps is None or not (target.path in gaps or (_is_conventional(target) and is_a_plain_order(passage)))

    def _is_a_checkouts_script(self, target: Target, passage: Passage) -> bool:
        if "scripts/" not in target.written:
            return False
        return "clone" in self._cues or ("checkout" in self._cues and passage.setting != "prose")

    @cached_property
    def _cues(self) -> set[str]:
        return {name for name in ("clone", "checkout") if cue(name).search(self._repo.source(self._entry).text)}

    @cached_property
    def _teaches(self) -> bool:
        name = paths.name_of(self._entry if self._folder is None else self._folder)
        return bool(
            cue("teaching").search(name) or cue("teaching_head").search(self._repo.source(self._entry).text, 0, _HEAD)
        )

    def _is_a_plugin(self, path: str) -> bool:
        return bool(path) and path in self._repo.once(plugin_manifests)

    def _is_in_readme(self, path: str) -> bool:
        """By its path, or by that of a folder which holds it and not the skill."""
        lines = self._repo.once(_readme_on_copying)
        folders = [folder for folder in paths.ancestors(path) if not paths.is_within(self._entry, folder)]
        return path in lines or any(re.search(rf"(?<![\w.-]){re.escape(each)}/?[`\"]?\s", lines) for each in folders)

    def _record(self, file: str, doubt: _Doubt, offset: int) -> None:
        mention, target = doubt
        self.targets.add(target.path)
        if target.state == "unknown" or target.state == "present":
            self.unfollowed.append(target.detail)
            return
        if target.state == "missing" and not target.path.endswith(".md") and self._repo.tree.is_ignored(target.path):
            self.unfollowed.append(f"{target.path} is not in this checkout, and git ignores it")
            return
        self._reported.add(target.path)
        start = offset + mention.path.decode(errors="replace").rindex(target.written)
        skill_folders = self._repo.once(Layout).skill_folders
        folder, base = target.path.removesuffix(f"/{SKILL_FILE}"), self._repo.base
        self.loose.append(
            {
                "written": target.written,
                "state": target.state,
                "respelt": target.detail or None,
                "is_other_skill": (folder in skill_folders and folder != "") or self._is_a_plugin(target.path),
                "is_own_script": target.evidence == "certain" and target.path.endswith(_SCRIPT_SUFFIXES),
                "was_removed": base is not None and base.tree.locate(target.path).status == "file",
                "is_in_readme": target.state == "outside" and self._is_in_readme(target.path),
                "file": file,
                "at": Place(file, (start, start + len(target.written))),
            }
        )


def _readme_on_copying(repo: Repository) -> str:
    lines = repo.tree.head_of("README.md", repo.limits.text_bytes).decode(errors="replace").splitlines()
    return "\n".join(filter(cue("copying").search, lines))


def _lone_gaps(doubts: list[_Doubt], present: set[str]) -> set[str]:
    """Each path that is the only one missing from a folder of which the page names several real files."""
    missing = {doubt.target.path for doubt in doubts}
    absent_from, found_in = Counter(map(paths.parent, missing)), Counter(map(paths.parent, present))
    return {path for path in missing if absent_from[folder := paths.parent(path)] == 1 and found_in[folder] > 1}


def _is_conventional(target: Target) -> bool:
    return re.split(r"[/\\]", target.written.lstrip("./"), maxsplit=1)[0] in wording()["own_folders"]
