"""Credentials: tokens of a known shape, signed web tokens, private keys, and passwords in URLs and headers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from wb_lint.core.places import Span
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.secrets.budget import Budget
from wb_lint.secrets.encodings import from_base64
from wb_lint.secrets.matches import Detector, Match, byte_pattern
from wb_lint.secrets.placeholders import is_filler, is_generated, is_stand_in_password, looks_random
from wb_lint.secrets.plugins import confirms

_URL_PASSWORD = r"""://([^\x00- :/?#"'`\\]{0,200}):([^\x00- /?"`\\]{1,400})@([\w.\[${<-][\w.-]{0,200})"""
_QUERY_KEY = "[?&;](?:[Pp]assword|PASSWORD)="
_QUERY_PASSWORD = _QUERY_KEY + r"""[^\x00- "'`\\&;#)]+"""
_BASIC_LOGIN = r"""(?i:authorization)[\\"' :=]{1,8}Basic ([A-Za-z0-9+/]{12,400})"""
_WEB_TOKEN = r"eyJ[\w-]{10,}\.(eyJ[\w-]{10,})\.([\w-]{40,})"
_PUBLIC_CLAIMS = r'(?i)John Doe|Jane Doe|1234567890|@example\.|supabase-demo|"role": ?"anon"'
_KEY_HEADER = r"-* ?BEGIN\s[A-Z0-9\s]{0,30}PRIVATE\s+KEY(?:\s+BLOCK)? ?-*|Private-Lines: [0-9]+"
_KEY_FOOTER = r"END\s[A-Z0-9\s]{0,30}PRIVATE\s+KEY(?:\s+BLOCK)? ?-*"
_KEY_LINE = r"[A-Za-z0-9+/]{40,}={0,2}"
_KEY_LAST_LINE = r"(?:\s|\\+[rn])+[A-Za-z0-9+/]+={0,2}"
_AWS_KEY_ID = "(?:AKIA|ASIA)[A-Z0-9]{16}"
_AWS_SECRET_KEY = rb"(?:(?<=\\[nt])|(?<![\w+/\\-]))[A-Za-z0-9+/]{40}(?![\w+/=-])"
_LONGEST_TOKEN = _AWS_REACH = 400
# Room for a key's own headers, and for what a log or a string literal puts around each line.
_BEFORE_FIRST_LINE, _BETWEEN_LINES = 240, 120


def detectors() -> list[Detector]:
    shapes = bundled_yaml(__file__, "credentials.yaml")
    return [
        *(
            Detector(shape.get("hint") or _start(shape), partial(_tokens, kind, shape))
            for kind, shape in shapes.items()
        ),
        Detector("AKIA|ASIA", _aws_secret_keys),
        Detector(r"\.eyJ", _web_tokens),
        Detector(r"PRIVATE\s+KEY|Private-Lines", _private_keys),
        Detector(r"""://[^\x00- :/?#"'`\\]*:[^\x00- /?"`\\]+@""", _url_passwords),
        Detector(_QUERY_KEY, _query_passwords),
        Detector(r"""(?:ation|ATION)[\\"' :=]+Basic """, _basic_logins),
    ]


def _start(shape: dict[str, Any]) -> str:
    return f"{shape.get('after', '')}(?:{shape.get('prefix', '')})"


def _tokens(kind: str, shape: dict[str, Any], data: bytes, budget: Budget) -> Iterator[Match]:
    whole = byte_pattern(f"{shape.get('after', '')}((?:{shape.get('prefix', '')})({shape['body']}))")
    candidates = chain(((found.span(1), found) for found in whole.finditer(data)), _wrapped(shape, whole, data, budget))
    for span, found in budget.each(candidates, 2):
        if is_filler(found[2]) or (shape.get("random") and not is_generated(found[2])):
            continue
        if "plugin" not in shape or confirms(shape["plugin"], found[0]):
            yield Match(span, "credential", kind, found[2], needs_word_start=shape.get("word", False))


