"""What a file's name and place say of whether it is a handoff. This runs on every start, so it parses nothing."""

from __future__ import annotations

import re
from typing import Literal

from wb_lint.core import paths
from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import word_list
from wb_lint.subjects.repository import Repository

Format = Literal["markdown", "ecc", "gsd-markdown", "gsd", "continuous-claude", "task-pipeline", "data"]
TOOL_FORMATS = ("ecc", "gsd-markdown", "gsd")
"""Those whose name or header leaves no doubt: `ecc` is Everything Claude Code, and `gsd` is Get Shit Done."""

_SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".json", ".yaml", ".yml", ".tmp")
_MARK = r"hand[-_ ]?o(?:ff|ver)|continue-here|session(?:\.tmp$|.*\.md$)"
_NOTE_NAME = r"(?<![a-z])(?:resume|next|notes?|continue|checkpoint|status|state|context|progress|wip|20\d\d)(?![a-z])"
_TITLE = rb"(?i)(?:^|\n)(?:\xef\xbb\xbf)?# +(?:session )?hand-?o(?:ff|ver)(?: notes?)? *(?:[\r\n:(\d]|- |\xe2\x80)"
_DATE = re.compile(r"(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T ]?\d\d[-_:.]?\d\d(?:[-_:.]?\d\d)?)?")
_DATED_FOLDER = re.compile(r"(?<![^/])(20\d\d-?[01]\d-?[0-3]\d|2\d[01]\d[0-3]\d)(?:[-_][^/]*+)?/")
HANDOFF_WORD = re.compile(r"hand[-_ ]?o(?:ff|ver)")
_HANDOFF_FOLDER = re.compile(r"(?:^|/)\.?(?:session[-_]data|(?:session[-_])?hand-?o(?:ff|ver)s?)/")
_VERSION = re.compile(r"(?<=handoff[-_ ]v)\d{1,4}(?=\.md$)", re.IGNORECASE)


def declared_files(repo: Repository) -> list[str]:
    """Those that the policy or the command line says are handoffs."""
    globs = repo.policy.section("handoff").get("paths")
    return [*repo.declared.get("handoff", ()), *(filter(glob_matcher(globs), repo.files) if globs else ())]


def candidates(repo: Repository) -> dict[str, Format]:
    """The files that are worth reading. Use through `repo.once`."""
    named, near_the_root = repo.once_for_listing(_by_path_alone)
    titled = {path for path in near_the_root if _is_a_note_titled_handoff(repo, path)}
    return {
        path: format
        for path in (*named, *sorted(titled))
        if not is_template(repo, path)
        if (format := format_of(repo, path)) in TOOL_FORMATS or path in titled or name_says(path) != "no"
    }


def _by_path_alone(repo: Repository) -> tuple[list[str], list[str]]:
    hinted = repo.containing(("hand", "session", "-here"), _SUFFIXES)
    named = [path for path in hinted if re.search(_MARK, path.lower())]
    near_the_root = repo.tree.listing.names.near_the_root(".md", 2)
    return named, [path for path in near_the_root if path.endswith(".md") and repo.is_linted(path)]


def _is_a_note_titled_handoff(repo: Repository, path: str) -> bool:
    """One whose content a partial clone lacks may be."""
    if not re.search(_NOTE_NAME, paths.name_of(path).lower()):
        return False
    return bool(re.search(_TITLE, repo.tree.head_of(path, 400))) or path in repo.tree.lacking


def is_archived(path: str) -> bool:
    return ".planning/milestones/" in path or not word_list("archive_folders").isdisjoint(words_of(paths.parent(path)))


def series_and_rank(path: str) -> tuple[str, str]:
    """A series is the dated files of a folder of handoffs, those of one name in dated folders, or those whose paths
    differ only in date or version."""
    if version := _VERSION.search(path):
        return _VERSION.sub("\0", path), version[0].zfill(4)
    if not (date := _DATE.search(paths.name_of(path))):
        if folder := _DATED_FOLDER.search(path):
            return f"{path[: folder.start()]}\0{paths.name_of(path)}", re.sub(r"\D", "", folder[1])[-6:]
        return path, ""
    series = paths.parent(path) if _HANDOFF_FOLDER.search(path.lower()) else _DATE.sub("\0", path)
    return series, re.sub(r"\D", "", date[0])[:8]


def format_of(repo: Repository, path: str) -> Format:
    name, suffix = paths.name_of(path).lower(), paths.suffix_of(path)
    if suffix == ".json":
        return "gsd" if name == "handoff.json" and ".planning" in path.split("/") else "data"
    if suffix in (".yaml", ".yml"):
        return "continuous-claude" if "thoughts/" in path else "data"
    if "continue-here" in name:
        return "gsd-markdown"
    head = repo.tree.head_of(path, 400).lstrip(b"\xef\xbb\xbf \r\n").lower()
    is_ecc = head.startswith(b"# session:") and b"**started:**" in head
    return "ecc" if is_ecc or (name.endswith("-session.tmp") and _DATE.match(name)) else "markdown"


def is_template(repo: Repository, path: str) -> bool:
    """Whether its name or folder makes it a template, an example or an instruction for writing handoffs."""
    *folders, name = path.lower().split("/")
    # A folder of examples that the user asks for is linted as a project.
    asked = max((each.count("/") + 1 for each in repo.named if path.startswith(each + "/")), default=0)
    return bool(
        re.match(r"\._|(?:create|resume|write)[-_]hand", name)
        or word_list("template_words").intersection(words_of(name))
        or word_list("example_folders").intersection(folders[asked:])
        or word_list("template_folders").intersection(folder.strip("_") for folder in folders)
        or any(f"{folder}/SKILL.md" in repo.tree.modes for folder in paths.ancestors(path))
    )


def name_says(path: str) -> Literal["surely", "maybe", "no"]:
    stem = paths.name_of(path).rpartition(".")[0]
    undated, is_dated = _DATE.subn(" ", stem.lower())
    is_named, is_filed = HANDOFF_WORD.search(undated), _HANDOFF_FOLDER.search(path.lower())
    others = words_of(HANDOFF_WORD.sub(" ", undated))
    if is_dated and (is_filed or (is_named and words_of(undated)[-1] in ("handoff", "handover", "off"))):
        return "surely"
    if not is_named:
        return "maybe" if is_filed or others[:2] == ["next", "session"] else "no"
    # A documentation site has a page for each feature, named in lower case.
    if stem.islower() and not others and "/" in path and not path.startswith("."):
        return "maybe"
    is_typed = re.search(r"(?:\.|session[-_ ])hand-?o(?:ff|ver)\W*+$", undated)
    return "surely" if is_dated or is_typed or word_list("plain_name_words").issuperset(others) else "maybe"
