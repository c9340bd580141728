import json
import re

import pytest

from install_support import mutations, outcome
from support import PROJECT, fake_token, skill

FILE = ".spine/runs/a/records/R-0001.json"
CLEAN = ([], "")


def record(*evidence, **fields):
    return {
        "id": "R-0001",
        "stage": "review",
        "agent": "reviewer",
        "claim": "main() ignores its argument.",
        "evidence": list(evidence) or [{"kind": "command", "ref": "make check"}],
        "confidence": 0.5,
        "severity": "HIGH",
        **fields,
    }


def fenced(value):
    return f"```json spine-record\n{json.dumps(value, indent=2)}\n```\n"


def lint(repo, *arguments):
    return outcome(repo, "record", "--allow-empty", *arguments)


def test_the_documented_record_is_clean(folder):
    page = (PROJECT / "docs/records-and-lessons.md").read_text(encoding="utf-8")
    folder.write("run/records/R-0003.json", re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    folder.write("api/orders.py", "\n" * 24)

    assert lint(folder, "--policy", "strict") == CLEAN


@pytest.mark.parametrize(
    ("kind", "ref", "expected"),
    [
        ("file", "src/app.py:3", []),
        ("file", ".\\src\\app.py:1-3", []),
        ("file", "src/app.py:4", ["cited-lines-missing"]),
        ("file", "src/app.py:0", ["cited-lines-missing"]),
        ("file", "src/app.py:3-1", ["cited-lines-missing"]),
        ("file", "src/app.py line 2", ["citation-imprecise"]),
        ("file", "src/gone.py", ["cited-file-missing"]),
        ("file", "src:1", ["cited-file-missing"]),
        ("file", "../app.py:1", ["cited-file-missing"]),
        ("doc", "spec.md:1", []),
        ("doc", "spec.md#Limits%20&%20quotas", []),
        ("doc", "spec.md#limits--quotas", []),
        ("doc", "spec.md, under Limits", []),
        ("doc", "https://example.com/spec.md#x", []),
        ("doc", "spec.md", ["citation-imprecise"]),
        ("doc", "spec.md:2", ["cited-lines-missing"]),
        ("doc", "plan.md#steps", ["cited-file-missing"]),
    ],
)
def test_a_citation_is_held_against_the_file(folder, kind, ref, expected):
    folder.write("src/app.py", "one\r\ntwo\r\nthree")
    folder.write(".spine/runs/a/spec.md", "## 2. Limits & quotas\n")
    folder.write(FILE, record({"kind": kind, "ref": ref}))

    assert lint(folder) == (expected, "")


@pytest.mark.parametrize(
    ("path", "is_record"),
    [
        (".spine/runs/a/agents/reviewer.md", True),
        ("review.md", True),
        ("docs/reviews/upload.md", True),
        ("docs/records.md", False),
        ("reviews/README.md", False),
        ("agents/reviewer.md", False),
        ("kit/tidy/reports/sample.md", False),
    ],
)
def test_an_illustration_is_no_record(folder, path, is_record):
    folder.write("kit/tidy/SKILL.md", skill())
    folder.write(path, fenced(record(confidence=90)))

    assert lint(folder)[0] == ["invalid"] * is_record


@pytest.mark.parametrize("frame", ["````markdown\n{}````\n", "<!--\n{}-->\n", "---\ndescription: A prompt\n---\n{}"])
def test_a_quoted_block_or_a_prompt_is_no_record(folder, frame):
    folder.write("review.md", frame.format(fenced(record(confidence=90))))

    assert lint(folder) == CLEAN


@pytest.mark.parametrize("prefix", ["", "  ", "> "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_finding_in_a_fence_has_its_line_in_the_file(folder, prefix, line_end):
    text = "\u00c9t\u00e9\n\n" + fenced(record(id="R-XXXX")) + "\n" + fenced(record(id="R-XXXX", confidence=90))
    lines = [prefix + line for line in text.splitlines()]
    folder.write("review.md", "\ufeff" + line_end.join(lines))

    (line,) = re.findall(r"--> review.md:(\d+)", folder.run("--select", "record").out)

    assert '"confidence": 90' in lines[int(line) - 1]


def test_an_answer_with_old_mac_line_ends_is_read(folder):
    folder.write("review.md", ("Findings\n\n" + fenced(record(confidence=90))).replace("\n", "\r"))

    assert lint(folder)[0] == ["invalid"]


def test_an_answer_in_utf_16_is_a_finding(folder):
    folder.write("review.md", fenced(record()).encode("utf-16"))

    assert lint(folder)[0] == ["syntax"]


def test_a_broken_file_is_a_record_only_beside_others(folder):
    folder.write("run/records/R-0002.json", "{")
    assert lint(folder) == CLEAN

    folder.write("run/records/R-0001.json", record())
    assert lint(folder)[0] == ["syntax"]


@pytest.mark.parametrize("path", [".spine/runs/a/R-0001.json", "run/records/upload.json"])
def test_a_record_under_another_name_is_misfiled(folder, path):
    folder.write(path, record())

    assert lint(folder) == (["misfiled"], "")


def test_a_cited_file_is_evidence_and_brings_in_its_record(folder):
    folder.write("log.txt", f"token {fake_token()}\n")
    folder.write(FILE, record({"kind": "file", "ref": "log.txt:2"}))

    packs = {rule.partition("/")[0] for rule in folder.loud("log.txt")}

    assert packs == {"privacy", "record"}


def test_no_value_of_the_wrong_type_crashes_a_rule(folder):
    whole = record(
        {"kind": "file", "ref": "a.py:1"},
        {"kind": "test", "ref": "make test", "result": "fail"},
        provider="kit",
        dissent="It is unreachable.",
        resolution={"kind": "test", "text": "Call it."},
        alternatives=["None"],
    )
    for number, broken in enumerate(mutations(whole)):
        folder.write(f".spine/records/R-{number}.json", broken)

    assert folder.run("--select", "record").code == 1
