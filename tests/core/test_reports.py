import io
import json
import os
import re
import signal
import subprocess
from xml.etree import ElementTree

import pytest

from rule_support import bad_entries, forbid_bad_entries
from support import FORMATS, WB_LINT, posix_only, skill
from wb_lint.cli import main

HOSTILE = "\x1b[2J\n::error::x ##[group]y ##vso[task.complete]z ##teamcity[x] <img> | [a](b) {0} %0A \u202e\ud800"


@pytest.fixture
def linted(repo):
    """One finding, one pass, and one check that cannot run."""
    forbid_bad_entries(repo, config="rules: {team/file-syntax: off, privacy: off}")
    repo.write("a b.conf.json", bad_entries("first"))
    repo.write("good.conf.json", {})
    repo.write("unread.conf.json", "{")
    return repo


def test_text(linted):
    code, out, _ = linted.run()

    assert code == 1
    assert out == (
        "error[team/check]: first is bad\n"
        "  --> a b.conf.json:4:15\n"
        ' 4 |       "name": "first",\n'
        "   |               ^^^^^^^\n"
        "   = fix: Mend it.\n"
        "   = not seen: Other files are not seen.\n"
        "\n"
        "NOT_RUN team/check at unread.conf.json:1:1: unread.conf.json does not parse\n"
        "\n"
        "Failed: 1 error and 0 warnings in 3 harness files. 1 check did not run.\n"
    )


def test_json_has_every_outcome(linted):
    assert {each["path"]: each["outcomes"] for each in linted.report()["subjects"]} == {
        "a b.conf.json": {"team/check": "FAIL"},
        "good.conf.json": {"team/check": "PASS"},
        "unread.conf.json": {"team/check": "NOT_RUN"},
    }


def test_sarif(linted):
    (run,) = json.loads(linted.run("--format", "sarif").out)["runs"]

    (result,), (notification,) = run["results"], run["invocations"][0]["toolExecutionNotifications"]
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.conf.json", "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": 4, "startColumn": 15, "endLine": 4, "endColumn": 22},
    }
    assert result["properties"]["blindSpots"] == ["Other files are not seen."]
    assert rule["id"] == result["ruleId"]
    assert "Other files are not seen." in rule["help"]["text"]
    assert (notification["level"], notification["properties"]["outcome"]) == ("warning", "NOT_RUN")


def test_junit_skips_what_did_not_run(linted):
    suite = ElementTree.fromstring(linted.run("--format", "junit").out)[0]

    assert [[child.tag for child in case] for case in suite] == [["failure"], ["skipped"], []]
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["3", "1", "1"]


def test_github_markdown_and_gitlab(linted):
    github, markdown, gitlab = (linted.run("--format", name).out for name in ("github", "markdown", "gitlab"))

    assert github.startswith("::error file=a b.conf.json,line=4,endLine=4,col=15,endColumn=22,title=team/check::first")
    assert "::notice file=unread.conf.json" in github
    assert "| error | team/check | a b.conf.json:4:15 | first is bad |" in markdown
    assert "### Checks that ended as NOT_RUN" in markdown
    assert [(each["check_name"], each["severity"]) for each in json.loads(gitlab)] == [
        ("team/check", "critical"),
        ("NOT_RUN", "info"),
    ]


def test_one_run_writes_several_outputs_with_the_bytes_of_any_other_run(linted, tmp_path):
    outputs = [f"--output={name}:{tmp_path / 'out' / name}" for name in FORMATS]

    for seed in ("1", "2"):
        command = [WB_LINT[0], *WB_LINT[2:], *outputs]
        done = subprocess.run(command, cwd=linted.root, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True)
        assert done.returncode == 1
        for name in FORMATS:
            assert (tmp_path / "out" / name).read_bytes().decode() == linted.run("--format", name).out


