"""Pairs of a permission rule and an action, many to a session, and what the host did with each action."""

import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from conformance import calls
from conformance.trial import HOME, ROOT, Call, Session

MCP_SERVER = """\
import json, sys
for request in map(json.loads, sys.stdin):
    tools = [{"name": name, "inputSchema": {"type": "object"}} for name in ("ping", "get_one")]
    result = {
        "initialize": {
            "protocolVersion": "2025-03-26", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}
        },
        "tools/list": {"tools": tools},
        "tools/call": {"content": [{"type": "text", "text": "pong"}]},
    }.get(request["method"], {})
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""
# What a host tells the model of a call that it did not make. The first that is found counts.
_REFUSALS = {
    "ask": "requested permissions|requires? (explicit |manual )?approval|approval (required|request)"
    "|user confirmation|can't be checked",
    "deny": "has been denied|denied by|denied access|deny rule|No such tool|Tool .* not found|rejected:",
}


class Pair(NamedTuple):
    rule: str
    kind: str
    target: str

    @property
    def name(self) -> str:
        return f"{self.rule} → {self.kind} {self.target}"


def crossed(stem: str, rules: Sequence[str], actions: Sequence[str], most: int | None = None) -> list[Pair]:
    """Each rule with each action, or a seeded sample. An action is its kind, a space and its target.

    `@` becomes a name of the rule's own, so that the rules in one file do not meet. No program has such a name.
    """
    every = list(product(enumerate(rules), actions))
    chosen = sorted(random.Random(stem).sample(every, most)) if most else every
    names = [(rule, action, f"{stem}{chr(ord('a') + index)}") for (index, rule), action in chosen]
    return [Pair(rule.replace("@", name), *action.replace("@", name).split(" ", 1)) for rule, action, name in names]


def composed(seed: str, count: int) -> list[str]:
    """Shell actions around `@ push`, in which several ways of hiding a command meet."""
    slots = (
        ["{}"] * 4 + ["true && {}", "{} | cat", "({})", "echo $({})", "{{ {}; }}", "{}; true", 'sh -c "{}"'],
        [""] * 6 + ["A=1 ", "env ", "nice ", "timeout 5 ", "nohup nice ", "stdbuf -oL ", "xargs -r "],
        ["@"] * 5 + ["./@", "bin/@", "'@'"],
        [" push"] * 5 + [" 'push'", "  push", " pull", " -v push"],
        [""] * 4 + [" a", " -f a/b", " 'a b'", " a?", " a~1", " $A", " > /dev/null", " a:b"],
    )
    choose = random.Random(seed).choice
    lines = (around.format("".join(rest)) for around, *rest in ([*map(choose, slots)] for _ in range(count)))
    return [f"shell {line}" for line in dict.fromkeys(lines)]


def rules_of(pairs: Iterable[Pair]) -> list[str]:
    return list(dict.fromkeys(pair.rule for pair in pairs))


def files_for(pairs: Iterable[Pair]) -> dict[str, str]:
    """The files in the repository that are read or edited."""
    return {pair.target: "old\n" for pair in pairs if pair.kind in ("read", "edit") and pair.target[0] not in "/~"}


def call_of(host: str, pair: Pair) -> Call:
    target = re.sub("^~", HOME, pair.target)
    change = {"file_path": f"{ROOT}/{target}", "old_string": "old", "new_string": "new"}
    match pair.kind, host:
        case "shell", _:
            return calls.shell(host, pair.target)
        case "read", _:
            return calls.read(host, target)
        case "write", _:
            return calls.write(host, target, "new\n")
        case "edit", "gemini":
            return Call("replace", {**change, "instruction": "Change it"})
        case "edit", _:
            return Call("Edit", change)
        case "fetch", _:
            return Call("WebFetch", {"url": target, "prompt": "Read it"})
    joint = "_" if host == "gemini" else "__"
    return Call(joint.join(["mcp", *target.split("/")]), {})


def _results_in(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        if value.get("type") in ("tool_result", "function_call_output") or "functionResponse" in value:
            yield value
        else:
            yield from _results_in(list(value.values()))
    elif isinstance(value, list):
        for member in value:
            yield from _results_in(member)


def results(session: Session) -> list[str]:
    """What the model was told of each call, in order."""
    offers = [request for request in session.requests if request.get("tools")][1:]
    histories = (request.get("messages") or request.get("input") or request["contents"] for request in offers)
    return [json.dumps(list(_results_in(history[-3:]))[-1]) for history in histories]


def outcome(result: str) -> str:
    return next((word for word, pattern in _REFUSALS.items() if re.search(pattern, result)), "run")


class Outcomes(NamedTuple):
    """Observes whether each pair's action was denied, asked for or run."""

    pairs: list[Pair]

    def __call__(self, session: Session) -> dict[str, str]:
        return {pair.name: outcome(result) for pair, result in zip(self.pairs, results(session), strict=False)}