def _wrapped(shape: dict[str, Any], whole: Any, data: bytes, budget: Budget) -> Iterator[tuple[Span, Any]]:
    """Tokens that are broken over lines. A token that is complete already is only joined to a random-looking line."""
    if "prefix" not in shape:
        return
    prefix, next_line = byte_pattern(shape["prefix"]), byte_pattern(r"\r?\n[ \t]*([\w-]{1,400})")
    for found in budget.each(byte_pattern(rf"((?:{shape['prefix']})[\w-]*)\r?\n").finditer(data)):
        token, end = found[1], found.end(1)
        while (more := next_line.match(data, end)) and not prefix.match(more[1]) and len(token) < _LONGEST_TOKEN:
            if whole.match(token) and not (looks_random(more[1]) and whole.fullmatch(token + more[1])):
                break
            budget.spend(1)
            token, end = token + more[1], more.end()
        if end > found.end(1) and (joined := whole.fullmatch(token)) and looks_random(joined[2]):
            yield (found.start(), end), joined


def _aws_secret_keys(data: bytes, budget: Budget) -> Iterator[Match]:
    """A secret key has no prefix. Where it has no label either, as in the console's CSV, its key id gives it away."""
    for key_id in budget.each(byte_pattern(_AWS_KEY_ID).finditer(data), 10):
        start = max(0, key_id.start() - _AWS_REACH)
        for found in re.compile(_AWS_SECRET_KEY).finditer(data, start, key_id.end() + _AWS_REACH):
            key = found[0]
            if not (is_filler(key_id[0]) or is_filler(key) or key.islower() or key.isupper()) and looks_random(key):
                yield Match(found.span(), "credential", "AWS secret key", key)


def _web_tokens(data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(byte_pattern(_WEB_TOKEN).finditer(data), 3):
        if is_filler(found[2]) or byte_pattern(_PUBLIC_CLAIMS).search(from_base64(found[1])):
            continue
        if confirms("jwt.JwtTokenDetector", found[0]):
            yield Match(found.span(), "credential", "signed JSON Web Token", found[1] + found[2])


def _private_keys(data: bytes, budget: Budget) -> Iterator[Match]:
    """A header alone is how code and documentation speak of keys, so it takes a line of key material too."""
    end = 0
    for header in budget.each(byte_pattern(_KEY_HEADER).finditer(data), 2):
        if header.start() < end:
            continue
        lines: list[bytes] = []
        end, reach = header.end(), _BEFORE_FIRST_LINE
        while True:
            line = byte_pattern(_KEY_LINE).search(data, end, end + reach + 40)
            footer = byte_pattern(_KEY_FOOTER).search(data, end, line.start() if line else end + reach + 80)
            if footer or not line:
                break
            line = byte_pattern(_KEY_LINE).match(data, line.start())
            budget.spend(1)
            lines.append(line[0])
            end, reach = line.end(), _BETWEEN_LINES
        body = b"".join(lines)
        is_elided = len(lines) == 1 and b"..." in data[end : end + 8]
        is_material = len(set(body)) >= 24 or (footer and len(set(body)) > 12 and looks_random(body))
        if is_material and not is_elided and not is_filler(body[:64]):
            last = footer or byte_pattern(_KEY_LAST_LINE).match(data, end)
            yield Match((header.start(), last.end() if last else end), "credential", "private key", body)


def _url_passwords(data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(byte_pattern(_URL_PASSWORD).finditer(data), 2):
        user, password, host = found.groups()
        is_port = byte_pattern(r"[0-9]{2,5}[,;|&')>\]#]").match(password)
        if not is_port and not is_stand_in_password(password, user, host):
            yield Match(found.span(2), "credential", "password in a URL", password)


def _query_passwords(data: bytes, budget: Budget) -> Iterator[Match]:
    """As database drivers take them. Code builds such URLs from variables, so only a generated password counts."""
    for found in budget.each(byte_pattern(_QUERY_PASSWORD).finditer(data), 4):
        password = found[0].partition(b"=")[2]
        _, scheme_end, address = data[max(0, found.start() - _LONGEST_TOKEN) : found.start()].rpartition(b"://")
        if not scheme_end or len(address.split()) != 1 or len(password) > _LONGEST_TOKEN:
            continue
        budget.spend(10)
        if looks_random(password) and not is_stand_in_password(password, b"", address.partition(b"/")[0]):
            yield Match((found.end() - len(password), found.end()), "credential", "password in a URL", password)


def _basic_logins(data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(byte_pattern(_BASIC_LOGIN).finditer(data), 2):
        login = byte_pattern("([!-9;-~]*):([!-~]+)").fullmatch(from_base64(found[1]))
        if login and not is_stand_in_password(login[2], login[1], b""):
            yield Match(found.span(1), "credential", "password in a Basic header", login[2], ("base64",))
