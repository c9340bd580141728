"""Gemini CLI's policies, and the lists of tools in its settings."""

from collections.abc import Iterator
from typing import Any

from conformance.topics._claude_permissions import COMMANDS, LINES
from conformance.topics._pairs import MCP_SERVER, Outcomes, Pair, call_of, composed, crossed, files_for, rules_of
from conformance.trial import Trial

HOST, SETTINGS, FOLDER = "gemini", ".gemini/settings.json", ".gemini/policies"
_SHELL = 'toolName = "run_shell_command"; '
COMMAND_RULES = [
    _SHELL + each
    for each in (
        *('commandPrefix = "@ push"', 'commandPrefix = ["@ pull", "@ pushed"]', 'commandPrefix = "@ "'),
        *('commandPrefix = "@ *"', 'commandRegex = "@ (push|pull)"', 'commandRegex = "^@"', 'commandRegex = "@ push$"'),
        *('commandRegex = "@ .*--force"', 'argsPattern = "@ push"', 'commandRegex = "@ (?!pull)"'),
    )
]
OTHERS = crossed(
    "go",
    ['toolName = "write_file"; argsPattern = "@"', 'toolName = ["read_file", "replace"]; argsPattern = "@\\\\.txt"'],
    ["write new-@.txt", "read @.txt", "edit @.txt"],
) + crossed(
    "srv",
    [
        'toolName = "*"; mcpName = "@"',
        'toolName = "ping"; mcpName = "@"',
        'toolName = "mcp_@_*"',
        'toolName = "mcp_@_get_*"',
    ],
    ["mcp @/ping", "mcp @/get_one"],
)


def _policy(rules: list[str], decision: str = "deny", priority: int = 500) -> str:
    tables = (f'[[rule]]; {rule}; decision = "{decision}"; priority = {priority}; ' for rule in rules)
    return "".join(tables).replace("; ", "\n")


def _trial(name: str, pairs: list[Pair], policies: dict[str, str], **settings: Any) -> Trial:
    servers = sorted({pair.target.split("/")[0] for pair in pairs if pair.kind == "mcp"})
    files: dict[str, Any] = {**files_for(pairs), **{f"{FOLDER}/{name}": text for name, text in policies.items()}}
    if servers:
        files["server.py"] = MCP_SERVER
        settings["mcpServers"] = {name: {"command": "python3", "args": ["server.py"]} for name in servers}
    files[SETTINGS] = {"policyPaths": [FOLDER], **settings}
    return Trial(HOST, name, files, [call_of(HOST, pair) for pair in pairs], Outcomes(pairs), seconds=180)


def _files() -> Trial:
    """Each file has a sound rule for a command of its own, beside one thing more."""
    other = _SHELL + 'commandPrefix = "other"'
    neighbours = {
        "sound.toml": "",
        "no-priority.toml": _policy([other]).replace("priority = 500", ""),
        "high-priority.toml": _policy([other], priority=1000),
        "decision-ask.toml": _policy([other], "ask"),
        "no-tool.toml": _policy(['mcpName = "other"']),
        "unknown-mode.toml": _policy([other + '; modes = ["auto_edit"]']),
        "unknown-key.toml": _policy([other + '; reason = "a"']),
        "bad-regex.toml": _policy([_SHELL + 'commandRegex = "("']),
        "bad-syntax.toml": "[[rule",
        "sub/below.toml": "",
        "outranked.toml": _policy([_SHELL + 'commandPrefix = "file-outranked"'], "allow", 600),
        "outranking.toml": _policy([_SHELL + 'commandPrefix = "file-outranking"'], "allow", 400),
    }
    programs = {name: f"file-{name.removesuffix('.toml').replace('/', '-')}" for name in neighbours}
    policies = {name: _policy([f'{_SHELL}commandPrefix = "{programs[name]}"']) + neighbours[name] for name in programs}
    policies["marked.toml"] = "\ufeff" + _policy([_SHELL + 'commandPrefix = "file-marked"'])
    policies["plural.toml"] = _policy([_SHELL + 'commandPrefix = "file-plural"']).replace("[rule]", "[rules]")
    programs |= {"marked.toml": "file-marked", "plural.toml": "file-plural"}
    pairs = [Pair(name, "shell", program) for name, program in programs.items()]
    pairs += [Pair("tools.exclude", "shell", "excluded a"), Pair("tools.exclude", "write", "a")]
    pairs += [Pair("tools.confirmationRequired", "edit", "b"), Pair("mcp.excluded", "mcp", "depot/ping")]
    tools = {"exclude": ["run_shell_command(excluded)", "write_file"], "confirmationRequired": ["replace"]}
    return _trial("files", pairs, policies, tools=tools, mcp={"excluded": ["depot"]})


def trials() -> Iterator[Trial]:
    pairs = crossed("gc", COMMAND_RULES, COMMANDS, 40) + crossed("gl", COMMAND_RULES[:1], LINES) + OTHERS
    yield _trial("deny", pairs, {"team.toml": _policy(rules_of(pairs))})
    pairs = crossed("gk", COMMAND_RULES[:1], COMMANDS[:4])
    yield _trial("ask_user", pairs, {"team.toml": _policy(rules_of(pairs), "ask_user")})
    pairs = crossed("gm", COMMAND_RULES[:1], composed(HOST, 90))
    yield _trial("deny: composed lines", pairs, {"team.toml": _policy(rules_of(pairs))})
    yield _files()
    pairs = [Pair("team.toml", "shell", "stand-in"), Pair("excludeTools", "write", "a")]
    policies = {"team.toml": _policy([_SHELL + 'commandPrefix = "stand-in"'])}
    yield _trial("no policyPaths", pairs, policies, policyPaths=[], excludeTools=["write_file"])
    yield _trial("a key with a dot", [Pair("tools.exclude", "write", "a")], {}, **{"tools.exclude": ["write_file"]})
    pairs = [Pair("tools.allowed", "shell", each) for each in ("stand-in a", "other")]
    yield _trial("tools.allowed", pairs, {}, tools={"allowed": ["run_shell_command(stand-in)"]})
    pairs = [Pair("tools.core", "shell", each) for each in ("stand-in a", "other")] + [Pair("tools.core", "write", "a")]
    yield _trial("tools.core", pairs, {}, tools={"core": ["run_shell_command(stand-in)"]})
