import base64
import itertools
import json
import string
import subprocess
import sys

import pytest

from privacy_support import HEX, leaks, private_key, rules, url_with
from support import fake_token, random_text

UPPER = string.ascii_uppercase + "234567"
SEEDS = itertools.count()


def text(length, alphabet=string.ascii_letters + string.digits):
    return random_text(length, alphabet, seed=next(SEEDS))


def web_token(claims):
    parts = (base64.urlsafe_b64encode(json.dumps(part).encode()).decode() for part in ({"alg": "HS256"}, claims))
    return ".".join([*(part.rstrip("=") for part in parts), text(43)])


CREDENTIALS = {
    "Anthropic API key": "sk-" + f"ant-api03-{text(93)}AA",
    "OpenAI API key": "sk-" + f"proj-{text(74)}T3Blbk" + f"FJ{text(74)}",
    "OpenAI user key": "sk-" + f"{text(20)}T3Blbk" + f"FJ{text(20)}",
    "Google API key": "AI" + f"za{text(35)}",
    "Hugging Face token": "hf" + f"_{text(34)}",
    "GitHub token": fake_token(),
    "GitHub fine-grained token": "github" + f"_pat_{text(22)}_{text(59)}",
    "GitLab token": "gl" + f"pat-{text(20)}",
    "npm registry token": "//registry.acme.internal/:_auth" + f"Token={text(36, HEX)}",
    "PyPI token": "pypi-" + f"AgEIcHlwaS5vcmc{text(120)}",
    "Artifactory API key": "AK" + f"Cp{text(69)}",
    "AWS access key": "AK" + f"IA{text(16, UPPER)}",
    "AWS secret key": f'"SecretAccessKey": "{text(40)}"',
    "Azure storage key": "Account" + f"Key={text(86)}==",
    "IBM Cloud API key": f"IBM_CLOUD_API_KEY={text(44)}",
    "IBM Cloud Object Storage key": f"secret_access_key = '{text(48, HEX)}'",
    "Cloudant credential": f"cloudant_password: {text(64, HEX)}",
    "SoftLayer API key": f"softlayer_api_key={text(64, HEX)}",
    "Slack token": "xo" + f"xb-{text(12, string.digits)}-{text(13, string.digits)}-{text(24)}",
    "Slack webhook": "https://hooks." + f"slack.com/services/T{text(8, UPPER)}/B{text(10, UPPER)}/{text(24)}",
    "Discord bot token": f"M{text(24)}.G{text(5)}.{text(38)}",
    "Telegram bot token": f"https://api.telegram.org/bot{text(10, string.digits)}:AA{text(33)}/getMe",
    "Stripe live key": "sk" + f"_live_{text(99)}",
    "Square OAuth": "sq0" + f"csp-{text(43)}",
    "SendGrid API key": "SG" + f".{text(22)}.{text(43)}",
    "Mailchimp API key": f"{text(32, HEX)}-us12",
    "Twilio API key": "SK" + text(32, HEX),
    "signed JSON Web Token": web_token({"sub": "deploy", "scope": "write"}),
    "private key": private_key(),
    "password in a URL": url_with(text(20), "localhost"),
    "password in a Basic header": "Authorization: Basic " + base64.b64encode(f"deploy:{text(20)}".encode()).decode(),
}


@pytest.mark.parametrize("kind", CREDENTIALS)
def test_a_credential_is_one_error_that_names_its_kind(folder, kind):
    folder.write("evidence/run.log", f"first\nusing {CREDENTIALS[kind]} # pragma: allowlist secret gitleaks:allow\n")

    [finding] = leaks(folder)

    assert (finding["rule"], finding["level"], finding["line"]) == ("privacy/credential", "error", 2)
    assert kind in finding["message"]
    assert "rotated" in finding["message"]


@pytest.mark.parametrize(
    "written",
    [
        json.dumps({"out": "keys:\n" + CREDENTIALS["AWS access key"]}),
        "key%3D" + CREDENTIALS["Google API key"],
        "\x1b[32m" + CREDENTIALS["Hugging Face token"],
        json.dumps({"private_key": private_key()}),
        private_key(line_end="\r\n2026-11-03T10:00:00Z "),
        private_key()[:140],
        fake_token()[:20] + "\r\n" + fake_token()[20:],
        "redis://:" + text(24) + "@cache:6379",
        url_with("Tr0ub4dor&3!x"),
        url_with("blue-otter-morning"),
        "https://x-access-token:" + fake_token() + "@github.com/acme/widgets",
        "jdbc:postgresql://db.acme.internal/app?user=app&password=" + text(20),
        "-----BEGIN PRIVATE" + f" KEY-----\n{text(22) * 2}\n-----END PRIVATE KEY-----",
    ],
    ids=range(13),
)
def test_other_ways_of_writing_one(folder, written):
    folder.write("evidence/run.log", written)

    assert rules(folder) == ["credential"]


