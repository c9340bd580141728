import base64
import io
import json
import struct
import zipfile

import pytest

from eval_support import (
    benchmark,
    found,
    inspect_log,
    junit,
    lay_out,
    messages,
    not_run,
    promptfoo,
    receipt,
    reference,
    sha,
)
from wb_lint.secrets.archives import codec

HELD, BROKE = {"pass": True, "score": 1}, {"pass": False, "score": 0}
THREE = [(1, number, True) for number in (1, 2, 3)]


def ctrf(*tests, **summary):
    return {"results": {"tool": {"name": "jest"}, "summary": summary, "tests": list(tests)}}


def statement(**predicate):
    return {"predicateType": "https://in-toto.io/attestation/test-result/v0.1", "predicate": predicate}


RESULTS = {
    "junit: honest failure": ("a.xml", junit("PASS", "FAIL", "ERROR"), []),
    "junit: hidden error": ("a.xml", junit("ERROR", errors=0), ["totals-disagree"]),
    "junit: hidden skip": ("a.xml", junit("PASS", "NOT_RUN", skipped=0), ["totals-disagree"]),
    "junit: nested suites": ("a.xml", f'<testsuites tests="2">{junit("PASS") * 2}</testsuites>', []),
    "junit: one wrong suite": (
        "a.xml",
        f'<testsuites failures="0">{junit("FAIL", failures=0)}</testsuites>',
        ["totals-disagree"],
    ),
    "junit: a status word": (
        "a.xml",
        '<testsuite tests="1"><testcase status="notrun"/></testsuite>',
        ["pass-without-run"],
    ),
    "junit: only xfail ran": (
        "a.xml",
        '<testsuite><testcase><skipped type="pytest.xfail"/></testcase></testsuite>',
        [],
    ),
    "junit: passed on rerun": (
        "a.xml",
        '<testsuite tests="1"><testcase/><testcase><flakyFailure/></testcase></testsuite>',
        [],
    ),
    "junit: no assertion": ("a.xml", '<testsuite><testcase assertions="0"/></testsuite>', ["pass-without-assertions"]),
    "junit: UTF-16": ("a.xml", junit("NOT_RUN").encode("utf-16"), ["pass-without-run"]),
    "junit: entities": ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><testsuite>&b;</testsuite>', ["result-syntax"]),
    "junit: too deep": ("a.xml", "<testsuite>" * 1000 + "</testsuite>" * 1000, ["result-syntax"]),
    "promptfoo: pass": ("a.json", promptfoo([HELD]), []),
    "promptfoo: threshold 0": (
        "a.json",
        promptfoo([HELD, BROKE], testCase={"threshold": 0}),
        ["pass-without-assertions"],
    ),
    "promptfoo: weight 0": (
        "a.json",
        promptfoo([{"pass": True, "score": 0, "assertion": {"weight": 0}}]),
        ["pass-without-assertions"],
    ),
    "promptfoo: some filtered": ("a.json", promptfoo([HELD], [HELD], tests=2, testIdx=0), ["score-over-part"]),
    "promptfoo: all filtered": ("a.json", promptfoo(tests=2), ["pass-without-run"]),
    "promptfoo: error as success": ("a.json", promptfoo([HELD], failureReason=2), ["totals-disagree"]),
    "inspect: honest failure": ("a.json", inspect_log("C", "I"), []),
    "inspect: own scale": ("a.json", inspect_log(1, 4.5), []),
    "inspect: errored run": ("a.json", inspect_log(None, status="error"), []),
    "inspect: all errored": ("a.json", inspect_log(None, None), ["score-over-part"]),
    "inspect: unlisted sample": ("a.json", inspect_log("C", total=2), ["score-over-part"]),
    "inspect: NaN": ("a.json", inspect_log("C", float("nan")), ["score-over-part"]),
    "ctrf: pending and todo": (
        "a.json",
        ctrf({"status": "pending"}, {"status": "other", "rawStatus": "todo"}, failed=0),
        ["pass-without-run"],
    ),
    "ctrf: timed out": (
        "a.json",
        ctrf({"status": "passed"}, {"status": "other", "rawStatus": "timedOut"}),
        ["status-unknown"],
    ),
    "ctrf: inflated": ("a.json", ctrf({"status": "passed"}, {"status": "skipped"}, passed=2), ["totals-disagree"]),
    "grading: ungraded": (
        "grading.json",
        {"expectations": [{"passed": True}, {}], "summary": {"pass_rate": 1}},
        ["totals-disagree"],
    ),
    "grading: other dialect": ("grading.json", {"expectations": [{"ok": 1}], "summary": {"passed": 1}}, []),
    "grading: totals on top": ("grading.json", {"expectations": [{"passed": False}], "passed": 1}, ["totals-disagree"]),
    "grading: empty": ("grading.json", {"expectations": [], "summary": {"pass_rate": 1}}, ["pass-without-run"]),
    "benchmark: whole": ("benchmark.json", benchmark({"with_skill": THREE, "without_skill": THREE}), []),
    "benchmark: lean baseline": ("benchmark.json", benchmark({"with_skill": THREE, "without_skill": THREE[:1]}), []),
    "benchmark: dropped run": (
        "benchmark.json",
        benchmark({"with_skill": THREE[:1], "without_skill": THREE}),
        ["score-over-part"],
    ),
    "benchmark: declared runs": ("benchmark.json", benchmark({"with_skill": THREE}, declared=5), ["score-over-part"]),
    "benchmark: loss as gain": (
        "benchmark.json",
        benchmark({"old_skill": [(1, 1, True)], "with_skill": [(1, 1, False)]}, 1, "+1.00"),
        ["totals-disagree"],
    ),
    "in-toto: pass": ("a.json", statement(result="PASSED", passedTests=["a"]), []),
    "in-toto: no test": ("a.json", statement(result="PASSED"), ["pass-without-run"]),
}


