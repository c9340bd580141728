import base64
import itertools
import json
import string
import subprocess
import sys

import pytest

from privacy_support import HEX, leaks, private_key, rules, shown_parts, url_with
from support import fake_token, random_text

UPPER = string.ascii_uppercase + "234567"
SEEDS = itertools.count()


def text(length, alphabet=string.ascii_letters + string.digits):
    return random_text(length, alphabet, seed=next(SEEDS))


def uuid():
    return "-".join(text(length, HEX) for length in (8, 4, 4, 4, 12))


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
    "Brave Search": "BS" + f"A{text(28)}",
    "Firecrawl": "fc" + f"-{text(32, HEX)}",
    "Jina": "jina" + f"_{text(32, HEX)}{text(28)}",
    "Apify": "apify" + f"_api_{text(36)}",
    "Browserbase": "bb" + f"_live_{text(27)}",
    "E2B": "e2b" + f"_{text(40, HEX)}",
    "Voyage": "pa" + f"-{text(43)}",
    "Fireworks": "fw" + f"_{text(24)}",
    "ElevenLabs": "sk" + f"_{text(48, HEX)}",
    "Mem0": "m0" + f"-{text(40)}",
    "Sourcegraph": "sgp" + f"_{text(16, HEX)}_{text(40, HEX)}",
    "SonarQube": "squ" + f"_{text(40, HEX)}",
    "CircleCI": "CCI" + f"PAT_{text(22)}_{text(40, HEX)}",
    "Buildkite": "bkua" + f"_{text(40, HEX)}",
    "Microsoft Entra": f"{text(3)}8Q" + f"~{text(34)}",
    "Google OAuth refresh": "1/" + f"/0{text(99)}",
    "Cloudflare": "cfut" + f"_{text(48)}",
    "Heroku": "HRKU" + f"-AA{text(58)}",
    "Fly.io": "fo1" + f"_{text(43)}",
    "Render": "rnd" + f"_{text(28)}",
    "Neon": "napi" + f"_{text(64).lower()}",
    "Pulumi": "pul" + f"-{text(40, HEX)}",
    "Terraform": f"{text(14)}.atlas" + f"v1.{text(67)}",
    "New Relic": "NRAK" + f"-{text(27, UPPER)}",
    "Dynatrace": "dt0" + f"c01.{text(24, UPPER)}.{text(64, UPPER)}",
    "Grafana Cloud": "glc" + f"_eyJ{text(120)}",
    "Slack browser": "xo" + f"xc-{text(13, string.digits)}-{text(64, HEX)}",
    "Airtable": "pat" + f"{text(14)}.{text(64, HEX)}",
    "Notion integration": "secret" + f"_{text(43)}",
    "HubSpot": "pat" + f"-na1-{uuid()}",
    "ClickUp": "pk" + f"_{text(8, string.digits)}_{text(32, UPPER)}",
    "PostHog": "phx" + f"_{text(47)}",
    "Mapbox": "sk" + f".eyJ{text(80)}.{text(22)}",
    "Resend": "re" + f"_{text(8)}_{text(24)}",
    "Brevo": "xkey" + f"sib-{text(64, HEX)}-{text(16)}",
    "Contentful": "CF" + f"PAT-{text(43)}",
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