@posix_only
@pytest.mark.parametrize("name", FORMATS)
def test_the_repositorys_text_stays_text(repo, name):
    forbid_bad_entries(repo)
    repo.write(
        os.fsdecode(
            b"::error::a\n::warning::b,##[x]\xff.conf.json" if os.uname().sysname == "Linux" else b"::a\n.conf.json"
        ),
        bad_entries(HOSTILE),
    )

    code, out, _ = repo.run("--format", name)

    assert code == 1
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]|##\\w*\\[", out)
    assert len(re.findall(r"(?m)^\s*::", out)) == (name == "github")
    if name == "junit":
        assert "<img>" in ElementTree.fromstring(out).find(".//failure").get("message")
    if name == "markdown":
        assert r"&lt;img&gt; \| \[a\](b)" in out
    if name == "sarif":
        assert r"\[a\](b) {{0}}" in json.loads(out)["runs"][0]["results"][0]["message"]["text"]


def test_long_reports_keep_within_githubs_limits(repo):
    forbid_bad_entries(repo)
    repo.write("a.conf.json", bad_entries(*(f"entry {number}" for number in range(25_010))))

    repo.run("--format", "gitlab", *(f"--output={name}:../{name}" for name in ("sarif", "markdown", "github")))

    assert len(json.loads(repo.read("../sarif"))["runs"][0]["results"]) == 25_000
    assert len(repo.read("../markdown").encode()) < 1024 * 1024
    assert repo.read("../github").count("::error ") == 10
    assert "25,000 more are in this log only" in repo.read("../github")


def test_notes_are_counted_and_listed_on_request(repo):
    forbid_bad_entries(repo, level="note")
    repo.write("a.conf.json", bad_entries("first"))

    assert "first is bad" not in repo.run().out
    assert "1 note" in repo.run().out
    assert "first is bad" in repo.run("--notes").out


@pytest.mark.parametrize(
    ("variables", "arguments", "colored"),
    [
        ({}, [], False),
        ({"FORCE_COLOR": "1"}, [], True),
        ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, [], False),
        ({"NO_COLOR": "1"}, ["--color=always"], True),
    ],
)
def test_color(linted, monkeypatch, variables, arguments, colored):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    assert ("\x1b[" in linted.run(*arguments).out) == colored


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_a_message(linted):
    with open("/dev/full", "w") as full:
        done = subprocess.run(WB_LINT, cwd=linted.root, stdout=full, stderr=subprocess.PIPE, text=True)

    assert (done.returncode, done.stderr) == (2, "wb-lint: cannot go on: No space left on device\n")


@posix_only
def test_a_closed_pipe_is_quiet(linted):
    reading, writing = os.pipe()
    os.close(reading)

    done = subprocess.run(WB_LINT, cwd=linted.root, stdout=writing, stderr=subprocess.PIPE)

    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_ctrl_c_is_quiet(linted, tmp_path):
    os.mkfifo(phrases := tmp_path / "phrases")
    with (
        subprocess.Popen(
            [*WB_LINT, "--canaries", phrases],
            cwd=linted.root,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
        open(phrases, "w"),
    ):
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@posix_only
def test_a_write_that_fails_leaves_the_old_file_whole(linted):
    import resource

    linted.write("out/report.sarif", "old")

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [WB_LINT[0], "-B", *WB_LINT[1:], "--output", "sarif:out/report.sarif"]
    done = subprocess.run(command, cwd=linted.root, preexec_fn=limit_file_size, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (2, "wb-lint: cannot write out/report.sarif: File too large\n")
    assert (os.listdir(linted.root / "out"), linted.read("out/report.sarif")) == (["report.sarif"], "old")


def test_a_terminal_without_a_size_as_nul_is_on_windows_gets_the_report(repo, monkeypatch):
    class Nul(io.TextIOWrapper):
        def isatty(self):
            return True

    repo.write("skills/tidy/SKILL.md", skill())
    with open(os.devnull, "wb") as device:
        monkeypatch.setattr("sys.stdout", Nul(device))
        assert main([str(repo.root)]) == 0
