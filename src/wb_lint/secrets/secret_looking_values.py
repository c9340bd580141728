"""Places in a line of text where a secret of no known shape is likely: they are hidden, but never reported."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.core.places import Span
from wb_lint.secrets.placeholders import looks_random

_SECRET_WORD = r"(?i:token|secret|passw(?:or)?d|pwd|api[_-]?key|access[_-]?key|credentials?|authorization|cookie)"
_VALUE = r"""(?:\\?"((?:[^"\\]|\\[^"])*+)|'([^']*+)|([^\s"'`;&|)\\]++))"""
_PLACES = (
    # NAME=value, as before a command or after `export`, `env` or `$env:`
    rf"(?:(?<![\w-])[A-Z][A-Z0-9_]*+=|(?:\bexport |\benv |--env[ =]|-e )\w++=|\$(?i:env):\w++ ?= ?){_VALUE}",
    rf"""(?:^\s*+|[;&|] ?|: ?")[a-z_]\w*+={_VALUE}(?=["']? [\w./])""",
    # A header among a command's arguments
    r"""(?:-H|--header)[\\"', =]{1,8}[\w-]++: ?((?:[^"'\\]|\\[^"])*+)""",
    r"\b(?:Bearer|Basic) (?![a-z]++\b)([\w.~+/=-]{12,}+)",
    # A field, an option or a query parameter that is named for a secret
    rf"""{_SECRET_WORD}(?:\\?["'])?(?: ?= ?|(?<=["']): ?|: (?=\S*+$|["'])){_VALUE}""",
    rf"(?:[?&](?i:key|auth|sig|signature|code)|_key)={_VALUE}",
    rf"""--[\w-]{{0,30}}{_SECRET_WORD}(?: |", ?){_VALUE}""",
    r"""://[^\s:/@]{0,200}+:([^\s/"]{1,400})@""",
    r"""(?:\s-u|--user)[ =]\\?["']?[^\s:]{1,200}+:([^\s"'\\]++)""",
)
# `${NAME}` and `$(command)`, but not `${NAME:-value}`
_REFERENCE = r"\$\{?[\w:]+\}?(?:/\S*)?|\$(?:\(|\{(?!\w++:?[-=][^$}]{6})).*|`.*"
_HARMLESS = rf"(?:(?:Bearer|Basic|token) )?(?:{_REFERENCE})|[\w.-]{{0,5}}|\d{{0,8}}"


def setting_values(text: str) -> Iterator[Span]:
    """The values of environment variables, headers and the like. A reference to a variable or a switch is harmless."""
    if not re.search(r"[=:]|--|Bearer|Basic", text):
        return
    for place in _PLACES:
        for found in re.finditer(place, text):
            span = found.span(found.lastindex or 0)
            if not re.fullmatch(_HARMLESS, text[slice(*span)]):
                yield span


def random_words(text: str) -> Iterator[Span]:
    """Long random-looking words. Digests are left out, since findings are often about them."""
    for found in re.finditer(r"[A-Za-z0-9+]{16,}", text):
        if looks_random(found[0].encode()) and not re.fullmatch(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}", found[0]):
            yield found.span()
