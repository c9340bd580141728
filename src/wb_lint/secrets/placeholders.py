"""Telling a secret from what documentation writes in its place."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise

from wb_lint.secrets.matches import byte_pattern

# Only these three spellings of a word count, since a random token may well hold its letters in mixed case.
_FILLER_WORDS = "example sample placeholder redacted dummy fake your changeme replace notreal secret token xxxxx"
_SEQUENCES = (
    r"123456|abcdefg|ABCDEFG|abc123|ABC123|a1b2c3|A1B2C3|[aA]1[bB]2[cC]3|[aA][bB][cC][dD][eE][fF][gG]|0{8}"
    r"|MTIzNDU2"  # 123456 in base64
)
_VARIABLE = r"^[$%<{\[(*#@:]|\$[{(]|\{\{|\{\w*\}|%[sv(]|<\w|\.\.\.|\*\*\*|\xe2\x80[\xa2\xa6]|^[A-Z]+(?:_[A-Z0-9]+)+$"
_STOCK_PASSWORD = (
    r"(?i)pass|p(?:[a@4]|%40)(?:[s$5]|%24){2}w|pwd|s[e3]cr[e3]t|token|key|admin|root|test|demo|guest|user|postgres|mysql|redis|mongo"
    r"|hunter2|change|credential|hidden|masked|removed|foo|bar|123|xxx"
)
_STOCK_HOST = r"(?i)^(?:[^.]*|127\..*|0\.0\.0\.0|(?:.*\.)?(?:example(?:\.\w+)?|localhost|test|invalid|host\.com))$"


@cache
def _filler() -> str:
    spellings = (spell(word) for word in _FILLER_WORDS.split() for spell in (str.lower, str.upper, str.title))
    return "|".join([*spellings, _SEQUENCES])


def is_filler(body: bytes) -> bool:
    """Whether the part of a token that should be random was typed by a person."""
    if len(set(body)) < min(len(body) // 2, 8) or byte_pattern(_filler()).search(body):
        return True
    words = re.split(rb"[-_.]", body)
    if len(words) > 2 and all(word.isdigit() or word.islower() or word.isupper() for word in words):
        return sum(word.isalpha() and len(word) > 2 for word in words) > len(words) // 2
    return False


def looks_random(text: bytes) -> bool:
    """Whether letters of both cases, digits and signs alternate more often than they do in names and words."""
    classes = [(chr(byte).islower(), chr(byte).isupper(), chr(byte).isdigit()) for byte in text]
    changes = sum(one != other and not (one[1] and other[0]) for one, other in pairwise(classes))
    return len(text) >= 12 and changes >= len(text) / 5


def is_generated(value: bytes) -> bool:
    """Whether a value of no known shape is a UUID or has a random stretch, and is not filler."""
    if byte_pattern(_filler()).search(value):
        return False
    if re.search(rb"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", value):
        return b"-e29b-41d4-" not in value and b"-e89b-12d3-" not in value  # The two that documentation shows.
    stretch = max(re.split(rb"[^A-Za-z0-9]", value), key=len)
    if stretch.islower() or stretch.isupper():
        return looks_random(stretch)
    return looks_random(value) and _has_no_words(value)


def is_variable(value: bytes) -> bool:
    """Such as `${NAME}`, `<password>` or `***`."""
    return byte_pattern(_VARIABLE).search(value) is not None


def is_stand_in_password(password: bytes, user: bytes, host: bytes) -> bool:
    """A generated password counts on any host; a chosen one, only on a host that could be real."""
    if len(password) < 6 or password == user or is_variable(password) or byte_pattern(_filler()).search(password):
        return True
    if len(password) >= 16 and len(set(password)) >= 12 and _has_no_words(password):
        return False
    if byte_pattern(_STOCK_PASSWORD).search(password):
        return True
    return not looks_random(password) and byte_pattern(_STOCK_HOST).search(host) is not None


def _has_no_words(password: bytes) -> bool:
    """Words, even in camelCase, have few capitals without small letters after them, and few digits inside."""
    return len(re.findall(rb"[A-Z](?![a-z]{2})|[a-z][0-9]+[a-z]", password)) > 1 and not password.isupper()
