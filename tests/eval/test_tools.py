"""What real tools write, and what `wb-lint receipt` makes of it."""

import base64
import json
import shutil
import sys

import pytest

from eval_support import BINDING, REPORT, found, lay_out, messages, not_run, plugin_eval, promptfoo, written

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def outcomes(repo, *arguments, evidence=REPORT):
    """Of the receipt and of each of its cases. An honest receipt must lint clean."""
    run = repo.run("receipt", *BINDING, "--evidence", evidence, *(arguments or ("--exit-code", "0")))
    assert run.code in (0, 1), run.err
    assert found(repo) == []
    return written(repo)["outcome"], [case["outcome"] for case in written(repo)["cases"]]


@needs_node
@pytest.mark.parametrize("reporter", ["junit", "tap"])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("describe('a', () => { it('b', ok); describe('c', () => { it('d', ok); it('e', ok) }) })", "PASS"),
        ("it('a', async t => { await t.test('b', ok); await t.test('c # SKIP', ok) })", "PASS"),
        ("describe('a', () => { it('b', ok); describe('c', () => { it('d', no); it('e', no) }) })", "FAIL"),
        ("describe('a', () => { describe('b', () => { it.skip('c', ok); it.todo('d'); it('e', ok) }) })", "NOT_RUN"),
        ("describe('empty', ok)", "NOT_RUN"),
        ("", "NOT_RUN"),
        ("process.exit(0); it('a', no)", "NOT_RUN"),
        ("it('loads util.js', ok)", "PASS"),
        ("describe('a', () => { it('b', ok); describe('empty', ok) })", "NOT_RUN"),
        ("it('a', async t => { await t.test('b', ok); no() })", "FAIL"),
    ],
)
def test_the_real_node(repo, reporter, body, expected):
    head = "import {describe, it} from 'node:test'; const ok = () => {}, no = () => { throw Error('\\nok 9') };"
    lay_out(repo).write("evals/e.mjs", head + body)
    command = ["node", "--test", f"--test-reporter={reporter}", "--test-reporter-destination=evals/out", "evals/e.mjs"]

    assert outcomes(repo, "--", *command, evidence="evals/out")[0] == expected


def test_a_pytest_run_that_exits_early_is_no_pass_under_any_threshold(repo, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    tests = "import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit('done', 0)\ndef test_c(): assert 0\n"
    lay_out(repo).write("evals/test_tidy.py", tests)
    command = [sys.executable, "-Bm", "pytest", "-qp", "no:cacheprovider", "evals", f"--junitxml={REPORT}"]

    assert outcomes(repo, "--threshold", "0.5", "--", *command) == ("ERROR", ["PASS", "ERROR"])


def report(tool, tests, *cases, failures=0):
    """Each case is a name, a time and a child element."""
    elements = "".join(f'<testcase name="{name}" time="{time}">{child}</testcase>' for name, time, child in cases)
    suite = f'<testsuite tests="{tests}" failures="{failures}">{elements}</testsuite>'
    return f'<testsuites name="{tool} tests">{suite}</testsuites>'


RAN, TODO, SKIPPED = ("a", "0.01", ""), ("b", "0", ""), ("c", "0", "<skipped/>")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (report("jest", 1, RAN, TODO), ("NOT_RUN", ["PASS", "NOT_RUN"])),
        (report("jest", 2, RAN, TODO, SKIPPED), ("NOT_RUN", ["PASS", "NOT_RUN", "NOT_RUN"])),
        (report("jest", 1, TODO, ("quick", "0", "")), ("NOT_RUN", ["NOT_RUN", "NOT_RUN"])),
        (report("jest", 2, RAN, TODO), ("PASS", ["PASS", "PASS"])),
        (report("pytest", 1, RAN, RAN), ("PASS", ["PASS"])),
        (report("pytest", 1, RAN, RAN, ("a", "0.01", "<failure/>"), failures=1), ("FAIL", ["FAIL"])),
    ],
)
def test_a_case_that_is_listed_and_not_counted_is_no_pass(repo, content, expected):
    assert found(lay_out(repo, content)) == []
    assert outcomes(repo) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("1..2|ok 1 a|ok 2 b \\# skip", ("PASS", ["PASS", "PASS"])),
        ("\ufeffTAP version 14\r|ok\r||1..1\r", ("PASS", ["PASS"])),
        ("1..2|ok 1 a|ok 2 b # skip no disk", ("NOT_RUN", ["PASS", "NOT_RUN"])),
        ("1..0 # SKIP no disk", ("NOT_RUN", [])),
        ("1..2|ok 1", ("NOT_RUN", ["PASS", "NOT_RUN"])),
        ("TAP version 13|ok 1", ("ERROR", ["PASS"])),
        ("1..1|ok 1|Bail out! no disk", ("ERROR", ["PASS"])),
        ("    1..2|    ok 1|ok 1 a|1..1", ("ERROR", ["PASS"])),
        ("    not ok 1|    1..1|ok 1 a|1..1", ("FAIL", ["FAIL"])),
        ("1..1|not ok 1 a # TODO", ("FAIL", ["FAIL"])),
    ],
)
def test_tap(repo, lines, expected):
    lay_out(repo).write("run.log", lines.replace("|", "\n") + "\n")

    assert outcomes(repo, evidence="run.log") == expected


