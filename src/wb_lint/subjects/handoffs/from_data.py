"""Reading JSON, YAML and frontmatter into an outline."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from wb_lint.core.places import Place
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.handoffs.outline import Block, Outline, Section
from wb_lint.subjects.handoffs.vocabulary import Vocabulary

_GROUPS = frozenset({"revision", "state", "bookkeeping"})
_DEEPEST = 4


def format_named(name: str) -> dict[str, Any]:
    described: dict[str, Any] = bundled_yaml(__file__, "formats.yaml").get(name, {})
    return described


class DataReader:
    def __init__(self, outline: Outline, vocabulary: Vocabulary, format_name: str) -> None:
        self._outline = outline
        self._vocabulary = vocabulary
        self._mapped: dict[str, list[str]] = format_named(format_name).get("parts", {})

    def read(self, data: dict[str, Any], at: Place, *, is_frontmatter: bool = False, depth: int = 0) -> None:
        for key, value in data.items():
            mapped = frozenset(part for part, keys in self._mapped.items() if key in keys)
            means = mapped or self._vocabulary.of_label(str(key))
            if not means and not is_frontmatter:
                means = self._vocabulary.of_heading(str(key)) - {"revision", "branch"}
            if isinstance(value, dict) and (not means or means & _GROUPS) and depth < _DEEPEST:
                self.read(value, at.below(key), is_frontmatter=is_frontmatter, depth=depth + 1)
                continue
            if is_frontmatter and (not means or isinstance(value, int | float)) and "commit" not in means:
                means = frozenset({"bookkeeping"})
            section = self._outline.open_section(str(key), means, at.below(key))
            section.is_empty_list = value == []
            if isinstance(value, list):
                for index, member in enumerate(value):
                    self._add(section, member, at.below(key, index), is_item=True)
            elif value is not None:
                self._add(section, value, section.at, is_item=False)

    def _add(self, section: Section, value: Any, at: Place, *, is_item: bool) -> None:
        block = Block("item" if is_item else "paragraph", " — ".join(_texts(value, _DEEPEST)), at, section)
        if not is_item:
            block.label, block.label_means = section.title, section.means
        section.blocks.append(block)
        self._outline.blocks.append(block)
        if isinstance(value, dict) and isinstance(commit := value.get("commit"), str | int):
            receipt = Block("item", str(commit), at.below("commit"), section)
            receipt.label, receipt.label_means = "commit", frozenset({"commit"})
            self._outline.blocks.append(receipt)


def _texts(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, dict) and depth:
        for key, member in value.items():
            # In YAML, an unfilled `{placeholder}` is a mapping with one key and no value.
            is_sentence = " " in str(key) and member is not None
            yield from [str(key)] if is_sentence else []
            yield from _texts(member, depth - 1) if key not in ("id", "sha256", "baseline_sha256") else []
    elif isinstance(value, list) and depth:
        for member in value:
            yield from _texts(member, depth - 1)
    elif isinstance(value, str | int | float) and not isinstance(value, bool) and value != "":
        yield str(value)
