"""Which handlers a host loads from a file with a defect, under a switch, from a subfolder and from another host's file.

Each handler only shows that it ran. A sound one stands beside the defect, to tell a lost entry from a lost file.
"""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from conformance import calls, hooks
from conformance.hooks import BEFORE_TOOL, FILES, mark
from conformance.trial import HOSTS, Trial

SOUND = "a sound handler"
_BOM = "\ufeff"


def _defects(host: str) -> dict[str, Any]:
    """Entries by what is odd about them."""

    def entry(name: str, group: Mapping[str, Any] = {}, **keys: Any) -> tuple[str, Any]:
        return name, hooks.entry(host, mark(name), group, **keys)

    untyped, flat = {"command": mark("no type")}, {"type": "command", "command": mark("no group")}
    return dict(
        [
            entry("timeout as text", timeout="9000"),
            entry("fractional timeout", timeout=9000.5),
            entry("null timeout", timeout=None),
            entry("unknown type", type="script"),
            entry("unknown key", colour="red"),
            entry("unknown onFailure", onFailure="deny"),
            entry("async as text", **{"async": "no"}),
            entry("number in env", env={"LIMIT": 5}),
            entry("null matcher", {"matcher": None}),
            entry("list as matcher", {"matcher": ["Bash", "bash", "run_shell_command"]}),
            ("no type", untyped if host == "copilot" else {"hooks": [untyped]}),
            ("no group", flat),
        ]
    )


# These get a session each. The host's other defects share one, since a session of Gemini CLI or Copilot is slow.
_ALONE = {"gemini": ["list as matcher"], "copilot": []}


def _trial(host: str, name: str, files: Mapping[str, Any], *others: str, **options: Any) -> Trial:
    return Trial(host, name, files, [calls.shell(host, "true")], partial(hooks.which_ran, [SOUND, *others]), **options)


def _sound(host: str, *beside: Any) -> dict[str, Any]:
    return {BEFORE_TOOL[host]: [hooks.entry(host, mark(SOUND)), *beside]}


def _entries(host: str) -> Iterator[Trial]:
    defects = _defects(host)
    for name in _ALONE.get(host, list(defects)):
        yield _trial(host, name, hooks.registered(host, _sound(host, defects.pop(name))), name)
    if defects:
        yield _trial(host, "odd entries", hooks.registered(host, _sound(host, *defects.values())), *defects)
    if host == "claude-code":
        later = _defects(host)
        files = hooks.registered(host, _sound(host) | {"PostToolUse": list(later.values())})
        yield _trial(host, "odd entries after a tool", files, *later)


def _files(host: str) -> Iterator[Trial]:
    path, sound = FILES[host], _sound(host)
    text = json.dumps(hooks.registered(host, sound)[path])
    unknown = {"Dawn": [hooks.entry(host, mark("unknown event"))]}
    variants = {
        "byte order mark": _BOM + text,
        "comment": f"// Ours\n{text}",
        "trailing comma": text[:-1] + ",}",
        "hooks given twice": '{"hooks": {}, ' + text[1:],
        "event that is not a list": hooks.registered(host, sound | {hooks.STOP[host]: {"hooks": []}})[path],
        "unknown top-level key": hooks.registered(host, sound, colour="red")[path],
        "event outside hooks": hooks.registered(host, sound, **{BEFORE_TOOL[host]: sound[BEFORE_TOOL[host]]})[path],
    }
    yield from (_trial(host, name, {path: content}) for name, content in variants.items())
    broken = hooks.entry(host, mark("invalid matcher"), {"matcher": "Bash("})
    yield _trial(host, "invalid matcher", hooks.registered(host, _sound(host, broken)), "invalid matcher")
    yield _trial(host, "unknown event", hooks.registered(host, sound | unknown), "unknown event")
    yield _trial(host, "started in a subfolder", {path: text, "sub/a.txt": "a\n"}, folder="sub")


_OFF = {"disableAllHooks": True}
_SETTINGS = ".github/copilot/settings.json"


def _in_toml(keys: str = "") -> str:
    return f'[[hooks.PreToolUse]]\nhooks = [{{type = "command", command = "{mark(SOUND)}"{keys}}}]\n'


