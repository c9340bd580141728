"""Reading JSON, YAML and frontmatter into an outline."""

from __future__ import annotations

from typing import Any

from wb_lint.core.places import Place
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.handoffs.outline import Block, Outline
from wb_lint.subjects.handoffs.vocabulary import Meanings

FORMATS = bundled_yaml(__file__, "formats.yaml")
_GROUPS = frozenset({"revision", "state", "bookkeeping"})
_IDS = ("id", "sha256", "baseline_sha256")
_DEEPEST = 4


def read_data(outline: Outline, data: dict[str, Any], at: Place, format: str, depth: int = 0) -> None:
    """Each key opens a section, unless it only groups other keys. `format` may also be "frontmatter"."""
    for key, value in data.items():
        means = _meaning_of(outline, str(key), format)
        if isinstance(value, dict) and (not means or means & _GROUPS) and depth < _DEEPEST:
            read_data(outline, value, at.below(key), format, depth + 1)
            continue
        if format == "frontmatter" and (not means or isinstance(value, int | float)) and "commit" not in means:
            means = frozenset({"bookkeeping"})
        section = outline.open_section(str(key), means, at.below(key))
        if isinstance(value, list):
            for index, member in enumerate(value if value or "next" in means else ["None"]):
                _add(outline, Block("item", _text(member), at.below(key, index), section), member)
        elif value is not None:
            _add(outline, Block("paragraph", _text(value), section.at, section, section.title, means), value)


def _meaning_of(outline: Outline, key: str, format: str) -> Meanings:
    means = frozenset(part for part, keys in FORMATS.get(format, {}).get("parts", {}).items() if key in keys)
    means = means or outline.vocabulary.of_label(key)
    return means if means or format == "frontmatter" else outline.vocabulary.of_heading(key) - {"revision", "branch"}


def _add(outline: Outline, block: Block, value: Any) -> None:
    block.section.blocks.append(block)
    outline.blocks.append(block)
    if isinstance(value, dict) and isinstance(commit := value.get("commit"), str | int):
        at = block.at.below("commit")
        outline.blocks.append(Block("item", str(commit), at, block.section, "commit", frozenset({"commit"})))


def _text(value: Any, depth: int = _DEEPEST) -> str:
    """The values in it as one line. A key with a space is text too, but for an unfilled `{place holder}`."""
    if isinstance(value, dict):
        pairs = ((key, member) for key, member in value.items() if key not in _IDS and member is not None)
        value = [each for key, member in pairs for each in ([key, member] if " " in str(key) else [member])]
    if isinstance(value, list):
        return " — ".join(filter(None, (_text(member, depth - 1) for member in value))) if depth else ""
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""
