import pytest

from eval_support import found, not_run, sha

MAPPING = """\
eval:
  formats:
    home:
      files: [runs/*.json]
      outcome: verdict
      cases: checks
      case: {id: name, outcome: state}
      words: {PASS: [green], FAIL: [red], NOT_RUN: [grey]}
      totals: {PASS: summary.green}
      exit_code: exit
      references:
        candidate: "{path: prompt, sha256: digest}"
"""
RUN = {
    "verdict": "Green",
    "checks": [{"name": "a", "state": "green"}],
    "exit": 0,
    "prompt": "p.md",
    "digest": sha("first"),
}


@pytest.fixture
def mapped(folder):
    folder.write(".wb-lint.yaml", MAPPING)
    folder.write("p.md", "first")
    return folder


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, []),
        ({"checks": []}, ["pass-without-run"]),
        ({"checks": [{"name": "a", "state": "greenish"}]}, ["pass-over-unpassed-cases"]),
        ({"summary": {"green": 3}}, ["totals-disagree"]),
        ({"exit": None}, ["pass-without-checker"]),
        ({"digest": sha("other")}, ["digest-differs"]),
    ],
)
def test_a_home_made_receipt_gets_the_same_rules(mapped, fields, expected):
    mapped.write("runs/one.json", RUN | fields)

    assert found(mapped, "--policy", "strict") == expected


def test_a_file_that_the_mapping_does_not_fit_is_not_run(mapped):
    mapped.write("runs/one.json", RUN | {"checks": None})

    assert "`checks` gives no list of cases" in not_run(mapped)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("cases: checks", "cases: checks[", 6, "not JMESPath"),
        ("cases: checks", "cases: sorted(checks)", 6, 'Did you mean "sort"?'),
        ("outcome: verdict", "outcome: matches(verdict, '(')", 5, "not valid RE2"),
        ("FAIL: [red]", "FAIL: [Green]", 8, "stands for PASS already"),
        ("exit_code:", "exitcode:", 10, 'did you mean "exit_code"?'),
    ],
)
def test_a_mistake_in_a_mapping_stops_the_run_at_its_line(mapped, old, new, line, said):
    mapped.write(".wb-lint.yaml", MAPPING.replace(old, new))

    run = mapped.run()

    assert run.code == 2
    assert f".wb-lint.yaml:{line}:" in run.err
    assert said in run.err


def test_a_mapping_that_doubles_its_data_at_each_step_is_stopped(mapped):
    mapped.write(".wb-lint.yaml", MAPPING.replace("cases: checks", f"cases: checks{' | [@, @][]' * 40}"))
    mapped.write("runs/one.json", RUN)

    run = mapped.run()

    assert run.code == 2
    assert ".wb-lint.yaml:6:" in run.err
    assert "too many steps" in run.err
