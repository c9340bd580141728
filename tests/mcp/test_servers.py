import json

import pytest

from support import FORMATS

LISTING = """\
summary: Lists servers
subject: mcp-server
level: note
assert: name == ''
message: "{name} {join(',', hosts)} {transport} {command || address} {to_string(is_loaded)}"
help: Nothing.
blind_spots: [Nothing.]
examples: {fails: [{files: {}}], passes: [{files: {}}]}
"""


def servers(**entries):
    return {"mcpServers": entries}


def listed(repo):
    repo.write("lint/own/listing.yaml", LISTING)
    repo.write(".wb-lint.yaml", "packs: [lint/own]\n")
    return sorted(each["message"] for each in repo.report("--select", "own")["findings"])


def test_a_users_rule_sees_the_same_facts_for_every_host(repo):
    repo.write(".mcp.json", servers(a={"type": "sse", "url": "${A:-https://a.example.com/mcp}"}))
    repo.write(".codex/config.toml", '[mcp_servers.b]\ncommand = "uvx"\nargs = ["b"]\nenabled = false\n')
    repo.write(".gemini/settings.json", servers(c={"httpUrl": "https://me:word@C.example.com:8443/x?y=z"}))
    repo.write(".cursor/mcp.json", servers(d={"command": "KEY=word npx d --key word"}))
    repo.write(".vscode/mcp.json", '{"servers": {"e": {"command": "e",}, // ",}"\n}}')
    repo.write(".claude/settings.json", servers(f={"command": "f"}))
    entry = {"name": "kit", "source": "./kit", **servers(g={"command": "g"})}
    repo.write(".claude-plugin/marketplace.json", {"name": "shop", "plugins": [entry]})

    assert listed(repo) == [
        "a claude-code sse https://a.example.com true",
        "b codex stdio uvx false",
        "c gemini http https://c.example.com:8443 true",
        "d cursor stdio npx true",
        "e copilot stdio e true",
        "f claude-code stdio f false",
        "g claude-code stdio g true",
    ]


def test_a_repository_with_only_a_file_of_servers_is_checked(repo):
    repo.write(".mcp.json", servers(docs={"url": "https://docs.example.com/mcp"}))

    assert repo.loud() == ["mcp/transport-missing"]


def test_servers_in_one_wrong_place_are_one_finding(repo):
    repo.write(".claude/settings.json", servers(a={"command": "./gone.sh"}, b={"url": "http://b.example.com"}))

    assert [each["rule"] for each in repo.report()["findings"]] == ["mcp/server-not-read"]


def test_a_voided_settings_file_gets_no_second_finding_and_loads_no_server(repo):
    repo.write(".gemini/settings.json", "\ufeff" + json.dumps(servers(a={"command": "./gone.sh"})))

    assert [rule.partition("/")[0] for rule in repo.loud()] == ["hook"]
    assert listed(repo) == ["a gemini stdio ./gone.sh false"]


def test_deleting_a_servers_script_is_a_fault_of_the_change(repo):
    repo.write(".mcp.json", servers(docs={"command": "python3", "args": ["tools/docs.py"]}))
    script = repo.write("tools/docs.py", "")
    base = repo.commit()
    script.unlink()
    repo.commit()

    assert repo.loud("--changed-since", base) == ["mcp/script-missing"]


@pytest.mark.parametrize("indent", [None, 2])
def test_no_value_of_a_server_is_shown(repo, indent):
    """No scanner knows these for secrets: they are plain words."""
    entries = servers(
        a={"url": "http://me:walnut@a.example.com/walnut?key=walnut", "headers": {"X": "walnut"}},
        b={"type": "http", "url": "http://me:wal/walnut@b.example.com", "headers": {"X": "Bearer $WALNUT"}},
        c={"command": "npx", "args": ["-y", "c", "--key", "walnut"], "env": {"X": "$WALNUT", "Y": "${Y:-walnut}"}},
        d={"command": "npx", "args": ["--key", "walnut", "d"], "disabled": True},
        e={"command": "KEY=walnut run --key walnut", "env": {"X": ["walnut"]}},
        f={"command": "run", "args": "walnut", "type": "other"},
        g={"type": "http", "url": "http://walnut:12345/x@g.example.com"},
    )
    for path in (".mcp.json", ".cursor/mcp.json", ".claude/settings.json", ".gemini/settings.json"):
        repo.write(path, json.dumps(entries, indent=indent))
    repo.write(".vscode/mcp.json", "// Servers\n" + json.dumps(entries, indent=indent))
    repo.write(".codex/config.toml", '[mcp_servers]\nh = {command = "h", args = ["${H:-walnut}", "walnut"]}\n')

    runs = [repo.run("--format", name, "--policy", "strict") for name in FORMATS]

    assert all(run.code == 1 and "walnut" not in (run.out + run.err).lower() for run in runs)
    assert "walnut" not in " ".join(listed(repo))


ODD = [None, True, 1, "", " ", "x", [], [None], [[]], [{}], {}, {"a": None}, {"a": {}}]


def test_values_of_any_type_give_a_report(repo):
    keys = ("type", "command", "args", "env", "env_vars", "cwd", "url", "headers", "disabled")
    entries = {
        f"{key}{index}{start}": {start: "x", key: value}
        for key in keys
        for index, value in enumerate(ODD)
        for start in ("command", "url")
    }
    entries |= {f"whole{index}": value for index, value in enumerate(ODD)}
    for path in (".mcp.json", ".cursor/mcp.json", ".gemini/settings.json", "kit/.mcp.json"):
        repo.write(path, servers(**entries))
    repo.write("kit/.codex-plugin/plugin.json", {"name": "kit"})
    for index, value in enumerate(ODD):
        repo.write(f"a{index}/.mcp.json", json.dumps(value))
        repo.write(f"b{index}/.vscode/mcp.json", {"servers": value, "inputs": value, "mcp": {"servers": value}})
        repo.write(f"c{index}/.claude-plugin/plugin.json", {"name": value, "mcpServers": value})

    assert "mcp/server-invalid" in repo.loud("--select", "mcp")