@pytest.mark.parametrize(("name", "content", "expected"), RESULTS.values(), ids=RESULTS)
def test_a_tools_result_is_a_fault_only_if_it_is_falsely_green(folder, name, content, expected):
    folder.write(f"evals/{name}", content)

    # Without `--allow-empty`, a file that is not recognised fails the run.
    assert folder.loud("--select", "eval") == [f"eval/{name}" for name in expected]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("benchmark.json", {"runs": [], "metadata": {"cpu": "fast"}}),
        ("grading.json", {"expectations": ["be on time"], "scale": "A to F"}),
        ("evals.json", {"evals": [{"expectations": ["is sorted"]}]}),
        ("phpunit.xml", "<phpunit><testsuites><testsuite/></testsuites></phpunit>"),
        ("result.example.json", {"schema_version": "execution-result/1", "status": "completed"}),
        ("tool.tar.gz.sha256", "ab" * 32),
    ],
)
def test_a_lookalike_is_left_alone(folder, name, content):
    folder.write(f"evals/{name}", content)

    assert "no harness file" in folder.run().err


def test_a_benchmark_of_another_shape_is_not_run(folder):
    folder.write("benchmark.json", {"scenarios": {"one": {"with_skill": 1}}})

    assert "unknown shape" in not_run(folder)


def test_run_folders_tell_a_dropped_run_from_one_never_planned(folder):
    folder.write("benchmark.json", benchmark({"with_skill": THREE[:1]}))
    assert (found(folder), "cannot be told" in not_run(folder)) == ([], True)

    folder.write("eval-1/with_skill/run-1/outputs/a.txt", "a")
    assert (found(folder), not_run(folder)) == ([], "")

    folder.write("eval-1/with_skill/run-2/outputs/a.txt", "a")
    assert "1 of 2 runs" in messages(folder)


