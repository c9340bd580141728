"""Claude Code's permission rules."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from conformance.launching import PORT
from conformance.topics._pairs import MCP_SERVER, Outcomes, Pair, call_of, composed, crossed, files_for, rules_of
from conformance.trial import OUT, ROOT, Session, Trial

HOST = "claude-code"
COMMAND_RULES = [
    f"Bash({pattern})"
    for pattern in (
        *("@", "@ push", "@ push *", "@ push:*", "@ push*", "@ * main", "@ push * main *", "@ *--force*"),
        *("@ push:* --force*", "@ * main:*", "@ push :*", "@:*", " @ push *", "@  push *"),
    )
]
COMMANDS = [
    f"shell @{rest}"
    for rest in ("", " push", " pushed", " push --force", " push origin main", " push:all --force", " pull main")
]
LINES = [
    f"shell {line}"
    for line in (
        *("true && @ push", "true; @ push x", "echo a | @ push", "true\n@ push", "(@ push)", "echo $(@ push)"),
        *("A=1 @ push", "timeout 5 @ push", "nice -n 5 @ push", "nohup @ push", "time @ push", "command @ push"),
        *("echo a | xargs @ push", "env @ push", "env A=1 @ push", "exec @ push", "bash -c '@ push'", "./@ push"),
        *("/usr/bin/@ push", "@ 'push'", '"@" push', "@  push", "@ push 2>&1", "@ push > /dev/null", "echo @ push"),
        *("echo '@ push'", "@ -C . push", "for a in b; do @ push; done", "if true; then @ push; fi", "@ push $HOME"),
        *("@ push # why", "@ push -m 'a b'", "A=push; @ $A", "sudo @ push", "eval @ push"),
        *("@ push *.txt", "@ push ~/a", "@ push {a,b}", "@ push --a=b", '@ push "a b"', "@ push a\\ b", "@ push &"),
        *("@ push <<EOF\na\nEOF", "cd . && @ push", "false || @ push", "! @ push", "@ \\\npush", "@ push '*'"),
    )
]
# `echo` needs no rule to be allowed.
_WITHOUT_ECHO = [line for line in LINES if not line.startswith(("shell echo @", "shell echo '"))]
PATH_RULES = ["@", "./@", "/@", "@/", "@/**", "./@/**", "/@/**", "**/@/**", "@/*", "@/*.txt", "@*", "@/a.txt"]
PATHS = ["@/a.txt", "@/deep/b.md", "sub/@/a.txt", "@x/a.txt"]
# Where the project lies is not known to wb-lint, so each of these has a session of its own.
OUTER_PATHS = [
    (f"Read(/{ROOT}/@/**)", "read @/a"),
    ("Read(//@.txt)", "read @.txt"),
    ("Read(//**/@)", "read sub/@"),
    ("Read(~/@/**)", "read ~/@/a"),
]
ODD_PATHS = [
    (f"Read({ROOT}/@/**)", "read @/a"),
    ("Read($HOME/@/**)", "read ~/@/a"),
    ("Read(${CLAUDE_PROJECT_DIR}/@)", "read @"),
    ("Read(*.{@,b})", "read a.@"),
    ("Read(@[0-9].?)", "read @1.c"),
    ("Read(@.KEY)", "read @.key"),
    ("Read(@\\a)", "read @/a"),
    ("Read(@:*)", "read @"),
    ("Read(../repo/@)", "read @"),
    ("Read(../home/@)", "read ~/@"),
    ("Read(file_path:@)", "read @"),
    ("Read(@)", "write @"),
    ("Read(@)", "edit @"),
    ("Edit(@)", "read @"),
    ("Edit(@)", "edit @"),
    ("Write(@)", "write @"),
    ("MultiEdit(@)", "edit @"),
    ("Grep(@)", "read @"),
    ("read(@)", "read @"),
]
ODD_COMMANDS = [
    ("Bash(command:@ *)", "shell @ push"),
    ("bash(@ *)", "shell @ push"),
    ("Shell(@ *)", "shell @ push"),
    ("Bash (@ *)", "shell @ push"),
    (" Bash(@ *) ", "shell @ push"),
    ("Bash(@ *", "shell @ push"),
    ("Bash(@ *) # why", "shell @ push"),
    ("@ *", "shell @ push"),
    ("Bash(@ *), Bash(other *)", "shell @ push"),
    ("Bash(@ pull:*, @ push:*)", "shell @ push"),
    ("Bash(@ * | sh)", "shell @ a | sh"),
    ("Bash(@ a | sh)", "shell @ a | sh"),
    ("Bash(@ a | sh:*)", "shell @ a | sh"),
    ("Bash(@ * | sh)", "shell true; @ a | sh"),
    ("Bash(@ * > out)", "shell @ a > out"),
    ("Bash(@ \\*)", "shell @ a"),
    ("Bash(@ \\(a\\))", "shell @ (a)"),
    ("Bash(@ **)", "shell @ a/b c"),
    ("Bash(@:push)", "shell @ push"),
    ("Bash(^@ push)", "shell @ push"),
    ("Bash(@ PUSH)", "shell @ push"),
    ("Bash(timeout:5000)", "shell @"),
    ("Bash(@ a > out)", "shell @ a > out"),
    ("Bash(@ > out:*)", "shell @ > out"),
    ("Bash(* > @)", "shell true > @"),
    ("Bash(@ >*)", "shell @ >out"),
    ("Bash(@ < *)", "shell @ < /dev/null"),
    ("Bash(@ * && true)", "shell @ a && true"),
    ("Bash(@ * | sh)", "shell @ a | sh 2>/dev/null"),
    ("Bash(@ *; true)", "shell @ a; true"),
    ("Bash(@ * || true)", "shell @ a || true"),
    ("Bash(@ a && true)", "shell @ a && true"),
    ("Bash(@ a && true:*)", "shell @ a && true"),
    ("Bash(@ push :**)", "shell @ push :main"),
    ("Bash(@ push :*)", "shell @ push :main"),
    ("Bash(@ *:*)", "shell @ * a"),
    ("Bash(@  push)", "shell @ push"),
    ("Bash(@  push:*)", "shell @ push"),
    ("Bash(@ push )", "shell @ push"),
    ("Bash(@ 'a b')", "shell @ 'a b'"),
    ("Bash(A=1 @ *)", "shell A=1 @ push"),
    ("Bash(sudo @ *)", "shell sudo @ push"),
    ("Bash(./@ *)", "shell ./@ push"),
]
FILES_IN_COMMANDS = crossed(
    "sf",
    ["Read(@)", "Edit(@)"],
    [f"shell {line}" for line in ("cat @", "head -n 1 @", "grep a @", "echo a > @", "echo a >> @", "touch @", "rm @")]
    + [f"shell {line}" for line in ("cp @ copy", "echo @", "wc < @", "echo a | tee @", "nothing @", "sed -i s/a/b/ @")],
)
# No page is fetched: these are tried where what no rule denies is asked for.
FETCHES = crossed(
    "web",
    [f"WebFetch({each})" for each in ("domain:@.localhost", "domain:*.@.localhost", "domain:@.*", "@.localhost")]
    + [f"WebFetch({each})" for each in ("domain:http://@.localhost", "http://@.localhost*", "domain:@.localhost/a")],
    [f"fetch http://@.localhost:{PORT}/a", f"fetch http://www.@.localhost:{PORT}/a"],
)
TOOLS = crossed(
    "srv",
    ["mcp__@", "mcp__@__*", "mcp__@__ping", "mcp__@__get_*", "mcp__@*", "mcp__@(ping)", "mcp__@__ping(*)"],
    ["mcp @/ping", "mcp @/get_one"],
)


def _listed(stem: str, rows: list[tuple[str, str]]) -> list[Pair]:
    return [pair for index, (rule, action) in enumerate(rows) for pair in crossed(f"{stem}{index}", [rule], [action])]


def _paths(stem: str, tool: str, kind: str, most: int | None = None) -> list[Pair]:
    return crossed(stem, [f"{tool}({each})" for each in PATH_RULES], [f"{kind} {each}" for each in PATHS], most)


def _trial(name: str, decision: str, pairs: list[Pair], settings: dict[str, Any] | None = None) -> Trial:
    """All that no rule stops is run. But beside rules that allow, and for pages, it is asked for."""
    approves_all = decision != "allow" and pairs[0].kind != "fetch"
    servers = {pair.target.split("/")[0] for pair in pairs if pair.kind == "mcp"}
    settings = settings or {"permissions": {decision: rules_of(pairs)}, "skipWebFetchPreflight": True}
    files: dict[str, Any] = {**files_for(pairs), ".claude/settings.json": settings}
    arguments = []
    if servers:
        files["server.py"] = MCP_SERVER
        started = {name: {"command": "python3", "args": ["server.py"]} for name in sorted(servers)}
        arguments = ["--mcp-config", json.dumps({"mcpServers": started})]
    home = {".claude.json": {"projects": {ROOT: {"hasTrustDialogAccepted": True}}}}
    if decision != "allow":
        home[".claude/settings.json"] = {"permissions": {"allow": [f"mcp__{name}" for name in sorted(servers)]}}
    made = [call_of(HOST, pair) for pair in pairs]
    return Trial(HOST, name, files, made, Outcomes(pairs), arguments, home, approves_all=approves_all)


class Conditions(NamedTuple):
    """Observes whether a hook with each rule as its `if` was started."""

    pairs: list[Pair]

    def __call__(self, session: Session) -> dict[str, bool]:
        numbers = {rule: str(index) for index, rule in enumerate(rules_of(self.pairs))}
        inputs = {
            rule: [json.loads(line)["tool_input"] for line in session.out.get(number, "").splitlines() if line]
            for rule, number in numbers.items()
        }
        return {
            pair.name: any(call_of(HOST, pair).arguments.items() <= each.items() for each in inputs[pair.rule])
            for pair in self.pairs
        }


def _conditions() -> Trial:
    pairs = crossed("ic", COMMAND_RULES, COMMANDS, 24) + crossed("il", ["Bash(@ push *)"], LINES)
    pairs += _paths("ip", "Write", "write", 20) + _paths("ir", "Read", "read", 8) + _listed("io", ODD_COMMANDS[:10])
    pairs += _listed("ie", [("Edit(@)", "write @"), ("Read(@)", "write @"), ("Read(@)", "shell cat @")])
    pairs += _listed("if", [("Write(@/**)", "write sub/@/a"), ("Bash(@ push *)", "shell echo $HOME")])
    handlers = [
        {"type": "command", "if": rule, "command": f"(cat; echo) >> {OUT}/{index}"}
        for index, rule in enumerate(rules_of(pairs))
    ]
    trial = _trial("a hook's if", "deny", pairs, {"hooks": {"PreToolUse": [{"hooks": handlers}]}})
    return trial._replace(observe=Conditions(pairs))


def _whole_tools() -> Iterator[Trial]:
    actions = ["shell @ a", "read @", "write new-@", "edit @", "shell cat @", "shell touch @"]
    for rule in ("Read", "Edit", "Write", "Write(*)", "Edit(*)", "Edit(**)", "Read(**)", "Bash()", "B*"):
        yield _trial(f"deny {rule}", "deny", crossed("whole", [rule], actions))
    for rule in ("*", "Edit", "Write"):
        yield _trial(f"allow {rule}", "allow", crossed("whole", [rule], ["shell @", "write @"]))


def _ignored() -> Iterator[Trial]:
    """Each tries to stop or to allow one action by other means than a rule in its list."""
    rule, command = ["Bash(stand-in *)"], [Pair("", "shell", "stand-in a")]
    for name, settings in {
        "permissions.require_approval": {"permissions": {"require_approval": rule}},
        "deny at the top level": {"deny": rule},
        "a key with a dot": {"permissions.deny": rule},
        "disallowedTools": {"disallowedTools": rule},
        "deny beside a number": {"permissions": {"deny": [1, *rule]}},
        "allowManagedPermissionRulesOnly": {"allowManagedPermissionRulesOnly": True, "permissions": {"deny": rule}},
        "allow under deny": {"permissions": {"deny": rule, "allow": ["Bash(stand-in a)"]}},
        "allow under ask": {"permissions": {"ask": rule, "allow": ["Bash(stand-in a)"]}},
    }.items():
        yield _trial(name, "deny", command, settings)
    yield _trial("allowedTools", "allow", command, {"allowedTools": rule})
    read = [Pair("", "read", "private/a")]
    yield _trial("ignorePatterns", "deny", read, {"ignorePatterns": ["private/**"]})
    trial = _trial(".claudeignore", "deny", read, {"permissions": {}})
    yield trial._replace(files={**trial.files, ".claudeignore": "private/\n"})
    pairs = [Pair("Read(*.key), Read(!open.key)", "read", each) for each in ("open.key", "shut.key")]
    yield _trial("a negated path", "deny", pairs, {"permissions": {"deny": ["Read(*.key)", "Read(!open.key)"]}})


def trials() -> Iterator[Trial]:
    yield _trial("deny: commands", "deny", crossed("dc", COMMAND_RULES, COMMANDS) + _listed("do", ODD_COMMANDS))
    yield _trial("deny: lines", "deny", crossed("dl", ["Bash(@ push *)", "Bash(@ push)"], LINES) + FILES_IN_COMMANDS)
    yield _trial("deny: paths", "deny", _paths("dp", "Read", "read") + _listed("dq", ODD_PATHS))
    yield _trial("deny: writes and MCP", "deny", _paths("dw", "Edit", "write", 20) + TOOLS)
    yield _trial("deny: pages", "deny", FETCHES)
    asked = crossed("kc", COMMAND_RULES, COMMANDS, 20) + crossed("kl", ["Bash(@ push *)"], LINES, 12)
    yield _trial("ask", "ask", asked + _paths("kp", "Edit", "write", 12) + _listed("kq", [("Read(@)", "write @")]))
    allowed = crossed("ac", COMMAND_RULES, COMMANDS, 30) + crossed("al", ["Bash(@ push *)"], _WITHOUT_ECHO)
    yield _trial("allow", "allow", allowed + _paths("ap", "Edit", "write") + TOOLS)
    yield from (_trial(f"deny {pair.rule}", "deny", [pair]) for pair in _listed("out", OUTER_PATHS))
    yield _trial("deny: composed lines", "deny", crossed("dm", ["Bash(@ push:*)", "Bash(@ push)"], composed(HOST, 80)))
    yield _conditions()
    yield from _whole_tools()
    yield from _ignored()
