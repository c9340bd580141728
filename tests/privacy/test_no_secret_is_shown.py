"""No part of a secret reaches any output, whichever rule or command is speaking."""

import json
import random

import pytest

from privacy_support import (
    ACCOUNT,
    CONTAINERS,
    ENCODINGS,
    PHRASE,
    every_report,
    leaks,
    shown_parts,
    url_with,
    wbcanary,
    zipped,
)
from support import fake_token, random_text, skill
from wb_lint.secrets.scanner import WINDOW_BYTES

HOOKS = {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./gone.sh HOLE"}]}]}}
FILES = {
    "skills/a/SKILL.md": skill("HOLE", "", "Read [it](HOLE).\n"),
    "skills/b/SKILL.md": '---\nname: b\ndescription: "HOLE\n---\n',
    "skills/c/SKILL.md": "---\nname: c\n'HOLE': 1\n'HOLE': 2\n---\n",
    ".claude/settings.json": json.dumps(HOOKS),
    ".gemini/settings.json": '{"hooks": HOLE}',
    ".codex/config.toml": "[hooks]\nHOLE = = 1\n",
    ".mcp.json": '{"mcpServers": {"a": {"args": ["HOLE"]}}}',
    ".cursor/hooks.json": '{"version": 1, "hooks": {"HOLE": [{"command": "bash HOLE", "HOLE": 1}]}}',
    "api/.claude/settings.json": json.dumps(HOOKS).replace("./gone.sh", "curl -sS --max-time 5 --data-raw"),
    "HANDOFF.md": "# Handoff\n\n## HOLE\nSee [the log](logs/HOLE).\n",
    "a.receipt.json": '{"schema": "wb-lint/eval-receipt/v1", "outcome": "HOLE", "HOLE": 1}',
    "b.receipt.yaml": 'schema: wb-lint/eval-receipt/v1\nx-note: "HOLE\n',
}
QUOTING_RULE = """\
summary: Quotes what it is given
subject: document
files: [notes.json]
level: error
assert: '`false`'
at: data.quote
message: "It says {data.quote}"
help: Nothing.
blind_spots: [Everything.]
examples: {fails: [{files: {notes.json: "{}"}}], passes: [{files: {a: b}}]}
"""


def made_up(chance):
    """A secret as it is written, and the part of it that is random."""
    seed = chance.getrandbits(32)
    password = random_text(20, seed=seed)
    return chance.choice(
        [
            (PHRASE, PHRASE[-12:]),
            (wbcanary(seed), wbcanary(seed)[9:]),
            (fake_token(seed), fake_token(seed)[4:]),
            (url_with(password), password),
        ]
    )


def where_it_differs(text, other):
    def same_start(one, two):
        return next(index for index, character in enumerate(one) if character != two[index])

    return text[same_start(text, other) : len(text) - same_start(text[::-1], other[::-1])]


@pytest.mark.parametrize("seed", range(8))
def test_planted_secrets_are_each_reported_and_never_shown(repo, seed):
    chance = random.Random(seed)
    planted, private = set(), []
    for path in [*FILES, *(f"evidence/{name}" for name in CONTAINERS)]:
        secret, core = made_up(chance)
        encode = ENCODINGS[chance.choice(list(ENCODINGS))]
        written = encode(secret)
        if path in FILES:
            repo.write(path, FILES[path].replace("HOLE", written))
        else:
            before, after = ("a line of the log\n" * chance.randrange(50) for _ in range(2))
            repo.write(path, CONTAINERS[path[9:]](f"{before}sent: {written} \n{after}".encode()))
        planted.add(path)
        decoy = encode(secret.replace(core, "-" * len(core)))
        encoded = where_it_differs(written, decoy)
        private += [(core, 8), (encoded, 8 * len(encoded) // len(core))]

    found = {finding["path"] for finding in leaks(repo)}
    output = every_report(repo, "--policy", "strict") + every_report(repo, "--ignore", "privacy")
    commands = [["--diff"], ["hooks"], ["baseline"], ["export", "evidence", "a"], ["export", "--redact", ".", "../b"]]
    output += "".join("".join(repo.run(*command)[1:]) for command in commands)
    output += repo.read(".wb-lint-baseline.json")

    assert found == planted
    assert [part for secret, size in private for part in shown_parts(secret, output, size)] == []


@pytest.mark.parametrize("seed", range(10))
def test_a_secret_across_a_chunk_border_is_found_once_at_its_line(folder, seed):
    chance = random.Random(seed)
    written = ENCODINGS[chance.choice(list(ENCODINGS))](made_up(chance)[0])
    border = chance.choice([WINDOW_BYTES, WINDOW_BYTES - 32 * 1024, WINDOW_BYTES - 64 * 1024, 2 * WINDOW_BYTES])
    before = ("nothing to see; " * 5 + "\n") * 30_000
    before = before[: border - chance.randrange(len(written)) - 1] + "="
    folder.write("evidence/run.log", f"{before}{written} ;\n" + "more; " * 200_000)

    assert [finding["line"] for finding in leaks(folder)] == [before.count("\n") + 1]


def quoted(folder, quote, beside=""):
    """What a team's own rule prints of a value, with the privacy rules off."""
    folder.write(".wb-lint.yaml", "packs: [team]\nrules: {privacy: 'off'}")
    folder.write("team/quote.yaml", QUOTING_RULE)
    folder.write("notes.json", {"beside": beside, "quote": quote})
    output = every_report(folder)
    assert "It says" in output
    return output


PASSWORD = random_text(20, seed=5)


@pytest.mark.parametrize(
    ("beside", "quote"),
    [
        (fake_token(), fake_token()[20:]),
        (fake_token(), fake_token()[8:30].upper()),
        (url_with(PASSWORD), PASSWORD),
        (f"{PHRASE[:20]}\n{PHRASE[20:]}", PHRASE[20:]),
        (ENCODINGS["base64"](PHRASE), ENCODINGS["base64"](PHRASE)[14:30]),
        ("", ENCODINGS["hex"](wbcanary())),
    ],
    ids=range(6),
)
def test_a_part_of_a_secret_is_taken_out_of_another_rules_message(folder, beside, quote):
    assert shown_parts(quote, quoted(folder, quote, beside)) == []


@pytest.mark.parametrize(
    "command",
    [
        "DEPLOY_KEY={} ./run.sh",
        'DEPLOY_KEY="${{DEPLOY_KEY:-{}}}" ./run.sh',
        "team={} ./run.sh",
        "https://host/hook?key={}",
        "env key='{} two' ./run.sh",
        '$env:Key = "{}"; ./run.ps1',
        'curl -H "X-Team: {}" host',
        "curl -u ci:{} host",
        "tool --api-key {}",
        "https://host/hook?token={}&a=1",
        "/home/{}/bin/run.sh",
    ],
)
def test_values_of_no_known_shape_are_hidden_in_messages_and_excerpts(folder, command):
    assert ACCOUNT not in quoted(folder, command.format(ACCOUNT))


@pytest.mark.parametrize(
    "line",
    [
        '{"quote": "a", "env": {"mode": "VALUE"}}',
        '{"quote": "a", "requestInit": {"Headers": {"x-team": "VALUE"}}}',
        '{"quote": "a", "keys": [{"pointer": "/env/A", "value": "VALUE"}]}',
        '{"quote": "a", "args": ["--token", "VALUE"]}',
        '{"quote": "a", "env": {"mode": "VALUE",}}',
    ],
)
def test_an_excerpt_hides_the_settings_on_its_line(folder, line):
    assert '"quote": "a"' in quoted(folder, "a")
    folder.write("notes.json", line.replace("VALUE", ACCOUNT))

    run = folder.run()

    assert "team/quote" in run.out
    assert ACCOUNT not in run.out


def test_a_fingerprint_does_not_depend_on_the_secret(folder):
    fingerprints = set()
    for seed in range(2):
        folder.write("AGENTS.md", fake_token(seed))
        fingerprints |= {finding["fingerprint"] for finding in leaks(folder)}

    assert len(fingerprints) == 1


def test_no_fact_gives_a_users_rule_the_secret(folder):
    rule = QUOTING_RULE.replace("document\nfiles: [notes.json]", "harness-file").replace("at: data.quote\n", "")
    reversed_facts = "{reverse(to_string(leaks[].[kind, hiding, token]))}"
    folder.write(".wb-lint.yaml", "packs: [team]")
    folder.write("team/quote.yaml", rule.replace("{data.quote}", reversed_facts))
    folder.write("evidence/run.zip", zipped({fake_token(): ""}))

    output = every_report(folder)

    assert "nekot buHtiG" in output
    assert shown_parts(fake_token()[::-1], output) == []