def test_tap_as_powershell_saves_it(repo):
    lay_out(repo).write("run.tap", "1..1\r\nok 1 a\r\n".encode("utf-16"))

    assert outcomes(repo, evidence="run.tap") == ("PASS", ["PASS"])


HELD, BROKE = {"pass": True, "score": 1}, {"pass": False, "score": 0}


def assertion_set(threshold, *members):
    """As promptfoo lists it: the set, and then its members again."""
    metadata = {"assertionSet": {"threshold": threshold}}
    return [{"pass": True, "componentResults": members, "metadata": metadata}, *members]


@pytest.mark.parametrize(
    ("components", "expected"),
    [
        (assertion_set(0, BROKE), "FAIL"),
        (assertion_set(0, BROKE, HELD), "FAIL"),
        (assertion_set(None), "FAIL"),
        ([{"pass": True, "score": 0, "assertion": {"threshold": 0}}], "FAIL"),
        (assertion_set(0.5, BROKE, HELD), "PASS"),
        ([*assertion_set(0, BROKE), HELD], "PASS"),
    ],
)
def test_a_promptfoo_test_passes_only_if_an_assertion_could_have_failed_it(repo, components, expected):
    lay_out(repo).write("out.json", promptfoo(components))

    assert outcomes(repo, evidence="out.json")[0] == expected


A, B, BOTH = {"vars": {"word": "a"}}, {"vars": {"word": "b"}}, {"vars": {"word": ["a", "b"]}}


@pytest.mark.parametrize(
    ("planned", "ran", "expected"),
    [
        ([A, B], [A, A, B, B], "PASS"),
        ([A, B], [A, A, A], "NOT_RUN"),
        ([A, A], [A, A], "PASS"),
        ([BOTH], [A, B], "PASS"),
        ([BOTH], [BOTH], "PASS"),
        ([BOTH, {"vars": {"word": "c"}}], [A, B], "NOT_RUN"),
        ([A, "file://more.yaml"], [A, A], "NOT_RUN"),
        (["file://more.yaml", {"description": "hard"}], [A, B], "NOT_RUN"),
    ],
)
def test_repeats_and_list_variables_hide_no_promptfoo_filter(repo, planned, ran, expected):
    result = promptfoo(*[[HELD]] * len(ran)) | {"config": {"tests": planned}}
    for row, test in zip(result["results"]["results"], ran, strict=True):
        row["testCase"] = test
    lay_out(repo).write("out.json", result)

    assert outcomes(repo, evidence="out.json")[0] == expected


@pytest.mark.parametrize(
    ("graders", "threshold", "fields", "expected"),
    [
        ([True], 1, {}, "PASS"),
        ([True, False], 1, {}, "FAIL"),
        ([True, False], 0.5, {}, "PASS"),
        ([True, False], 0, {}, "FAIL"),
        ([True], 1, {"error": "timed out"}, "ERROR"),
        ([True], 1, {"skippedPaidGraders": True}, "NOT_RUN"),
    ],
)
def test_claude_plugin_eval(repo, graders, threshold, fields, expected):
    lay_out(repo).write("out.json", plugin_eval(*graders, threshold=threshold, **fields))

    assert outcomes(repo, evidence="out.json")[0] == expected


def test_a_plugin_eval_of_some_cases_says_so(repo):
    result = plugin_eval(True)
    result["suite"]["caseFilter"] = "easy"
    lay_out(repo).write("out.json", result)
    for case in ("easy", "hard"):
        repo.write(f"evals/cases/{case}/prompt.md", "Tidy up.\n")
    assert "caseFilter" in not_run(repo)

    repo.run("receipt", *BINDING, "--taskset", "evals/cases", "--evidence", "out.json", "--exit-code", "0")
    assert "has no case for hard" in messages(repo)


def test_a_plugin_eval_that_was_stopped_is_no_pass(repo):
    lay_out(repo).write("out.json", plugin_eval(True) | {"partial": True})

    assert outcomes(repo, evidence="out.json")[0] == "ERROR"


@pytest.mark.parametrize("name", ["a.sigstore.json", "a.sigstore", "a.jsonl"])
def test_an_envelope_is_found_behind_a_bundles_long_certificate(folder, name):
    predicate = {"result": "PASSED", "passedTests": ["a"], "failedTests": ["b"]}
    statement = {"predicateType": "https://in-toto.io/attestation/test-result/v0.1", "predicate": predicate}
    payload = base64.b64encode(json.dumps(statement).encode()).decode()
    bundle = {
        "mediaType": "application/vnd.dev.sigstore.bundle.v0.3+json",
        "verificationMaterial": {"certificate": {"rawBytes": "A" * 5000}},
        "dsseEnvelope": {
            "payload": payload,
            "payloadType": "application/vnd.in-toto+json",
            "signatures": [{"sig": "c2"}],
        },
    }
    folder.write(name, json.dumps(bundle) + "\n")

    assert found(folder) == ["pass-over-unpassed-cases"]


def test_an_ordinary_test_report_is_an_eval_only_where_something_says_so(folder):
    for path in ("test/files/empty.xml", "retrieval/empty.xml"):
        folder.write(path, '<testsuite tests="0"/>')
    assert found(folder) == []
    assert found(folder, "test/files/empty.xml") == ["pass-without-run"]

    folder.write(".wb-lint.yaml", "paths: {include: [retrieval/]}\n")
    assert found(folder) == ["pass-without-run"]