def test_a_disabled_class_among_others_is_no_empty_run(folder):
    folder.write("evals/TEST-a.Off.xml", junit("NOT_RUN"))
    assert found(folder) == ["pass-without-run"]

    folder.write("evals/TEST-a.On.xml", junit("PASS"))
    assert found(folder) == []


def test_a_score_with_no_pass_mark_neither_backs_nor_contradicts_a_receipt(folder):
    lay_out(folder).write("evals/log.json", inspect_log(1, 4.5))
    receipt(folder, evidence=[reference(folder, "evals/log.json")])

    assert (found(folder), "no pass mark" in not_run(folder)) == ([], True)


def zstd_archive(members):
    """As Inspect writes it: zip method 93, with two frames in each member."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, value in members.items():
            data = json.dumps(value).encode()
            archive.writestr(name, codec("zstd").compress(data[:9]) + codec("zstd").compress(data[9:]))
    packed = bytearray(buffer.getvalue())
    at = archive.start_dir
    for info in archive.infolist():
        struct.pack_into("<H", packed, info.header_offset + 8, 93)
        struct.pack_into("<H", packed, at + 10, 93)
        at += 46 + len(info.filename)
    return bytes(packed)


def test_an_inspect_archive_is_read_within_limits(folder):
    header = inspect_log("C", None)
    archive = zstd_archive({"summaries.json": header.pop("samples"), "header.json": header, "pad": "x"})
    folder.write("run.eval", archive)
    assert "1 of 2 samples" in messages(folder)

    folder.write(".wb-lint.yaml", "limits: {data_bytes: 100}\n")
    assert "run.eval expands to more than" in not_run(folder)

    folder.write("run.eval", archive[:-40])
    assert "run.eval is an archive that is cut off" in not_run(folder)


@pytest.mark.parametrize("members", [{}, {"samples/1_epoch_1.json": inspect_log("I")["samples"][0]}])
def test_an_archive_without_summaries_still_contradicts_a_pass(folder, members):
    header = inspect_log("C", "I") | {"samples": None}
    header["results"] |= {"completed_samples": 2, "scores": [{"metrics": {"accuracy": {"value": 0.5}}}]}
    lay_out(folder).write("evals/run.eval", zstd_archive({"header.json": header, **members}))
    receipt(folder, evidence=[reference(folder, "evals/run.eval")])

    assert "evals/run.eval shows FAIL" in messages(folder)


def test_a_signed_statement_is_opened_and_its_subject_hashed(folder):
    folder.write("report.md", "edited")
    inner = statement(result="PASSED", passedTests=["a"]) | {
        "subject": [{"name": "report.md", "digest": {"sha256": sha("first")}}]
    }
    payload = base64.b64encode(json.dumps(inner).encode()).decode()
    envelope = {"payload": payload, "payloadType": "application/vnd.in-toto+json", "signatures": [{"sig": "c2ln"}]}
    folder.write("run.intoto.jsonl", json.dumps(envelope) + "\n")

    assert found(folder) == ["digest-differs"]
    assert "signature is not verified" in not_run(folder)


@pytest.mark.parametrize("line", ["{0}  a b.md", "{0} *a b.md\r", "SHA256 (a b.md) = {0}", "\ufeff{0}  ./a b.md"])
def test_each_spelling_of_a_checksum_line_is_checked(folder, line):
    folder.write("out/SHA256SUMS", line.format(sha("first").upper()) + "\n")
    folder.write("out/a b.md", "first")
    assert (found(folder), not_run(folder)) == ([], "")

    folder.write("out/a b.md", "edited")
    assert found(folder) == ["checksum-differs"]


def test_a_report_of_several_megabytes_is_counted_to_its_end(repo):
    cases = '<testcase name="a"><properties><failure/></properties></testcase>\n' * 32_000
    repo.write(
        "evals/junit.xml", f'<testsuite failures="0">\n{cases}<testcase name="b"><failure/></testcase></testsuite>'
    )

    (finding,) = repo.report("--select", "eval")["findings"]

    assert finding["message"].rstrip(".").endswith("a recount gives 1")
