"""Private context: personal paths, environment dumps and raw transcripts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any

from wb_lint.readers.bundled import bundled_yaml
from wb_lint.secrets.budget import Budget
from wb_lint.secrets.matches import Detector, Match, byte_pattern, starts_word

_NAME = rb"(?:\w|[\xc3-\xdf][\x80-\xbf]|[\xe3-\xef][\x80-\xbf]{2})(?:[\w.-]|[\xc3-\xdf\xe3-\xef][\x80-\xbf]++){0,40}+"
_NAME_END = rb"(?![%${<*\[(@])"
# Windows names a home folder after the person: "Ines van Dijk".
_CAPITAL_WORD = rb"[A-Z\xc3-\xdf][\w.\x80-\xff-]{0,30}+"
_FULL_NAME = _CAPITAL_WORD + rb"(?: [\w\x80-\xff]{1,20}+){0,2} " + _CAPITAL_WORD + rb"""(?=[\\/"'\r\n]|\Z)"""
_ACCOUNT = b"(" + _FULL_NAME + b"|" + _NAME + b")" + _NAME_END
# Each has a hint and a pattern. The patterns start with fixed text, which makes `re` much faster.
_HOME_FOLDERS = {
    "Linux": ("/home/", rb"/home/(" + _NAME + b")" + _NAME_END),
    "macOS": ("/Users/", rb"/Users/" + _ACCOUNT),
    "Windows": (r"\\[Uu]sers\\", rb"sers(?<=\\[Uu]sers)\\{1,4}" + _ACCOUNT),
    "WSL": (r"\\home\\", rb"\\home\\{1,4}(" + _NAME + b")" + _NAME_END),
    "Claude Code project": ("projects[/\\\\]+[A-Z]?-+(?:Users|home)-", rb"projects[/\\]+[A-Z]?-+(?:Users|home)-(\w+)-"),
}
_DRIVE = rb"(?:\b[A-Za-z]:|/mnt/[a-z]|/cygdrive/[a-z]|(?<![\w.])/[a-z])\Z"
_MOUNT = rb"(?:file://(?:localhost)?|(?<![\w.])(?:/var|/usr|/export|/System/Volumes/Data|-[ILv])|:-)\Z"
_SETS_VALUE = rb"""(?:[=:]|\bcd) ?["']?\Z"""
_ASSIGNMENT = (
    rb"""\b([A-Za-z_]\w{0,60}+)(?:\\?["'`])?+(?: ?[=:] ?| \| |  +|\t|,?\s{1,20}+\\?"?value\\?"?[=:] ?)"""
    rb"""(?:\\?["'`] ?)?+(?=([^\s$%].?))"""
)
_DUMP_REACH = 4096
_SYSTEM_ALONE, _SYSTEM_AMONG_MANY, _MANY = 6, 4, 10


def _data() -> Any:
    return bundled_yaml(__file__, "private_context.yaml")


def detectors() -> list[Detector]:
    return [
        *(Detector(hint, partial(_personal_paths, system)) for system, (hint, _) in _HOME_FOLDERS.items()),
        Detector(_data()["environment"]["hint"], _environment_dumps),
        *(
            Detector(next(iter(marks)), partial(_transcripts, kind, marks))
            for kind, marks in _data()["transcripts"].items()
        ),
    ]


@cache
def _impersonal_accounts() -> frozenset[str]:
    accounts = _data()["accounts"]
    return frozenset(name for group in ("machines", "stand_ins", "not_accounts") for name in accounts[group].split())


@lru_cache(maxsize=4096)
def _is_personal(account: bytes) -> bool:
    name = account.decode(errors="replace").lower().replace(" ", ".").rstrip(".-_")
    if name in _impersonal_accounts() or name.rstrip("0123456789-_") in _impersonal_accounts():
        return False
    return not byte_pattern(_data()["accounts"]["stand_in_pattern"]).search(name.encode())


def _personal_paths(system: str, data: bytes, budget: Budget) -> Iterator[Match]:
    pattern = re.compile(_HOME_FOLDERS[system][1])
    # A CI log names its runner on every line, so the names are judged before any place is looked at.
    if not any(map(_is_personal, set(pattern.findall(data)))):
        return
    for found in budget.each(each for each in pattern.finditer(data) if _is_personal(each[1])):
        if kind := _home_kind(system, data, found):
            name = found[1].rstrip(b".")
            yield Match((found.start(1), found.start(1) + len(name)), "personal-path", kind, name.lower())


def _home_kind(system: str, data: bytes, found: re.Match[bytes]) -> str | None:
    """None where the folder is not at the top of a disk, as in a URL or a relative path."""
    start = found.start()
    if system == "WSL":
        return (
            system if re.search(rb"\\wsl(?:\$|\.localhost)\\+[\w.-]+\\*\Z", data[max(0, start - 60) : start]) else None
        )
    before = data[max(0, start - 24) : start]
    if system == "Windows":
        return system if re.search(rb"(?:[A-Za-z]:|%|\$)\\+[Uu]\Z", before) else None
    if system == "Claude Code project":
        return system
    if system == "macOS" and re.search(_DRIVE, before):
        return "Windows"
    is_top = starts_word(data, start) and not re.search(rb"(?:[._~@})*/-]|\w[\]%]|<[\w-]+>/?<[\w-]+>)\Z", before)
    is_route = re.search(rb"""(?:GET|POST|PUT|PATCH|DELETE) \Z|(?:href|to|route)[=:] ?["']\Z""", before)
    # A site's page, such as /home/self-hosting: joined words with nothing below them, and no setting's value.
    is_page = b"-" in found[1] and not data.startswith(b"/", found.end()) and not re.search(_SETS_VALUE, before)
    return system if (is_top and not is_route and not is_page) or re.search(_MOUNT, before) else None


@cache
def _system_variables() -> frozenset[bytes]:
    return frozenset(_data()["environment"]["system_variables"].encode().split())


def _environment_dumps(data: bytes, budget: Budget) -> Iterator[Match]:
    """Several variables that a shell or the system sets, close together and with their values."""
    position = 0
    # The word's edge is no part of the hint, where it would slow the pass over every file.
    while hint := byte_pattern(rf"(?:\b|\\[nr]){_data()['environment']['hint']}").search(data, position):
        start, position = max(0, hint.start() - _DUMP_REACH), hint.start() + _DUMP_REACH
        budget.spend(20)
        nearby = re.sub(rb"\\[nrt](?=[A-Z_]{2})", b" \n", data[start : position + _DUMP_REACH])
        if sum(name in nearby for name in _system_variables()) < _SYSTEM_AMONG_MANY:
            continue
        budget.spend(100)
        assigned = dict(re.findall(_ASSIGNMENT, nearby))
        values = [assigned[name] for name in assigned.keys() & _system_variables()]
        needed = _SYSTEM_AMONG_MANY if sum(map(bytes.isupper, assigned)) >= _MANY else _SYSTEM_ALONE
        # A table that explains the variables has no paths for values.
        if (
            len(values) >= needed
            and sum(value.startswith((b"/", b"\\/")) or value[1:] == b":" for value in values) >= 2
        ):
            yield Match(hint.span(), "environment-dump", "environment dump", b"")
            return


def _transcripts(kind: str, marks: dict[str, int], data: bytes, budget: Budget) -> Iterator[Match]:
    spans = []
    for pattern, count in reversed(marks.items()):  # The first mark is the hint, so try it last.
        found = list(budget.each(islice(byte_pattern(pattern).finditer(data), count)))
        if len(found) < count:
            return
        spans.append(found[0].span())
    start, end = min(spans)
    yield Match((start + (data[start] in b"\r\n"), end), "transcript", kind, b"")