def _particular() -> Iterator[Trial]:
    claude, codex, gemini, copilot = (hooks.registered(host, _sound(host)) for host in HOSTS)
    yield _trial("claude-code", "disableAllHooks", hooks.registered("claude-code", _sound("claude-code"), **_OFF))
    yield _trial("claude-code", "disableAllHooks in the local file", claude | {".claude/settings.local.json": _OFF})
    for event in ("PermissionRequest", "PreSkillShellCommand"):
        odd_event = _sound("claude-code") | {event: [_defects("claude-code")["timeout as text"]]}
        yield _trial("claude-code", f"timeout as text on {event}", hooks.registered("claude-code", odd_event))
    void = {".claude/settings.local.json": _OFF | {"model": 7}}
    yield _trial("claude-code", "disableAllHooks in a void file", claude | void)
    unread = {
        "claude-code": ".claude/hooks",
        "codex": ".codex/hooks",
        "gemini": ".gemini/hooks",
        "copilot": ".github/hooks",
    }
    for host, stem in unread.items():
        places = [each for each in (f"{stem}.json", f"{stem}/hooks.json") if each != FILES[host]]
        files = {each: {"hooks": {BEFORE_TOOL[host]: [hooks.entry(host, mark(each))]}} for each in places}
        yield _trial(host, "files beside the usual one", hooks.registered(host, _sound(host)) | files, *places)
    config = ".codex/config.toml"
    yield _trial("codex", "TOML 1.1", {config: _in_toml(",\n  timeout = 5,\n")})
    yield _trial("codex", "TOML with a byte order mark", {config: _BOM + _in_toml()})
    yield _trial("codex", "TOML with timeout as text", {config: _in_toml(', timeout = "5"')})
    for key in ("hooks", "codex_hooks"):
        yield _trial("codex", f"features.{key} off", codex | {config: f"features.{key} = false\n"})
    twice = json.dumps(codex[FILES["codex"]]).replace('"PreToolUse"', '"Stop": [], "Stop": [], "PreToolUse"')
    yield _trial("codex", "event given twice", {FILES["codex"]: twice})
    yield _trial("codex", "version", hooks.registered("codex", _sound("codex"), version=1))
    odd = {
        "async and fail-closed": hooks.entry(
            "codex", mark("async and fail-closed"), onFailure="block", **{"async": True}
        ),
        "prompt handler": hooks.entry("codex", mark("prompt handler"), type="prompt", prompt="Judge"),
        "agent handler": hooks.entry("codex", mark("agent handler"), type="agent", prompt="Judge"),
    }
    yield _trial("codex", "skipped handlers", hooks.registered("codex", _sound("codex", *odd.values())), *odd)
    settings = gemini[FILES["gemini"]]
    yield _trial("gemini", "hooksConfig.enabled off", {FILES["gemini"]: settings | {"hooksConfig": {"enabled": False}}})
    listed = {"hooksConfig": {"disabled": [mark(SOUND)]}}
    yield _trial("gemini", "hooksConfig.disabled", {FILES["gemini"]: settings | listed})
    later = {"AfterTool": [hooks.entry("gemini", mark("another event"))]}
    files = hooks.registered("gemini", _sound("gemini", _defects("gemini")["list as matcher"]) | later)
    yield _trial("gemini", "list as matcher, and another event", files, "another event")
    yield _trial("copilot", "version 2", hooks.registered("copilot", _sound("copilot"), version=2))
    yield _trial("copilot", "disableAllHooks", hooks.registered("copilot", _sound("copilot"), **_OFF))
    yield _trial("copilot", "disableAllHooks in the settings", copilot | {_SETTINGS: _OFF})
    inline = json.dumps({"hooks": _sound("copilot")})
    yield _trial("copilot", "settings", {_SETTINGS: inline})
    yield _trial("copilot", "settings with a comment", {_SETTINGS: f"// Ours\n{inline}"})
    yield _trial("copilot", "settings with a byte order mark", {_SETTINGS: _BOM + inline})
    bad = {"hooks": _sound("copilot", _defects("copilot")["timeout as text"])}
    yield _trial("copilot", "settings with timeout as text", {_SETTINGS: bad}, "timeout as text")


