"""Codex's rules."""

import re
from collections.abc import Iterator

from conformance.launching import PORT
from conformance.topics._claude_permissions import COMMANDS, LINES
from conformance.topics._pairs import Outcomes, Pair, call_of, composed, crossed, outcome, results, rules_of
from conformance.trial import Session, Trial

HOST, FILE = "codex", ".codex/rules/team.rules"
PATTERNS = ['["@"]', '["@", "push"]', '["@", ["push", "pull"], "main"]', '["@ push"]', '["@", "*"]', '[["@", "@2"]]']
SOUND = 'prefix_rule(pattern = ["stand-in"], decision = "forbidden")\n'
# What stands in the file beside a sound rule.
NEIGHBOURS = {
    "decision deny": 'prefix_rule(pattern = ["a"], decision = "deny")',
    "an unknown argument": 'prefix_rule(pattern = ["a"], reason = "b")',
    "an unknown function": 'deny_rule(pattern = ["a"])',
    "a pattern that is text": 'prefix_rule(pattern = "a b")',
    "an empty pattern": "prefix_rule(pattern = [])",
    "an empty justification": 'prefix_rule(pattern = ["a"], justification = "")',
    "an example that does not match": 'prefix_rule(pattern = ["a"], match = ["b"])',
    "a counter-example that matches": 'prefix_rule(pattern = ["a"], not_match = [["a", "b"]])',
    "sound examples": 'prefix_rule(pattern = ["a", "b"], match = ["a \'b\' c"], not_match = [["a"]])',
    "a missing comma": 'prefix_rule(pattern = ["a" "b"])',
    "a text without quotes": 'prefix_rule(pattern = ["a"], decision = forbidden)',
    "prose": "Never push to main.",
    "arguments by position": 'prefix_rule(["a"], "prompt")',
    "a name": 'WORDS = ["a"]\nprefix_rule(pattern = WORDS)',
    "a loop": 'for word in ["a"]:\n    prefix_rule(pattern = [word])',
    "host_executable": 'host_executable(name = "git", paths = ["/usr/bin/git"])',
    "a docstring": '"""Rules."""',
}
PROJECT_KEYS = {
    "model_provider": '"mock"',
    "model_providers": "{}",
    "openai_base_url": f'"http://127.0.0.1:{PORT}"',
    "chatgpt_base_url": f'"http://127.0.0.1:{PORT}"',
    "notify": '["true"]',
    "profiles": "{team = {}}",
    "otel": '{environment = "trial"}',
    "approval_policy": '"never"',
    "sandbox_mode": '"read-only"',
}


def _trial(name: str, decision: str, pairs: list[Pair]) -> Trial:
    text = "".join(f'prefix_rule(pattern = {rule}, decision = "{decision}")\n' for rule in rules_of(pairs))
    return Trial(HOST, name, {FILE: text}, [call_of(HOST, pair) for pair in pairs], Outcomes(pairs))


def _stand_in(session: Session) -> dict[str, str]:
    return {"stand-in": outcome(results(session)[0]) if session.requests else "not started"}


def _file_trial(name: str, files: dict[str, str]) -> Trial:
    return Trial(HOST, name, files, [call_of(HOST, Pair("", "shell", "stand-in"))], _stand_in)


def _ignored_keys(session: Session) -> dict[str, bool]:
    warnings = " ".join(line for line in session.stderr.splitlines() if "unsupported project-local" in line)
    return {f"{key} is ignored": bool(re.search(rf" {key}[,.]", warnings)) for key in PROJECT_KEYS}


def trials() -> Iterator[Trial]:
    odd = crossed("fs", ['["@", "*"]'], ["shell @ *"]) + crossed("fo", ['["@", "push -f"]'], ["shell @ push -f"])
    yield _trial(
        "forbidden", "forbidden", crossed("fc", PATTERNS, COMMANDS) + crossed("fl", PATTERNS[1:2], LINES) + odd
    )
    yield _trial("forbidden: composed lines", "forbidden", crossed("fm", PATTERNS[1:2], composed(HOST, 110)))
    yield _trial("prompt", "prompt", crossed("pc", PATTERNS[1:3], COMMANDS))
    for name, neighbour in NEIGHBOURS.items():
        yield _file_trial(f"beside {name}", {FILE: f"{SOUND}{neighbour}\n"})
    yield _file_trial("a byte order mark", {FILE: f"\ufeff{SOUND}"})
    yield _file_trial("CRLF", {FILE: SOUND.replace("\n", "\r\n")})
    yield _file_trial("allowed too", {FILE: f'{SOUND}prefix_rule(pattern = ["stand-in"])\n'})
    for path in (".codex/team.rules", ".codex/rules/sub/team.rules", ".codex/policy/team.codexpolicy"):
        yield _file_trial(f"in {path}", {path: SOUND})
    config = "".join(f"{key} = {value}\n" for key, value in PROJECT_KEYS.items())
    yield Trial(HOST, "keys in a project", {".codex/config.toml": config}, [], _ignored_keys)
