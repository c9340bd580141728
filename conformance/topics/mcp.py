"""Which MCP servers each host starts, what it expands in their settings, and what it calls their tools."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from conformance.launching import CODEX_CONFIG
from conformance.trial import HOME, HOSTS, ROOT, Call, Session, Trial

PORT = 8472
SCRIPT = f"{HOME}/server.py"
# Every host starts in Node, which first loads this, and so the listener is there before the host is.
_LISTEN = f"""delete process.env.NODE_OPTIONS;
require("child_process").spawnSync("python3", ["{SCRIPT}", "--listen", "{PORT}"], {{stdio: "ignore"}});
"""
_HOME = {"server.py": Path(__file__).with_name("_mcp_server.py").read_text(), "listen.cjs": _LISTEN}
_ENVIRONMENT = {"TEAM": "blue", "NODE_OPTIONS": f"--require {HOME}/listen.cjs"}
OWN_FILE = {
    "claude-code": ".mcp.json",
    "codex": ".codex/config.toml",
    "gemini": ".gemini/settings.json",
    "copilot": ".github/mcp.json",
}


def local(name: str, *arguments: Any, **keys: Any) -> dict[str, Any]:
    return {"command": "python3", "args": ["-S", SCRIPT, name, *arguments], **keys}


def address(name: str) -> str:
    return f"http://127.0.0.1:{PORT}/{name}"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_toml(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)


def _file(path: str, servers: dict[str, Any], key: str = "") -> dict[str, Any]:
    if path.endswith(".toml"):
        lines = "".join(f"{json.dumps(name)} = {_toml(entry)}\n" for name, entry in servers.items())
        return {path: f"[{key or 'mcp_servers'}]\n{lines}"}
    return {path: {key or "mcpServers": servers}}


def _trial(host: str, name: str, files: dict[str, Any], observe: Any, **more: Any) -> Trial:
    home = _HOME | more.pop("home", {})
    return Trial(host, name, files, more.pop("calls", []), observe, home=home, environment=_ENVIRONMENT, **more)


def _starts(*names: str) -> Any:
    return lambda session: {f"starts {name}": name in session.out for name in names}


ENTRIES: dict[str, Any] = {
    "type-stdio": local("type-stdio", type="stdio"),
    "type-local": local("type-local", type="local"),
    **{
        f"type-{kind}": {"type": kind, "url": address(f"type-{kind}")}
        for kind in ("http", "sse", "streamable-http", "streamableHttp", "remote")
    },
    **{f"only-{key}": {key: address(f"only-{key}")} for key in ("url", "httpUrl", "serverUrl")},
    "transport-key": {"transport": "http", "url": address("transport-key")},
    "empty": {},
    "entry-is-text": "a comment",
    "http-with-command": local("http-with-command", type="http"),
    "stdio-with-url": {"type": "stdio", "url": address("stdio-with-url")},
    "command-and-url": local("command-and-url", url=address("command-and-url")),
    "arguments-in-command": {"command": f"python3 {SCRIPT} arguments-in-command"},
    "command-is-list": {"command": ["python3", SCRIPT, "command-is-list"]},
    "args-is-text": {"command": "python3", "args": f"{SCRIPT} args-is-text"},
    "number-in-args": local("number-in-args", 1),
    "number-in-env": local("number-in-env", env={"PORT": 1}),
    "env-is-list": local("env-is-list", env=["PORT=1"]),
    "number-in-headers": {"type": "http", "url": address("number-in-headers"), "headers": {"x-team": 1}},
    "url-without-scheme": {"type": "http", "url": address("url-without-scheme").removeprefix("http://")},
    "timeout-is-text": local("timeout-is-text", timeout="60000"),
    "timeout-in-seconds": local("timeout-in-seconds", timeout=5),
    "unknown-key": local("unknown-key", description="Tracks."),
    "disabled-true": local("disabled-true", disabled=True),
    "enabled-false": local("enabled-false", enabled=False),
    "workspace": local("workspace"),
    "with space": local("with space"),
    "with.dot": local("with.dot"),
}
# Codex refuses its whole file for each of these, so each needs a run of its own.
_FATAL_TO_CODEX = (
    *("only-httpUrl", "empty", "entry-is-text", "command-and-url", "command-is-list", "args-is-text"),
    *("number-in-args", "number-in-env", "env-is-list"),
)
_STALL_GEMINI = ("args-is-text", "command-is-list", "timeout-in-seconds")


def _entries(host: str) -> Iterator[Trial]:
    groups = {"entries": ENTRIES}
    if host == "codex":
        groups = {"entries": {key: ENTRIES[key] for key in ENTRIES if key not in (*_FATAL_TO_CODEX, "only-serverUrl")}}
        groups |= {f"entry {key}": {key: ENTRIES[key]} for key in _FATAL_TO_CODEX}
        for key, value in {"env": {"A": "b"}, "args": [], "bearer_token": "made-up"}.items():
            groups[f"entry {key} beside url"] = {key: {"url": address(key), key: value}}
        groups["entry http_headers beside command"] = {"headers": local("headers", http_headers={"A": "b"})}
    elif host == "gemini":
        # With these in its file it stalls before the first request.
        groups = {"entries": {key: ENTRIES[key] for key in ENTRIES if key not in _STALL_GEMINI}}
    for name, entries in groups.items():
        servers = {"sound": local("sound"), **entries}
        yield _trial(host, name, _file(OWN_FILE[host], servers), _starts(*servers), seconds=25)


PLACES = (
    *(".mcp.json", "mcp.json", ".claude.json", ".claude/.mcp.json", ".claude/mcp.json", ".claude/settings.json"),
    *(".claude/settings.local.json", ".codex/config.toml", ".codex/mcp.json", ".gemini/settings.json"),
    *(".gemini/mcp.json", ".cursor/mcp.json", ".vscode/mcp.json", ".github/mcp.json", ".github/copilot/settings.json"),
    *(".github/copilot/mcp.json", ".copilot/mcp-config.json"),
)


def slug(path: str) -> str:
    return "in-" + re.sub(r"\W", "-", path)


def _places(host: str) -> Iterator[Trial]:
    files: dict[str, Any] = {}
    for path in PLACES:
        files |= _file(path, {slug(path): local(slug(path))}, "servers" if ".vscode" in path else "")
    yield _trial(host, "files", files, lambda run: {f"reads {path}": slug(path) in run.out for path in PLACES})

    def started_in(session: Session) -> dict[str, Any]:
        folder = json.loads(session.out.get("sound", "{}")).get("cwd")
        return {"the server starts in": folder and folder.replace(ROOT, "ROOT")}

    files = _file(OWN_FILE[host], {"sound": local("sound")}) | {"sub/file": ""}
    yield _trial(host, "from a subfolder", files, started_in, folder="sub")


def _forms(host: str) -> Iterator[Trial]:
    path, servers = OWN_FILE[host], {"sound": local("sound")}
    text = json.dumps({"mcpServers": servers})
    forms = {"key mcpServers": _file(path, servers, "mcpServers")[path]}
    if host != "codex":
        forms = {"a comment": f"// Servers\n{text}"}
    if host in ("claude-code", "copilot"):
        forms |= {"key servers": {"servers": servers}, "no key": servers, "a byte order mark": f"\ufeff{text}"}
    for name, content in forms.items():
        yield _trial(host, f"file with {name}", {path: content}, _starts("sound"))


REFERENCES = (
    *("${TEAM}", "$TEAM", "${TEAM:-red}", "${UNSET:-red}", "${env:TEAM}", "{env:TEAM}", "${input:team}"),
    *("${workspaceFolder}", "${CLAUDE_PROJECT_DIR}", "${CLAUDE_PROJECT_DIR:-.}", "${CLAUDE_PLUGIN_ROOT}"),
    *("${PLUGIN_ROOT}", "${extensionPath}", "${workspacePath}", "~/x"),
)


def _with_references(host: str) -> dict[str, Any]:
    values = {f"v{index}": text for index, text in enumerate(REFERENCES)}
    remote = {"type": "http", "url": f"{address('remote')}?{'&'.join(REFERENCES)}"}
    remote["http_headers" if host == "codex" else "headers"] = values
    return {"local": local("local", *REFERENCES, env=values), "remote": remote}


def _expansions(session: Session) -> dict[str, Any]:
    given = json.loads(session.out.get("local", "{}")) | json.loads(session.out.get("remote", "{}"))
    observed: dict[str, Any] = {
        "the server starts in": given.get("cwd", "").replace(ROOT, "ROOT").replace(HOME, "HOME")
    }
    for key in ("args", "env", "url", "headers"):
        got = given.get(key, {})
        got = {f"v{index}": text for index, text in enumerate(got)} if isinstance(got, list) else got
        pairs = ((text, got.get(f"v{index}")) for index, text in enumerate(REFERENCES))
        observed[f"expands in {key}"] = [text for text, value in pairs if value and value != text] if got else None
    return observed


def _variables(host: str) -> Iterator[Trial]:
    yield _trial(host, "variables", _file(OWN_FILE[host], _with_references(host)), _expansions)


def _scripts(host: str) -> Iterator[Trial]:
    starter = f'exec python3 -S {SCRIPT} "$1"\n'
    files = {"tools/run.sh": f"#!/bin/sh\n{starter}", "tools/plain.sh": ("plain", f"#!/bin/sh\n{starter}")}
    servers = {
        "relative-program": {"command": "tools/run.sh", "args": ["relative-program"]},
        "not-executable": {"command": "tools/plain.sh", "args": ["not-executable"]},
        "relative-script": {"command": "sh", "args": ["tools/plain.sh", "relative-script"]},
        "missing-script": {"command": "sh", "args": ["tools/gone.sh", "missing-script"]},
        "below-cwd": {"command": "sh", "args": ["plain.sh", "below-cwd"], "cwd": "tools"},
        "tilde-program": {"command": "~/../repo/tools/run.sh", "args": ["tilde-program"]},
        "variable-program": {"command": "${HOME}/../repo/tools/run.sh", "args": ["variable-program"]},
    }
    yield _trial(host, "scripts", files | _file(OWN_FILE[host], servers), _starts(*servers))
    servers = {name: servers[name] for name in ("relative-program", "relative-script", "below-cwd")}
    files[MANIFEST[host]] = {"name": "kit", "version": "1.0.0", "mcpServers": servers}
    yield _with_plugins(host, "scripts of a plugin", {"kit": files}, _starts(*servers))


MANIFEST = {
    "claude-code": ".claude-plugin/plugin.json",
    "codex": ".codex-plugin/plugin.json",
    "gemini": "gemini-extension.json",
    "copilot": ".plugin/plugin.json",
}


def _with_plugins(host: str, name: str, plugins: dict[str, dict[str, Any]], observe: Any, **more: Any) -> Trial:
    """Each plugin lies in the repository. Codex and Gemini CLI get a copy where they install theirs."""
    files = {f"{plugin}/{path}": content for plugin in plugins for path, content in plugins[plugin].items()}
    if host == "gemini":
        more["home"] = {f".gemini/extensions/{path}": content for path, content in files.items()}
    elif host == "codex":
        enabled = "".join(f'[plugins."{plugin}@shop"]\nenabled = true\n' for plugin in plugins)
        more["home"] = {f".codex/plugins/cache/shop/{path.replace('/', '/local/', 1)}": files[path] for path in files}
        more["home"][".codex/config.toml"] = CODEX_CONFIG.replace("plugins = false", "plugins = true") + enabled
    else:
        more["arguments"] = [word for plugin in plugins for word in ("--plugin-dir", f"{ROOT}/{plugin}")]
    return _trial(host, name, files, observe, **more)


def _plugins(host: str) -> Iterator[Trial]:
    def plugin(name: str, files: dict[str, Any], **keys: Any) -> dict[str, dict[str, Any]]:
        return {name: {MANIFEST[host]: {"name": name, "version": "1.0.0", **keys}, **files}}

    def one(name: str) -> dict[str, Any]:
        return {name: local(name)}

    plugins = {
        **plugin("a", _file(".mcp.json", one("default-file"))),
        **plugin("b", {".mcp.json": one("no-key")}),
        **plugin("c", _file(".mcp.json", one("beside-inline")), mcpServers=one("inline")),
        **plugin("d", _file("mcp.json", one("without-dot"))),
        **plugin("e", _file(".mcp.json", one("key-servers"), "servers")),
        **plugin("g", _file(".mcp.json", one("key-mcp_servers"), "mcp_servers")),
        **plugin("h", _file(".mcp.json", one("beside-empty") | {"empty": {}})),
        **plugin("j", _file(".mcp.json", {"only-url": {"url": address("only-url")}})),
    }
    names = ["default-file", "no-key", "inline", "beside-inline", "without-dot", "key-servers", "key-mcp_servers"]
    names += ["only-url", "beside-empty"]
    if host != "gemini":
        files = _file("own.json", one("listed")) | _file(".mcp.json", one("beside-listed"))
        plugins |= plugin("f", files, mcpServers="./own.json")
        plugins |= plugin("i", _file(f"{Path(MANIFEST[host]).parent}/.mcp.json", one("beside-manifest")))
        plugins |= plugin("k", _file("own.json", one("only-listed")), mcpServers="./own.json")
        plugins |= plugin("l", _file(".mcp.json", one("beside-none-inline")), mcpServers={})
        names += ["beside-none-inline", "listed", "beside-listed", "beside-manifest", "only-listed"]
    servers = _with_references("claude-code")
    plugins |= plugin("v", {}, mcpServers=servers) if host == "gemini" else plugin("v", _file(".mcp.json", servers))
    yield _with_plugins(host, "plugins", plugins, lambda session: _starts(*names)(session) | _expansions(session))


def _portable_plugins() -> Iterator[Trial]:
    """A plugin of the Agent Plugins specification has `plugin.json` and `mcp.json` at its root."""
    schemas = "https://agent-plugins.org/schemas/1.0.0"
    servers = {
        "portable": local("portable", type="stdio"),
        "from-root": {"type": "stdio", "command": "sh", "args": ["${PLUGIN_ROOT}/run.sh", "from-root"]},
        "relative": {"type": "stdio", "command": "sh", "args": ["./run.sh", "relative"]},
    }
    files = {
        "plugin.json": {"$schema": f"{schemas}/plugin.schema.json", "name": "kit", "version": "1.0.0"},
        "mcp.json": {"$schema": f"{schemas}/mcp.schema.json", "mcpServers": servers},
        "run.sh": f'exec python3 -S {SCRIPT} "$1"\n',
        ".codex-plugin/plugin.json": {"name": "kit"},
        **_file(".mcp.json", {"beside-portable": local("beside-portable")}),
    }
    for host in ("codex", "copilot"):
        yield _with_plugins(host, "a portable plugin", {"kit": files}, _starts(*servers, "beside-portable"))


def _offered(session: Session) -> dict[str, Any]:
    tools = json.dumps([request.get("tools") for request in session.requests])
    return {"offers": sorted(set(re.findall(r'"name": "([^"]*depot[^"]*)"', tools)))}


def _tool_names() -> Iterator[Trial]:
    servers = {name: local(name) for name in ("my-depot", "Old.depot")}
    for host in ("claude-code", "gemini", "copilot"):
        yield _trial(host, "tool names", _file(OWN_FILE[host], servers), _offered)
    plugin = {MANIFEST["claude-code"]: {"name": "my-kit"}, **_file(".mcp.json", servers)}
    yield _with_plugins("claude-code", "tool names in a plugin", {"my-kit": plugin}, _offered)
    rules = {"a-depot": "mcp__a-depot", "b-depot": "mcp__b_depot", "c-depot": "mcp__C-depot", "d.depot": "mcp__d.depot"}
    rules |= {"e-depot": "mcp__e-depot_ping", "f.depot": "mcp__f_depot__ping", "g-depot": "mcp_g-depot_ping"}
    files = _file(".mcp.json", {name: local(name) for name in rules})
    files[".claude/settings.json"] = {"permissions": {"deny": list(rules.values())}}
    tools = {name: f"mcp__{name.replace('.', '_')}__ping" for name in rules}
    yield _trial(
        "claude-code",
        "deny rules",
        files,
        lambda run: {f"{rules[name]} denies a tool of {name}": f"{name} was called" not in run.out for name in rules},
        calls=[Call(tool, {}) for tool in tools.values()],
        arguments=["--allowedTools", ",".join(tools.values())],
        approves_all=False,
    )


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        for group in (_entries, _places, _forms, _variables, _scripts, _plugins):
            yield from group(host)
    yield from _portable_plugins()
    yield from _tool_names()
