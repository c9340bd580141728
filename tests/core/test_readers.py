import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rule_support import add_rule, forbid_bad_entries

FILES = {
    "json": '{"entries": [\n  {"name": "ok"},\n  {"é😀": 1, "bad": true, "name": "target"}\n]}\n',
    "jsonc": '{"entries": [ // a "remark"\n  /* { */ {"bad": true, "name": "target", "url": "a//b"}\n]}\n',
    "yaml": 'entries:\n  - name: ok\n\n  - {é😀: 1, bad: true, name: "target"}\n',
    "toml": '[[entries]]\nname = "ok" # [x]\nwhen = 2020-01-01 10:00:00\n[[entries]]\nbad = true\n"name" = "target"\n',
    "inline.toml": 'text = """\n[[entries]]\n"""\nentries = [\n  {name = "ok"},\n  {bad = true, name = "target"},\n]\n',
    "md": '---\nentries:\n  - bad: true\n    name: "target"\n---\n# Title\n',
}
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "no final newline": lambda text: text.rstrip().encode(),
}


def position_of(text, part):
    before = text[: text.index(part)]
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("suffix", FILES)
def test_a_finding_points_at_its_value(folder, suffix, saved_as):
    forbid_bad_entries(folder)
    folder.write(f"a.conf.{suffix}", SAVED_AS[saved_as](FILES[suffix]))

    (finding,) = folder.report()["findings"]

    line, column = position_of(FILES[suffix], '"target"')
    assert (finding["line"], finding["column"], finding["end_column"]) == (line, column, column + 8)


def test_json_lines_are_a_list_with_positions(folder):
    add_rule(folder, forbid="data[?bad]", at="item.bad")
    folder.write("a.conf.jsonl", '{"bad": false}\n\n  {"bad": true}\r\n')

    assert [(each["line"], each["column"]) for each in folder.report()["findings"]] == [(3, 11)]


def test_yaml_is_read_as_version_1_2(folder):
    add_rule(folder, assert_="`false`", message="{to_string(data)}")
    folder.write("a.conf.yaml", "base: &b {on: no, n: 010}\nnext: {<<: *b, day: 2020-01-02, t: 1:30, x: 1e3, z: ~}\n")

    assert json.loads(folder.report()["findings"][0]["message"])["next"] == {
        "on": "no",
        "n": 10,
        "day": "2020-01-02",
        "t": "1:30",
        "x": 1000.0,
        "z": None,
    }


def multiplying_aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("suffix", "content", "cause", "line"),
    [
        ("json", '{\n"a": 1,\n}', "no trailing comma", 2),
        ("json", '{\n// why\n"a": 1}', "no comments", 2),
        ("json", "{'a': 1}", "double quotes", 1),
        ("json", '{"NaN":\nNaN}', "NaN is not a JSON number", 2),
        ("json", "", "empty", 1),
        ("json", "[" * 100_000, "nested", 1),
        ("json", "[" * 300 + "]" * 300, "nested", 1),
        ("json", "9" * 100_000, "too long", 1),
        ("json", "{}".encode("utf-16"), "UTF-16", 1),
        ("json", b"\x89PNG\x00", "binary", 1),
        ("jsonl", "{}\n{\n", "expecting", 2),
        ("yaml", b"a: 1\nb: caf\xe9\n", "not UTF-8", 2),
        ("yaml", "a: 1\nb: c: d\n", "mapping values", 2),
        ("yaml", "a: 1\nb: \x07\n", "control characters", 2),
        ("yaml", "a:\n\tb: 1\n", "not tabs", 2),
        ("yaml", "a:\xa01\nb: 2\n", "no-break space", 1),
        ("yaml", "a: 1\n---\nb: 2\n", "more than one", 2),
        ("yaml", "[" * 100_000, "nest", 1),
        ("yaml", "- " * 100_000, "nested", 1),
        ("yaml", "&a [*a]", "alias", 1),
        ("yaml", multiplying_aliases(), "aliases expand", 18),
        ("toml", "a = 1\nb = \n", "invalid value", 2),
        ("toml", "a = " + "[" * 100_000, "nested", 1),
        ("toml", "a." * 100_000 + "a = 1", "nested", 1),
        ("md", "---\na: 1\n", "no closing", 1),
    ],
    ids=lambda value: str(value)[:24].encode("unicode_escape").decode(),
)
def test_a_file_that_does_not_parse_is_a_finding_that_names_the_cause(folder, suffix, content, cause, line):
    forbid_bad_entries(folder)
    folder.write(f"a.conf.{suffix}", content)

    (finding,) = folder.report()["findings"]

    assert cause in finding["message"]
    assert finding["line"] == line


def test_a_file_over_the_limit_is_not_run(folder):
    forbid_bad_entries(folder, config="limits: {data_bytes: 10}")
    folder.write("a.conf.json", {"entries": []})

    reasons = {each["reason"] for each in folder.report("--select", "team")["not_run"]}

    assert reasons == {"a.conf.json is 20 bytes, over the limit of 10 bytes"}


@pytest.mark.parametrize(("suffix", "member", "count"), [("yaml", "1", 1_000_002), ("json", "[]", 2_000_001)])
def test_a_file_with_more_values_than_the_limit_is_not_run(folder, suffix, member, count):
    forbid_bad_entries(folder)
    folder.write(f"a.conf.{suffix}", f"[{','.join([member] * count)}]")

    assert "holds more than" in folder.report("--select", "team")["not_run"][0]["reason"]


FILLER = st.recursive(
    st.none() | st.integers() | st.text('ab "\\{}[],:#é😀\n', max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text('k"é:', max_size=3), inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(FILLER, FILLER, st.sampled_from([None, 2]), st.booleans())
def test_whatever_surrounds_a_value_its_position_is_found(folder, before, beside, indent, as_yaml):
    data = {"before": before, "entries": [{"beside": beside, "bad": True, "name": "target"}]}
    text = (
        yaml.safe_dump(data, allow_unicode=True, indent=indent)
        if as_yaml
        else json.dumps(data, indent=indent, ensure_ascii=False)
    )
    name = "a.conf.yaml" if as_yaml else "a.conf.json"
    forbid_bad_entries(folder, files=[name])
    folder.write(name, text)

    (finding,) = folder.report("--select", "team")["findings"]

    assert (finding["line"], finding["column"]) == position_of(text, "target" if as_yaml else '"target"')