def _odd_hooks() -> Iterator[Trial]:
    """The file also switches hooks off, so the handler in the local file runs only if this one is void."""
    local = {".claude/settings.local.json": {"hooks": _sound("claude-code")}}
    entry = hooks.entry("claude-code", "true")
    for name, settings in {
        "hooks as a list": {"hooks": [entry]},
        "hooks as a list of texts": {"hooks": ["./hooks.json"]},
        "hooks as a list that names Stop": {"hooks": [{"event": "Stop", "command": "true"}]},
        "hooks as a list that names PreToolUse": {"hooks": [{"event": "PreToolUse", "command": "true"}]},
        "hooks as an empty list": {"hooks": []},
        "hooks as text": {"hooks": "./hooks.json"},
        "hooks as null": {"hooks": None},
        "PreToolUse as text": {"hooks": {"PreToolUse": "true"}},
        "PreToolUse as null": {"hooks": {"PreToolUse": None}},
        "PreToolUse in lower case": {"hooks": {"preToolUse": [entry]}},
        "a comment among the events": {"hooks": {"_comment": "Ours"}},
        "a comment among the groups": {"hooks": {"PreToolUse": [{"_comment": "Ours"}]}},
        "a group with no handler": {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": []}]}},
        "an empty command": {"hooks": {"PreToolUse": [hooks.entry("claude-code", "")]}},
        "timeout 0": {"hooks": {"PreToolUse": [hooks.entry("claude-code", "true", timeout=0)]}},
        "Stop outside hooks": {"Stop": [entry]},
    }.items():
        yield _trial("claude-code", f"{name}, beside disableAllHooks", {FILES["claude-code"]: settings | _OFF, **local})


def _imports() -> Iterator[Trial]:
    """Copilot reads Claude Code's settings too."""

    def entry(name: str, group: Mapping[str, Any] = {}, **keys: Any) -> tuple[str, Any]:
        return name, hooks.entry("claude-code", mark(name), group, **keys)

    before = dict(
        [
            entry("matcher Bash", {"matcher": "Bash"}),
            entry("matcher Write", {"matcher": "Write"}),
            entry("matcher *", {"matcher": "*"}),
            entry("an if that does not hold", **{"if": "Bash(false *)"}),
        ]
    )
    before["args"] = hooks.entry("claude-code", "sh", args=["-c", mark("args")])
    events = [
        "SessionStart",
        "UserPromptSubmit",
        "PostToolUse",
        "Stop",
        "SessionEnd",
        "PostToolBatch",
        "PermissionRequest",
    ]
    others = {event: [entry(event)[1]] for event in events}
    # The bare `sh` fails, and so blocks the call: it gets a session of its own.
    bare = _sound("claude-code", before.pop("args"))
    yield _trial("copilot", "imports args", hooks.registered("claude-code", bare), "args")
    files = hooks.registered("claude-code", _sound("claude-code", *before.values()) | others)
    yield _trial("copilot", "imports", files, *before, *events)
    for event, matcher in (("PreToolUse", ""), ("Stop", ""), ("Stop", "*")):
        sound, (name, odd) = _sound("claude-code"), entry(f'matcher "{matcher}" on {event}', {"matcher": matcher})
        files = hooks.registered("claude-code", sound | {event: [*sound.get(event, ()), odd]})
        yield _trial("copilot", f"imports {name}", files, name)
    for kind in ("prompt", "agent"):
        judged = _sound("claude-code") | {"Stop": [{"hooks": [{"type": kind, "prompt": "Judge"}]}]}
        yield _trial("copilot", f"imports a handler of type {kind}", hooks.registered("claude-code", judged))
    text = json.dumps({"hooks": _sound("claude-code")})
    yield _trial("copilot", "imports a byte order mark", {FILES["claude-code"]: _BOM + text})
    yield _trial("copilot", "imports a void file", hooks.registered("claude-code", _sound("claude-code"), model=7))
    yield _trial("copilot", "imports disableAllHooks", hooks.registered("claude-code", _sound("claude-code"), **_OFF))


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        yield from _entries(host)
        yield from _files(host)
    yield from _particular()
    yield from _odd_hooks()
    yield from _imports()
