"""What a handoff points at: its links, and the paths and URLs in its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, TypedDict
from urllib.parse import unquote

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.outline import Block, Outline
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import listed, reads_as
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import SYMLINK, UNTRACKED, Tree

LinkState = Literal["found", "missing", "outside", "absolute", "ignored", "web", "unknown"]

_LONGEST_PATH = 1024
_MENTION = re.compile(
    r"(?P<url>https?://[^\s<>()\[\]`\"'|*]++)|\[[^\[\]\n]{0,300}+\]\([^()\n]{0,600}+\)"
    r"|`(?P<code>[^`\s]{3,300}+)`|`[^`\n]{0,300}+`|(?<![^\s(])@?(?P<bare>[\w.~-]{0,99}+/[\w./-]{2,300}+)(?![^\s),;:])"
)
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+-]{1,30}:(?!\d)|//|www\.")
_HOST = re.compile(r"[\w-][\w.-]{0,99}\.(?:com|org|net|io|dev|app|ai|co)/")
_LINE_NUMBERS = re.compile(r":L?\d[\d:,L\u2013-]{0,30}$")
_STAND_IN = re.compile(
    r"[{}<>*$…]|\.\.\.|path/to/|(?:^|/)X{2,}|YYYY|^\w{1,40}_(?:ROOT|DIR|HOME|PATH)/|NNN|^(?:url|link|path)$",
    re.IGNORECASE,
)
_FORGE_PAGE = re.compile(r"(?:\.\./)++(?:issues|pulls?|commits?|compare|actions|releases|wiki|discussions|blob|tree)\b")
_SOURCE_URL = re.compile(
    r"//raw\.githubusercontent\.com/[^/]++/[^/]++/(?:refs/(?:heads|tags)/)?([^/?#]++)"
    r"|//bitbucket\.org/[^/]++/[^/]++/src/([^/?#]++)"
    r"|//[^/]++/[^/]++/[^?#]{1,200}?/(?:(?:src|raw)/(?:branch|tag|commit)|blob|tree|raw|blame|commits?"
    r"|archive/refs/(?:heads|tags)|releases(?=/latest))/(?:refs/(?:heads|tags)/)?([^/?#]++)"
)


class Link(TypedDict):
    """A link, or a path or URL in the text.

    `is_followed` is false for a path that is only mentioned, and for one that is yet to be made or is said to be gone.
    `is_needed_next` is true for one that the next task uses although it is not here.
    `is_untracked` is true for one that is `found` on this disk, but was not added to git.
    `path` is the repository path meant, and `ref` the branch, tag or commit in a URL of source code.
    `reason` says why the state is `unknown`, or how a `missing` path is spelled here.
    """

    target: str
    written_as: Literal["link", "text"]
    state: LinkState
    path: str | None
    ref: str | None
    reason: str | None
    is_followed: bool
    is_evidence: bool
    is_needed_next: bool
    is_untracked: bool
    at: Place


def links_of(repo: Repository, path: str, outline: Outline) -> list[Link]:
    """Each target once, where it is first relied on."""
    found: dict[str, Link] = {}
    for block in outline.blocks:
        for link in links_in(repo, path, block):
            key = link["path"] or link["target"]
            first = found.setdefault(key, link)
            kept = found[key] = link if link["is_followed"] and not first["is_followed"] else first
            kept["is_evidence"] = first["is_evidence"] or link["is_evidence"]
            kept["is_needed_next"] = first["is_needed_next"] or link["is_needed_next"]
    return list(found.values())


def links_in(repo: Repository, path: str, block: Block) -> Iterator[Link]:
    for target, before, at in block.links:
        if link := _link(repo, path, block, target, before, at, "link"):
            yield link
    if (
        (block.kind == "code" and "reading" not in block.means)
        or "bookkeeping" in block.means
        or ("/" not in block.text and "`" not in block.text)
    ):
        return
    for match in _MENTION.finditer(block.text):
        target = match[match.lastgroup].rstrip(".,;:") if match.lastgroup else ""
        suffix = paths.suffix_of(_LINE_NUMBERS.sub("", target.partition("#")[0]))
        if (
            match["url"]
            or suffix in listed("record_suffixes")
            or suffix in listed("document_suffixes")
            or suffix in listed("source_suffixes")
        ):
            before = block.text[max(0, match.start() - 80) : match.start()]
            if link := _link(repo, path, block, target, before, block.place_of(*match.span()), "text"):
                yield link


def _link(
    repo: Repository,
    source: str,
    block: Block,
    target: str,
    before: str,
    at: Place,
    written_as: Literal["link", "text"],
) -> Link | None:
    link = Link(
        target=target,
        written_as=written_as,
        state="web",
        path=None,
        ref=None,
        reason=None,
        is_followed=True,
        is_evidence=False,
        is_needed_next=False,
        is_untracked=False,
        at=at,
    )
    if target.startswith(("http://", "https://")):
        link["target"] = re.sub(r"//[^/]*@", "//", target, count=1)
        in_source = _SOURCE_URL.search(target[:2000])
        link["ref"] = in_source[in_source.lastindex or 0] if in_source and "branch" not in block.label_means else None
        link["is_evidence"] = reads_as("receipt_url", target) or (not in_source and reads_as("receipt_cue", before))
        return link
    local = _LINE_NUMBERS.sub("", unquote(re.split("[#?]", target.removeprefix("file://"))[0])).replace("\\", "/")
    if (
        not 0 < len(local) < _LONGEST_PATH
        or _SCHEME.match(local)
        or _STAND_IN.search(local)
        or _FORGE_PAGE.match(local)
        or "@" in local[:1]
    ):
        return None
    _locate(repo.tree, source, local, link)
    if written_as == "text" and link["state"] == "missing":
        # In text, a path is often given by its last parts alone.
        namesakes = (each for each in repo.named_as(paths.name_of(local).lower()) if each.endswith(f"/{local}"))
        if whole := next(namesakes, None):
            link["state"], link["path"], link["reason"] = "found", whole, None
    if repo.tree.git and link["state"] == "found":
        link["is_untracked"] = repo.tree.modes.get(link["path"] or "") == UNTRACKED
    link["is_evidence"] = _is_evidence(local, before, block)
    link["is_followed"] = written_as == "link" or _is_sent_to(repo.tree, link, before, block)
    if link["state"] != "found":
        is_planned = bool(block.means & {"next", "open"}) and reads_as("creation_cue", before.removesuffix(target))
        if is_planned or (written_as == "text" and reads_as("absence", block.text[:2000])):
            link["is_followed"] = False
        else:
            link["is_needed_next"] = "next" in block.means and "/" in local and not block.text.lower().startswith("[x]")
    return link


def _is_sent_to(tree: Tree, link: Link, before: str, block: Block) -> bool:
    """Whether the reader is told to open a path in the text."""
    path, target = link["path"], link["target"]
    is_source = paths.suffix_of(_LINE_NUMBERS.sub("", target)) in listed("source_suffixes")
    if link["state"] == "missing" and (_HOST.match(target) or (is_source and "/" not in target)):
        return False
    if ("reading" in block.means and "/" in target) or reads_as("reading_cue", before):
        return True
    # With a weaker cue, a path that starts in no folder of this repository may well be another project's.
    if "/" not in target or (path and not _is_folder(tree, path.partition("/")[0])):
        return link["is_evidence"] and "/" in target and "receipts" in block.means
    is_listed_artifact = "receipts" in block.means and block.kind == "item" and not before.strip()
    if is_listed_artifact or (link["is_evidence"] and block.means & {"completed", "receipts"}):
        return True
    return not is_source and reads_as("pointing_cue", before)


def _is_folder(tree: Tree, path: str) -> bool:
    return path in tree.folders or tree.locate(path).status == "folder"


def _exists(tree: Tree, path: str) -> bool:
    """Here, or in git although a sparse checkout leaves it out."""
    return _is_folder(tree, path) or tree.locate(path).status == "file" or tree.modes.get(path, SYMLINK) != SYMLINK


def _locate(tree: Tree, source: str, local: str, link: Link) -> None:
    """From the handoff's folder, as a browser would, or from the root, as an agent would."""
    is_rooted = local.startswith("/") and _exists(tree, local.split("/")[1])
    if paths.is_absolute(local) and not is_rooted:
        link["state"] = "absolute"
        return
    folders = [""] if is_rooted else paths.ancestors(source)
    entries = [tree.locate(paths.join(folder, local.lstrip("/")) or ".") for folder in folders]
    there = next((entry for entry in entries if _exists(tree, entry.path)), None)
    if link["written_as"] == "text" and not local.startswith(("./", "../")):
        entries.reverse()
    in_a_folder = (entry for entry in entries if _is_folder(tree, paths.parent(entry.path)))
    entry = there or (entries[0] if entries[0].status == "outside" else next(in_a_folder, entries[0]))
    link["path"] = None if entry.status == "outside" else entry.path
    if entry.status == "outside":
        link["state"] = "outside"
    elif there:
        # The listing leaves out whatever git ignores, by `.gitignore` or by this clone's own settings.
        in_a_submodule = any(paths.is_within(entry.path, each) for each in tree.submodules)
        link["state"] = "found" if tree.spelling(entry.path) is not None or in_a_submodule else "ignored"
    elif entry.status == "unknown":
        link["state"], link["reason"] = "unknown", f"{entry.path} {entry.reason}"
    elif tree.is_ignored(entry.path + "/" * local.endswith("/")):
        link["state"] = "ignored"
    else:
        link["state"], link["reason"] = "missing", tree.spelling(entry.path)


def _is_evidence(local: str, before: str, block: Block) -> bool:
    suffix = paths.suffix_of(local)
    if suffix in listed("source_suffixes") and ".receipt." not in local:
        return False
    is_reported = bool(block.means & {"completed", "receipts"})
    if not listed("record_words").isdisjoint(words_of(local)) or suffix in listed("record_suffixes"):
        return is_reported or suffix != ".md" or "evidence" in local
    is_cued = reads_as("receipt_cue", before.removesuffix(local))
    return (is_cued and (is_reported or suffix != ".md")) or (
        "receipts" in block.means and suffix not in (".md", ".json")
    )
