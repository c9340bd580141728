"""The YAML between `---` lines at the very top of a Markdown file."""

from __future__ import annotations

import re
from typing import Any

from wb_lint.readers.document import Malformed
from wb_lint.readers.yaml import YamlDocument

_OPENING = re.compile(r"---[ \t]*\r?\n")
_CLOSING = re.compile(r"\n---[ \t]*(?:\r?\n|\Z)")


class FrontmatterDocument(YamlDocument):
    """Its data is the frontmatter, or None where there is none."""

    has_frontmatter = False
    frontmatter = ""
    frontmatter_start = 0
    body_start = 0

    def _region(self) -> tuple[str, int]:
        return self.frontmatter, self.frontmatter_start

    def _parse(self) -> Any:
        text = self.source.text
        opening = _OPENING.match(text)
        if not opening:
            return None
        self.has_frontmatter = True
        closing = _CLOSING.search(text, opening.end() - 1)
        if not closing:
            raise Malformed("the frontmatter has no closing --- line", (0, 3))
        self.frontmatter, self.frontmatter_start = text[opening.end() : closing.start() + 1], opening.end()
        self.body_start = closing.end()
        return super()._parse()
