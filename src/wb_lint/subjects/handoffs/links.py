"""What a handoff points at: its links, and the paths and URLs in its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, TypedDict
from urllib.parse import unquote

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.outline import Block, Mention, Outline
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import reads_as, word_list
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import Tree
from wb_lint.tree.listing import UNTRACKED

LinkState = Literal["found", "missing", "outside", "absolute", "ignored", "web", "unknown"]

_LONGEST_PATH = 1024
_PRESENT = ("file", "folder")
_MENTION = re.compile(
    r"(?P<url>https?://[^\s<>()\[\]`\"'|*]++)|\[[^\[\]\n]{0,300}+\]\([^()\n]{0,600}+\)"
    r"|`(?P<code>[^`\s]{3,300}+)`|`[^`\n]{0,300}+`|(?<![^\s(])@?(?P<bare>[\w.~-]{0,99}+/[\w./-]{2,300}+)(?![^\s),;:])"
)
_NO_FILE = re.compile(
    r"[A-Za-z][A-Za-z0-9+-]{1,30}:(?!\d)|//|www\.|@"
    r"|(?:\.\./)++(?:issues|pulls?|commits?|compare|actions|releases|wiki|discussions|blob|tree)\b"
)
_HOST = re.compile(r"[\w-][\w.-]{0,99}\.(?:com|org|net|io|dev|app|ai|co)/")
_LINE_NUMBERS = re.compile(r":L?\d[\d:,L\u2013-]{0,30}$")
_PLACEHOLDER = re.compile(
    r"(?i)[{}<>*$…]|\.\.\.|path/to/|(?:^|/)X{2,}|YYYY|^\w{1,40}_(?:ROOT|DIR|HOME|PATH)/|NNN|^(?:url|link|path)$"
)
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
    `namesake` is the only file here with the name of a `missing` one, which may have moved there.
    """

    target: str
    written_as: Literal["link", "text"]
    state: LinkState
    path: str | None
    ref: str | None
    reason: str | None
    namesake: str | None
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


def links_in(repo: Repository, source: str, block: Block) -> Iterator[Link]:
    for mention in (*block.links, *_mentions_in_text(block)):
        link = Link(
            target=mention.target,
            written_as=mention.written_as,
            state="web",
            path=None,
            ref=None,
            reason=None,
            namesake=None,
            is_followed=True,
            is_evidence=False,
            is_needed_next=False,
            is_untracked=False,
            at=mention.at,
        )
        if mention.target.startswith(("http://", "https://")):
            _describe_url(link, mention.before, block)
            yield link
        elif local := _as_path(mention.target):
            _locate(repo, source, local, link)
            _describe_use(repo.tree, link, local, mention.before, block)
            yield link


def _mentions_in_text(block: Block) -> Iterator[Mention]:
    if (block.kind == "code" and "reading" not in block.means) or "bookkeeping" in block.means:
        return
    for match in _MENTION.finditer(block.text) if "/" in block.text or "`" in block.text else ():
        target = match[match.lastgroup].rstrip(".,;:") if match.lastgroup else ""
        suffix = paths.suffix_of(_LINE_NUMBERS.sub("", target.partition("#")[0]))
        if match["url"] or any(suffix in word_list(f"{kind}_suffixes") for kind in ("record", "document", "source")):
            before = block.text[max(0, match.start() - 80) : match.start()]
            yield Mention(target, before, block.place_of(*match.span()), "text")


def _describe_url(link: Link, before: str, block: Block) -> None:
    url = link["target"] = re.sub(r"//[^/]*@", "//", link["target"], count=1)  # Without credentials.
    in_source = _SOURCE_URL.search(url[:2000])
    link["ref"] = in_source[in_source.lastindex or 0] if in_source and "branch" not in block.label_means else None
    link["is_evidence"] = reads_as("receipt_url", url) or (not in_source and reads_as("receipt_cue", before))


def _as_path(target: str) -> str:
    """Without its fragment and line numbers. Empty for a placeholder, or an address of another kind."""
    path = _LINE_NUMBERS.sub("", unquote(re.split("[#?]", target.removeprefix("file://"))[0])).replace("\\", "/")
    return "" if len(path) >= _LONGEST_PATH or _NO_FILE.match(path) or _PLACEHOLDER.search(path) else path