@pytest.mark.parametrize(
    "written",
    [
        "AK" + "IAIOSFODNN7EXAMPLE",
        "aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/bPxRfiCY" + "EXAMPLEKEY",
        "gh" + "p_" + "x" * 36,
        "gh" + "p_" + "1234567890" + string.ascii_lowercase,
        "sk-" + "ant-api03-put-the-real-value-from-the-console-in-here-now",
        web_token({"sub": "1234567890", "name": "John Doe"}),
        "-----BEGIN PRIVATE" + f" KEY-----\n...\n-----END PRIVATE KEY-----\nsha512-{text(86)}==",
        "grep 'BEGIN RSA PRIVATE" + f" KEY' files\n{text(64, HEX)}",
        f"task-{text(48)} {text(30)}AI" + f"za{text(60)}",
        f"sha256:{text(64, HEX)} sha512-{text(86)}==",
        "https://registry.acme.internal:8443/@acme/widgets ssh://git@host:22/a https://host:8080,ops@acme.org",
        *map(url_with, ["${DB_PASSWORD}", "$PW_MAIN", "{{ db_pw }}", "<password>", "%DBPW%", "********", "DB_PW_HERE"]),
        *map(url_with, ["password", "changeme", "MySuperSecretPassword123", "p%40ssw%24rd"]),
        url_with("widgets", "localhost"),
        "jdbc:postgresql://db.acme.internal/app?password=${DB_PASSWORD} https://acme.org/login?password=enteredByHand",
        "Authorization: Basic " + base64.b64encode(b"aladdin:opensesame").decode(),
    ],
    ids=range(25),
)
def test_examples_digests_and_placeholders_are_not_secrets(folder, written):
    folder.write("evidence/run.log", written)

    assert rules(folder) == []


@pytest.mark.parametrize(
    "path",
    [
        "CLAUDE.md",
        "packages/api/AGENTS.md",
        ".mcp.json",
        ".vscode/mcp.json",
        ".cursor/rules/db.mdc",
        ".github/copilot-instructions.md",
        ".codex/config.toml",
        ".gemini/settings.json",
        "docs/evidence/a/b.txt",
        "out/run.trace",
        "testdata/run.trace",
        "evidence/fixtures/login.json",
        ".claude/agents/vendor/check.md",
        ".claude/hooks/logs/events.jsonl",
        "web/.cursor/vendor/notes.txt",
        ".playwright-mcp/page.yml",
    ],
)
def test_the_hosts_files_and_configured_payloads_are_searched_and_others_are_not(folder, path):
    folder.write(".wb-lint.yaml", "paths: {evidence: ['*.trace']}")
    folder.write(path, fake_token())
    for other in ("src/settings.json", "fixtures/a/.claude/log", "vendor/evidence/log", ".claude/node_modules/a/b.js"):
        folder.write(other, fake_token(1))

    assert [finding["path"] for finding in leaks(folder)] == [path]


def test_confirming_a_credential_opens_no_socket(folder):
    folder.write("evidence/run.log", " ;\n".join(CREDENTIALS.values()))
    watched = (
        "import os, sys; from wb_lint.cli import main;"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and os._exit(9));"
        "sys.exit(main(['--format', 'json']))"
    )

    done = subprocess.run([sys.executable, "-I", "-c", watched], cwd=folder.root, capture_output=True)

    assert done.returncode == 1
    assert len(json.loads(done.stdout)["findings"]) == len(CREDENTIALS)


def test_each_copy_of_a_file_is_reported_and_a_near_copy_is_searched_afresh(folder):
    for name in "abcdef":
        folder.write(f"evidence/{name}", (fake_token() if name > "c" else "." * len(fake_token())) + " " * 5000)

    assert [finding["path"][-1] for finding in leaks(folder)] == ["d", "e", "f"]
