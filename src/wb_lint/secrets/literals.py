"""Credentials of no known shape: a random literal given to a variable, header or option that is named for a secret."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.secrets.budget import Budget
from wb_lint.secrets.matches import Detector, Match, byte_pattern
from wb_lint.secrets.placeholders import is_generated, is_variable
from wb_lint.secrets.plugins import has_high_entropy

_WORDS = "(?i:key|token|secret|pass(?:wd|word|phrase)?|pwd|[_-]pat|auth(?:orization)?|credentials?|cookie)"
# The word ends the name, as in `API_KEY`, or is followed by one more, as in `API_KEY_STAGING`.
_NAME_END = rf"(?:API_KEY|_TOKEN|SECRET|SECRET_KEY|PASSWORD)_[A-Z0-9]+\b|{_WORDS}(?:_[0-9]+)?"
_QUOTE = r"""(?:\\*["']+)?"""
_SCHEME = "(?:(?i:bearer|token|bot|(?:api-?)?key) (?:token=)?)?"
# `=`, `:` or a shell's `:-`; or what stands between an option and its value in a command or a list of arguments.
_SEPARATOR = rf"{_QUOTE}(?:[ \t]*(?:=|:-?)\s*|,\s*| |\s+- )"
_CHARACTER = r"[\w!#$%*+./:=?@^|~-]"
_QUOTED_CHARACTER = r"[\w!#$%*+./:=?@^|~&(),;<>\[\]-]"
_VALUE = rf"""["']({_QUOTED_CHARACTER}{{16,}})["']|{_QUOTE}{_SCHEME}({_CHARACTER}{{16,}})"""
_CANDIDATE = rf"({_NAME_END})({_SEPARATOR})(?:{_VALUE})"
# Only the ends of the names, in few spellings: each further letter makes the first pass over all files slower.
_HINT = (
    r"""(?:(?:(?:EY|KEN|RET|ORD)(?:_[A-Z0-9]+)?|ASS|WD|ASE|PAT|UTH|ION|IALS?|KIE|_[0-9]"""
    r"""|ey|ken|ret|ord|ass|wd|rase|_pat|uth|zation|tials?|kie)[\\"' \t]*[:=]"""
    r"""|-(?:[a-z]*[Kk]ey|token|secret|password|pat|auth)[\\"', \r\n])"""
    r"""[\\"',\s-]*(?:(?:[Bb]earer|[Tt]oken|Bot|(?:Api-?)?Key) )?"""
    rf"{_QUOTED_CHARACTER}*(?:[0-9][A-Za-z]+[0-9]|[A-Z][a-z][A-Z])"
)

_NOT_SECRET_NAME = (
    rb"(?i)public|publishable|bypass$|(?:(?:\b|_)(?:pub|anon|site|gpg|pgp)|cache|idempotency|websocket|project|partition"
    rb"|page|next|continuation|[cx]srf)[_-]?(?:key|token)"
    rb"|_(?:id|uuid|name|ref|arn|ur[il]|path|file|hash|sha\d*|digest|version|address|mint|account|program)$"
)
# A path, an address, a digest, a wallet's address, a publishable key; and what other detectors judge.
_NOT_SECRET_VALUE = rb"[~.]*/[\w.-]+/[a-z.]|\w+://|arn:|sha\d+[:-]|0x\w{40}$|pk[_.](?:live|test|eyJ)|phc_|eyJ\S+\.eyJ"
# Text that ends inside `env` or `headers`: in braces, a TOML table, a dotted key or a YAML block.
_IN_SETTINGS = (
    r"""(?i)(?:\b|_)(?:env|environment|headers)\\*["']?"""
    r"(?:\s*[:=]\s*\{(?:[^{}]|\{[^{}]*\})*|\]\r?(?:\n(?:[^\[\n].*)?)+|\.\S*|:\r?\n(?: +.*\n)* +\S*)\z"
)
_SETTINGS_REACH, _LONGEST_NAME, _LONGEST_VALUE = 4000, 80, 1000


def _literals(data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(byte_pattern(_CANDIDATE).finditer(data), 3):
        written, start = found[found.lastindex], found.start(found.lastindex)
        value = written.rstrip(b".:?")
        if len(value) > _LONGEST_VALUE or is_variable(written) or re.match(_NOT_SECRET_VALUE, value):
            continue
        before = data[max(0, found.start() - _SETTINGS_REACH) : found.end(1)]
        if is_generated(value) and (holder := _holder(before, found[2])) and has_high_entropy(value):
            kind = f"random value of {holder} that is named for a secret"
            yield Match((start, start + len(value)), "credential", kind, value)


def _holder(before: bytes, separator: bytes) -> str | None:
    """What is given the value, judged by the text that ends with its name. None for any other field or word."""
    name = re.split(rb"\\[nrt]|[^\w-]", before[-_LONGEST_NAME:])[-1]
    if re.search(_NOT_SECRET_NAME, name):
        return None
    if name.startswith(b"--"):
        return "an option"
    if not re.search(b"[=:]", separator):
        return None
    if name.isupper():
        return "a variable"
    if re.fullmatch(rb"(?i)(?:proxy-)?authorization|x-[\w-]+|[\w-]*api-key", name):
        return "a header"
    if before.removesuffix(name).endswith((b"?", b"&")) and re.search(rb"(?i)api|access|auth|secret", name):
        return "a URL's parameter"
    return "a setting" if name.endswith(b"bearer_token") or _ends_in_settings(before) else None


def _ends_in_settings(before: bytes) -> bool:
    # A pattern that is tied to the end is run backwards, and this one is slow to start.
    lower = before.lower()
    return (b"env" in lower or b"headers" in lower) and byte_pattern(_IN_SETTINGS).search(before) is not None


DETECTOR = Detector(_HINT, _literals)