def _locate(repo: Repository, source: str, local: str, link: Link) -> None:
    tree, is_text = repo.tree, link["written_as"] == "text"
    is_rooted = local.startswith("/") and tree.locate(local.split("/")[1]).status in _PRESENT
    if paths.is_absolute(local) and not is_rooted:
        link["state"] = "absolute"
        return
    # A browser starts from the handoff's folder, and an agent from the root.
    folders = [""] if is_rooted else paths.ancestors(source)
    tries = [tree.locate(paths.join(folder, local.lstrip("/")) or ".") for folder in folders]
    present = next((each for each in tries if each.status in _PRESENT), None)
    if is_text and not local.startswith(("./", "../")):
        tries.reverse()
    if not present and tries[0].status == "outside":
        link["state"] = "outside"
        return
    found = present or next((each for each in tries if paths.parent(each.path) in tree.folders), tries[0])
    path = link["path"] = found.path
    if present:
        # The listing leaves out whatever git ignores, by `.gitignore` or by this clone's own settings.
        is_listed = tree.spelling(path) is not None or any(paths.is_within(path, each) for each in tree.submodules)
        link["state"] = "found" if is_listed else "ignored"
        link["is_untracked"] = bool(tree.git) and tree.modes.get(path) == UNTRACKED
    elif found.status == "unknown":
        link["state"], link["reason"] = "unknown", f"{path} {found.reason}"
    elif tree.is_ignored(path + "/" * local.endswith("/")):
        link["state"] = "ignored"
    elif is_text and (whole := _ending_in(repo, local)):
        link["state"], link["path"] = "found", whole
    else:
        link["state"], link["reason"] = "missing", tree.spelling(path)
        namesakes = repo.named_as(paths.name_of(path).lower())
        link["namesake"] = namesakes[0] if len(namesakes) == 1 else None


def _ending_in(repo: Repository, local: str) -> str | None:
    """In text, a path is often given by its last parts alone."""
    return next((each for each in repo.named_as(paths.name_of(local).lower()) if each.endswith(f"/{local}")), None)


def _describe_use(tree: Tree, link: Link, local: str, before: str, block: Block) -> None:
    is_text = link["written_as"] == "text"
    link["is_evidence"] = _is_evidence(local, before, block)
    link["is_followed"] = not is_text or _is_sent_to(tree, link, before, block)
    if link["state"] == "found":
        return
    is_planned = block.means & {"next", "open"} and reads_as("creation_cue", before.removesuffix(link["target"]))
    if is_planned or (is_text and reads_as("absence", block.text[:2000])):
        link["is_followed"] = False
    else:
        link["is_needed_next"] = "next" in block.means and "/" in local and not block.text.lower().startswith("[x]")


def _is_sent_to(tree: Tree, link: Link, before: str, block: Block) -> bool:
    """Whether the reader is told to open a path in the text."""
    path, target = link["path"], link["target"]
    is_source = paths.suffix_of(_LINE_NUMBERS.sub("", target)) in word_list("source_suffixes")
    if link["state"] == "missing" and (_HOST.match(target) or (is_source and "/" not in target)):
        return False
    if ("reading" in block.means and "/" in target) or reads_as("reading_cue", before):
        return True
    # With a weaker cue, a path that starts in no folder of this repository may well be another project's.
    if "/" not in target or (path and tree.locate(path.partition("/")[0]).status != "folder"):
        return link["is_evidence"] and "/" in target and "receipts" in block.means
    is_listed_artifact = "receipts" in block.means and block.kind == "item" and not before.strip()
    if is_listed_artifact or (link["is_evidence"] and block.means & {"completed", "receipts"}):
        return True
    return not is_source and reads_as("pointing_cue", before)


def _is_evidence(local: str, before: str, block: Block) -> bool:
    suffix = paths.suffix_of(local)
    if suffix in word_list("source_suffixes") and ".receipt." not in local:
        return False
    is_reported = bool(block.means & {"completed", "receipts"})
    if not word_list("record_words").isdisjoint(words_of(local)) or suffix in word_list("record_suffixes"):
        return is_reported or suffix != ".md" or "evidence" in local
    if "receipts" in block.means and suffix not in (".md", ".json"):
        return True
    return reads_as("receipt_cue", before.removesuffix(local)) and (is_reported or suffix != ".md")
