import json

import pytest

from privacy_support import ACCOUNT, CONTAINERS, every_report, rules
from support import skill

VARIABLES = {
    "HOME": "/root",
    "HOSTNAME": "build-7",
    "LOGNAME": "root",
    "PATH": "/usr/bin:/bin",
    "PWD": "/srv",
    "SHLVL": "1",
    "VAULT_ADDR": "https://vault.acme.internal",
}
WINDOWS_VARIABLES = dict.fromkeys(["APPDATA", "ComSpec", "LOCALAPPDATA", "Path", "SystemRoot", "windir"], "C:\\Windows")


def lines(template, variables=VARIABLES):
    return "".join(template.format(*pair) for pair in variables.items())


def records(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


@pytest.mark.parametrize(
    "written",
    [
        "at /home/{}/widgets/run.py:3",
        "HOME=/Users/{}",
        "file:///Users/{}/a.html",
        "C:\\Users\\{}\\AppData",
        '"c:\\\\users\\\\{}\\\\x"',
        "C:\\Users\\Ines {}\\Desktop",
        "file:///C:/Users/{}/x",
        "/mnt/c/Users/{}/x",
        '"line\\n/home/{}/x"',
        '"\\/home\\/{}\\/x"',
        "cwd=%2Fhome%2F{}%2Fx",
        "PATH=/bin:/home/{}/bin",
        "${{HOME:-/Users/{}}}",
        "cwd: /home/ines-{}",
        "\\\\wsl$\\Ubuntu\\home\\{}\\x",
        "~/.claude/projects/-Users-{}-widgets/1.jsonl",
    ],
)
def test_a_personal_path_is_reported_without_the_name(folder, written):
    folder.write("evidence/run.log", written.format(ACCOUNT.title()))

    assert rules(folder) == ["personal-path"]
    assert ACCOUNT not in every_report(folder).lower()


@pytest.mark.parametrize(
    "written",
    [
        "/home/runner/work /Users/runner/x C:\\Users\\RUNNER~1\\x /home/vscode/x /home/node/app /Users/Shared/x",
        "C:\\Users\\runner\\_work\\x C:\\Users\\runner\\.cache-of-packages",
        "/home/user/x /Users/you/x /Users/<name>/x /home/$USER/x /home/${USER} C:\\Users\\%USERNAME%\\x /Users/.../x",
        "/Users/your-name/x /home/{user}/x /home/linuxbrew/.linuxbrew C:\\Users\\Public\\x /home/*/x /home/ec2-user/x",
        f"https://acme.org/home/{ACCOUNT}/ src/home/{ACCOUNT}/x ./home/{ACCOUNT} ${{ROOT}}/home/{ACCOUNT}/x",
        f"GET /Users/{ACCOUNT} and /home/index.html and /Users/2819c223-7f76-453a-919d-413861904646",
        f"get-page /home/self-hosting and /home/docs/checkouts and src\\home\\{ACCOUNT}",
    ],
    ids=range(7),
)
def test_stock_accounts_stand_ins_and_routes_name_nobody(folder, written):
    folder.write("evidence/run.log", written)

    assert rules(folder) == []


@pytest.mark.parametrize(
    ("path", "written", "level"),
    [
        ("AGENTS.md", "Read `{}/notes/style.md` first.", "warning"),
        ("AGENTS.md", "For example, see [the plan]({}/plan.pdf).", "warning"),
        ("AGENTS.md", "Once {0}/old.\r\n\r\n```bash\r\ncd {0}/widgets\r\n```\r\n", "warning"),
        ("AGENTS.md", "The server has it at `{}/src/widgets.net`.", "note"),
        ("AGENTS.md", 'Run `ssh web "cd {}/site"`.', "note"),
        ("AGENTS.md", "Run `ssh -i {}/.ssh/id web`.", "warning"),
        ("tests/project/AGENTS.md", "Read `{}/notes/style.md` first.", "note"),
        ("AGENTS.md", "Run `scp build.tgz web:{}/site/`.", "note"),
        ("AGENTS.md", "```\nWrote {}/report.md\n```\n", "note"),
        ("AGENTS.md", "```sh\npwd  # {}/widgets\n```\n", "note"),
        (".codex/config.toml", 'notify = ["{}/bin/ping"]', "warning"),
        (".codex/config.toml", "# Copied from {}/old.toml", "note"),
        ("skills/tidy/run.py", 'open("{}/words")', "warning"),
        ("skills/tidy/tests/test_run.py", 'open("{}/words")', "note"),
        ("skills/tidy/HISTORY.md", "Taken from `{}/notes.md`.", "note"),
        ("skills/tidy/results.json", '{{"file": "{}/a.json"}}', "note"),
        ("HANDOFF.md", "It was in {}/widgets, for example.", "warning"),
    ],
)
def test_the_level_of_a_personal_path_follows_from_its_use(folder, path, written, level):
    folder.write("skills/tidy/SKILL.md", skill())
    folder.write(path, written.format(f"/Users/{ACCOUNT}"))

    assert [each["level"] for each in folder.report("--select", "privacy/personal-path")["findings"]] == [level]


def test_one_account_in_many_files_is_one_finding(folder):
    for name in "abc":
        folder.write(f"evidence/{name}.log", f"/home/{ACCOUNT}/x\n/home/q{ACCOUNT[::-1]}/x\n")

    findings = folder.report("--select", "privacy/personal-path")["findings"]

    assert [len(each["related"]) for each in findings] == [2, 2]
    assert ACCOUNT not in every_report(folder).lower()


def test_a_local_file_may_hold_personal_paths_until_it_is_committed(repo):
    repo.write("CLAUDE.local.md", f"My notes are in /home/{ACCOUNT}/notes.")
    assert rules(repo) == []

    repo.commit()

    assert rules(repo) == ["personal-path"]


@pytest.mark.parametrize(
    "dump",
    [
        lines("{}={}\n"),
        lines("{}={}\0"),
        lines('declare -x {}="{}"\r\n'),
        lines("2026-11-03T10:00:00Z   {}: {}\n"),
        lines('<property name="env.{}" value="{}"/>\n'),
        lines("| `{}` | {} |\n"),
        lines("{:<30} {}\r\n", WINDOWS_VARIABLES),
        json.dumps(VARIABLES),
        json.dumps({"stdout": lines("{}={}\n")}),
        json.dumps({"stdout": json.dumps(VARIABLES)}),
        json.dumps([{"name": name, "value": value} for name, value in VARIABLES.items()], indent=2),
        repr(VARIABLES),
        lines("{}={}\n", dict.fromkeys(["GITHUB_OUTPUT", "GITHUB_WORKSPACE", "HOME", "PATH", *"ABCDEF"], "/w")),
    ],
    ids=range(13),
)
def test_an_environment_dump_is_reported(folder, dump):
    folder.write("evidence/env.txt", dump)

    assert rules(folder) == ["environment-dump"]


@pytest.mark.parametrize(
    "written",
    [lines("| {} | what the shell sets |\n"), lines('{0}="${0}"\n'), "CI=true\nHOME=/root\nPATH=/bin\nTZ=UTC\n"],
    ids=range(3),
)
def test_naming_variables_or_choosing_a_few_is_no_dump(folder, written):
    folder.write("evidence/env.txt", written)

    assert rules(folder) == []


USER, AGENT = {"role": "user", "content": "Tidy up."}, {"role": "assistant", "content": "Done."}
TRANSCRIPTS = [
    records({"parentUuid": None, "sessionId": "s", "message": USER}),
    records({"type": "assistant", "message": AGENT, "parent_tool_use_id": None}),
    records({"type": "session_meta", "payload": {}}, {"type": "response_item", "payload": USER}),
    records({"type": "item.completed", "item": {"type": "agent_message", "text": "Done."}}),
    json.dumps({"sessionId": "s", "projectHash": "p", "messages": [{"type": "user", "content": "Tidy up."}]}, indent=2),
    records({"type": "user.message", "data": {}}, {"type": "assistant.message", "data": {}}),
    records(USER, AGENT),
    json.dumps([USER, AGENT], indent=2, sort_keys=True),
    "> tidy up\n\n⏺ Read(a.py)\n  ⎿  Read 4 lines\n\n⏺ Update(a.py)\n  ⎿  Updated\n",
    "**User:** Tidy up.\n\n**Assistant:** Which?\n\n**User:** All.\n\n**Assistant:** Done.\n",
]


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=range(len(TRANSCRIPTS)))
@pytest.mark.parametrize("name", ["run.log", "run.zip"])
def test_a_raw_transcript_is_known_by_its_shape(folder, name, transcript):
    folder.write(f"evidence/{name}", CONTAINERS[name](f"\n{transcript}".encode()))

    assert rules(folder) == ["raw-transcript"]


def test_an_evals_own_messages_and_an_instructions_examples_are_not_reported(folder):
    folder.write("evidence/log.json", {"samples": [{"messages": [USER, AGENT]}]})
    folder.write("AGENTS.md", TRANSCRIPTS[-1] + lines("{}={}\n"))

    assert rules(folder) == []
