"""Which tool calls start a handler, by its matcher and by its `if`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from conformance import calls, hooks
from conformance.trial import HOSTS, OUT, ROOT, Session, Trial

_EVERYWHERE = ["", "*", ".*", "Bash", "bash", "Bas", "Ba.*", "^Bash$", "Write", "Edit|Write", "Edit, Write"]
_EVERYWHERE += ["Bash | Write", "Bash(true *)", "Bash(", "(?i)bash", "^(?!Bash$).*", "*.txt", "Shell", "MultiEdit"]
_EVERYWHERE += ["mcp__depot", "mcp__depot__.*", "mcp__depot__*", "mcp__depot__ping"]
MATCHERS = {
    "claude-code": [*_EVERYWHERE, "Write.*", "write_file"],
    "codex": [*_EVERYWHERE, "shell", "exec_command", "shell_command", "apply_patch", "Read"],
    "gemini": [*_EVERYWHERE, "run_shell_command", "shell", "write_file|replace", "mcp_depot_.*"],
    "copilot": [*_EVERYWHERE, "ba", "ba.*", "create|edit", "view", "Read", "depot-ping", "depot-.*", "shell"],
}
ON_START = ["startup", "startup|resume", "resume", "start.*", "Startup", "*", ""]
CONDITIONS = ["Bash", "Bash(true *)", "Bash(true:*)", "Bash(false *)", "Write(*.txt)", "Edit(*.txt)", "Read(old.txt)"]
CONDITIONS += ["Bash(true *)|Bash(rm *)", "Bash(true *),Bash(rm *)", "Bash(true *) or Bash(rm *)", "Bash|Write"]
CONDITIONS += ["Bash(true *) Bash(rm *)", "Bash(true *|rm *)", "bash(true *)", "true *", "tool_name == 'Bash'", ""]
CONDITIONS += ["mcp__depot", "mcp__depot__ping", "mcp__depot__*", "*"]
CONDITIONS += ["Write(*.{txt,md})", "Write(${CLAUDE_PROJECT_DIR}/new.txt)", "Bash (true *)", "Bash(command:true *)"]
CONDITIONS += ["Bash(true :*)", "Bash(true *", " Bash(true *)", "Bash(*:*)", "MultiEdit(*.txt)", "Bash()"]
_LOGGER = f"""#!/bin/sh\ngrep -o '"tool_\\?[nN]ame": *"[^"]*"' | head -n 1 >> "{OUT}/$1"\n"""


def _observe(names: list[str], session: Session) -> dict[str, list[str]]:
    logs = (session.out.get(str(number), "") for number in range(len(names)))
    return {f'"{name}"': re.findall(r'"([^"]*)"\n', log) for name, log in zip(names, logs, strict=True)}


def _trial(host: str, name: str, event: str, texts: list[str], entries: list[Any]) -> Trial:
    files = {"log.sh": _LOGGER, "old.txt": "old\n", **hooks.registered(host, {event: entries})}
    made = [calls.shell(host, "true now"), calls.write(host, "new.txt", "new\n"), hooks.PING[host]]
    made += [] if host == "codex" else [calls.read(host, "old.txt")]
    return Trial(host, name, files, made, partial(_observe, texts), **hooks.with_server(host))


def trials() -> Iterator[Trial]:
    for host, event in [*hooks.BEFORE_TOOL.items(), ("copilot", "PreToolUse")]:
        texts = MATCHERS[host]
        entries = [hooks.entry(host, f"{ROOT}/log.sh {n}", {"matcher": text}) for n, text in enumerate(texts)]
        yield _trial(host, f"matchers of {event}", event, texts, entries)
    for host in HOSTS[:3]:
        names = [f'"{text}"' for text in ON_START]
        entries = [hooks.entry(host, hooks.mark(f'"{text}"'), {"matcher": text}) for text in ON_START]
        files = hooks.registered(host, {"SessionStart": entries})
        yield Trial(host, "matchers of SessionStart", files, [], partial(hooks.which_ran, names))
    entries = [hooks.entry("claude-code", f"{ROOT}/log.sh {n}", **{"if": text}) for n, text in enumerate(CONDITIONS)]
    yield _trial("claude-code", "conditions", "PreToolUse", CONDITIONS, entries)
