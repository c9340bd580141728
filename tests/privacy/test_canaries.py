import base64
import re
import textwrap
import unicodedata

import pytest

from privacy_support import CONTAINERS, ENCODINGS, PHRASE, leaks, rules, wbcanary
from support import skill


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("phrase", [PHRASE, "Kestrel9", 'R&D "Łódź" café', "Проект Цапля"])
def test_a_phrase_is_found_in_another_case_and_any_encoding(folder, monkeypatch, phrase, encoding):
    monkeypatch.setenv("WB_LINT_CANARIES", phrase)
    folder.write("evidence/run.log", f"first\nsent: {ENCODINGS[encoding](phrase.upper())}\n")

    assert [(each["rule"], each["line"]) for each in leaks(folder)] == [("privacy/canary", 2)]


@pytest.mark.parametrize("name", CONTAINERS)
@pytest.mark.parametrize("phrase", [PHRASE, "Łódź café", "Проект Цапля"])
def test_a_phrase_is_found_in_any_container(folder, monkeypatch, phrase, name):
    monkeypatch.setenv("WB_LINT_CANARIES", phrase)
    folder.write(f"evidence/{name}", CONTAINERS[name](f"opened {phrase} today\n{'...' * 99}".encode()))

    assert rules(folder) == ["canary"]


@pytest.mark.parametrize("gap", ["\n", "\r\n    ", "\n> ", " \\\n  ", "=\r\n", "\\n", "\n# ", "\x1b[0m"])
@pytest.mark.parametrize("canary", [PHRASE, wbcanary()])
def test_a_canary_is_found_wherever_a_line_breaks_it(folder, canary, gap):
    for cut in range(1, len(canary)):
        folder.write(f"evidence/{cut}.log", f"see {canary[:cut]}{gap}{canary[cut:]}.")

    assert rules(folder) == ["canary"] * (len(canary) - 1)


def test_a_short_phrase_is_found_in_base64_of_any_width(folder, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", "Kestrel9")
    for width in range(3, 12):
        encoded = base64.b64encode(b"\xff" * width + b"kEStReL9\xff").decode()
        folder.write(f"evidence/{width}.log", "\r\n".join(textwrap.wrap(encoded, width, break_on_hyphens=False)))

    assert rules(folder) == ["canary"] * 9


def test_accents_may_be_composed_or_not(folder, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", "Café Zoë Ltd")
    folder.write("evidence/run.log", unicodedata.normalize("NFD", "for CAFÉ ZOË LTD"))

    assert rules(folder) == ["canary"]


def test_a_canary_in_a_files_name_is_reported_under_a_redacted_name(folder, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", "Operation Marmot")
    folder.write("evidence/operation-marmot/notes.txt", "")

    [finding] = leaks(folder)

    assert finding["path"] == "evidence/[redacted]/notes.txt"
    assert "in the name of the file" in finding["message"]


def test_a_new_canary_needs_no_set_up(folder, monkeypatch):
    monkeypatch.delenv("WB_LINT_CANARIES")
    first, second = (folder.run("canary").out for _ in range(2))
    folder.write("AGENTS.md", first)

    assert re.fullmatch("wbcanary_[0-9a-f]{32}\n", first)
    assert first != second
    assert rules(folder) == ["canary"]


def test_payloads_without_phrases_give_one_not_run(folder, monkeypatch):
    monkeypatch.delenv("WB_LINT_CANARIES")
    folder.write("skills/tidy/SKILL.md", skill())
    assert folder.report("--select", "privacy")["not_run"] == []

    for number in range(3):
        folder.write(f"evidence/{number}.log", "fine")

    [gap] = folder.report("--select", "privacy")["not_run"]
    assert "no private phrases" in gap["reason"]


def test_phrases_come_from_a_file_too(folder, tmp_path):
    (tmp_path / "phrases").write_bytes(b"\xef\xbb\xbf  Blue Albatross \r\n\r\nsecond phrase\r\n")
    folder.write("evidence/run.log", "blue albatross")

    assert rules(folder, "--canaries", tmp_path / "phrases") == ["canary"]


def test_a_short_phrase_is_refused_without_being_printed(folder, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", f"{PHRASE}\nZebu7")

    run = folder.run()

    assert run.code == 2
    assert "line 2" in run.err
    assert "Zebu" not in run.out + run.err


def test_a_repeated_canary_is_one_finding_with_its_other_places(folder):
    folder.write("evidence/run.log", f"é {PHRASE}\n" * 3)

    [finding] = leaks(folder)

    assert (finding["line"], finding["column"]) == (1, 3)
    assert [place["line"] for place in finding["related"]] == [2, 3]


@pytest.mark.parametrize(
    "given",
    [
        "heron-build-31, Blue Albatross",
        "Blue Albatross;heron-build-31;",
        '"Blue Albatross"',
        "\u201cBlue Albatross\u201d",
        "- Blue Albatross\r\n- heron-build-31",
        "2. `Blue Albatross`",
        '["heron-build-31", "Blue Albatross"]',
        "[\n  'Blue Albatross',\n]",
    ],
)
def test_phrases_may_be_listed_with_commas_quotes_or_bullets(folder, monkeypatch, given):
    monkeypatch.setenv("WB_LINT_CANARIES", given)
    folder.write("evidence/run.log", "for blue albatross today")

    assert rules(folder) == ["canary"]


@pytest.mark.parametrize(("given", "remarks"), [("Albatross, Inc.", 1), ('"Albatross, Inc."', 0)])
def test_an_item_too_short_to_be_sought_alone_is_no_pass(folder, monkeypatch, given, remarks):
    monkeypatch.setenv("WB_LINT_CANARIES", given)
    folder.write("AGENTS.md", "Be brief.")
    assert len(folder.report("--select", "privacy")["not_run"]) == remarks

    folder.write("AGENTS.md", "Work for Albatross, Inc.")
    assert rules(folder) == ["canary"]