@pytest.mark.parametrize(
    ("path", "written"),
    [
        (".mcp.json", '{"mcpServers": {"a": {"env": {"SEARCH_API_KEY": "@"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"region": "eu", "apiToken":\r\n  "@"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"DB_PASSWORD": "${DB_PASSWORD:-@}"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"headers": {"Authorization": "Bearer @"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"HEADERS": "{\\"X-Api-Key\\": \\"@\\"}"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"args": [\n  "--api-key",\n  "@"\n]}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"args": ["--access-token=@"]}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"args": ["-e", "AZURE_PAT=@"]}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"url": "https://mcp.acme.org/sse?acmeApiKey=@&v=2"}}}'),
        (".codex/config.toml", "[mcp_servers.a.env]\nclient_secret = '@'\n"),
        (".codex/config.toml", '[mcp_servers.a]\nhttp_headers = { "x-auth-token" = "@" }\n'),
        (".claude/agents/a.md", "---\nmcpServers:\n  a:\n    env:\n      url: b\n      token: @\n---\n"),
        (".claude/agents/a.md", "---\nmcpServers:\n  a:\n    args:\n      - --token\n      - @\n---\n"),
        ("evidence/run.log", "$ curl -H 'api-key: @' acme.org"),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"region": "${REGION}", "db_pwd": "7&(@"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"SEARCH_API_KEY_STAGING": "@"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"env": {"PREVIEW_BYPASS_SECRET": "@"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"headers": {"Authorization": "Token token=@"}}}}'),
        (".codex/config.toml", '[mcp_servers.a.env]\r\nzones = ["a"]\r\n\r\nsecret\t=\t"""@"""\r\n'),
        (".codex/config.toml", '[mcp_servers.a]\nenv.api_token = "@"\n'),
        (".codex/config.toml", '[mcp_servers.a]\nbearer_token = "@"\n'),
    ],
    ids=range(21),
)
@pytest.mark.parametrize("value", [text(24), text(32, HEX), uuid(), f"{text(9)}-{text(11)}!{text(9)}"], ids=range(4))
def test_a_random_literal_under_a_secrets_name_is_one(folder, path, written, value):
    folder.write(path, written.replace("@", value))

    [finding] = leaks(folder)

    assert "named for a secret" in finding["message"]
    assert shown_parts(value, json.dumps(finding)) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("API_KEY", each) for each in ("${ACME_V2_1_KEY}", "<your-k3y-g0es-here>", "op://V4ult2/acme/credential")),
        *(("API_KEY", each) for each in ("PutTheRealValueInHere", "eu-west-1-reader-2026", f"{text(20)}...")),
        *((each, text(32)) for each in ("NEXT_PUBLIC_API_KEY", "SUPABASE_ANON_KEY", "CACHE_KEY", "API_KEY_ID", "TEAM")),
        ("IMAGE_KEY", f"sha256:{text(64, HEX)}"),
        ("CLIENT_SECRET_ID", uuid()),
        ("STRIPE_KEY", "pk" + f"_live_{text(24)}"),
        ("SSH_KEY", f"/run/keys/deploy-{text(16)}"),
        ("API_TOKEN", "550e8400-e29b-41d4-a716-446655440000"),
    ],
    ids=range(16),
)
def test_other_settings_are_not(folder, name, value):
    folder.write(".mcp.json", {"mcpServers": {"a": {"env": {name: value}}}, "sortKey": text(32)})

    assert rules(folder) == []


@pytest.mark.parametrize(
    "near_miss",
    [
        "API_KEY=" + "7a1c" * 8,
        "API_KEY=" + "Kq7Zw2" * 5,
        f"ibm_cloud_instance = {text(44)}",
        f"cloudant_revision: {text(64, HEX)}",
        f"softlayer_image={text(64, HEX)}",
        f"eyJ{text(30)}.eyJ{text(30)}.{text(43)}",
    ],
    ids=range(6),
)
def test_detect_secrets_turns_down_low_entropy_other_names_and_malformed_tokens(folder, near_miss):
    folder.write("evidence/run.log", near_miss)

    assert rules(folder) == []


def test_detect_secrets_is_not_imported_without_a_candidate(folder):
    folder.write(".mcp.json", {"env": {"API_KEY": "${API_KEY}", "TOKEN": "your-t0k3n-goes-in-here", "A": fake_token()}})
    code = "import sys; from wb_lint.cli import main; main([]); print('detect_secrets' in sys.modules)"

    done = subprocess.run([sys.executable, "-I", "-c", code], cwd=folder.root, capture_output=True, text=True)

    assert done.stdout.endswith("False\n")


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
