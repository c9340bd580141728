"""Whatever a skill, a subagent or a manifest holds, the run ends in findings or NOT_RUN."""

import json
import os
import random

import pytest

from support import posix_only, skill

ODD_VALUES = [
    None,
    True,
    0,
    1.5,
    "",
    " ",
    "..",
    "/",
    "./\0",
    "*",
    "./\ud800",
    [],
    [[]],
    [None],
    {},
    {"source": "local"},
]
MANIFEST_KEYS = ["name", "owner", "plugins", "metadata", "source", "skills", "agents", "commands", "hooks", "version"]
MANIFESTS = [
    *(f".{host}-plugin/{name}.json" for host in ("claude", "cursor") for name in ("plugin", "marketplace")),
    *(".codex-plugin/plugin.json", ".agents/plugins/marketplace.json", "gemini-extension.json", "plugin.json"),
]
FIELDS = ["name", "description", "argument-hint", "metadata", "effort", "tools", "when_to_use", "user-invocable", "x"]
PIECES = [
    *(
        "[a](",
        ")",
        "]: ",
        "references/",
        "../",
        "a.md",
        "A.MD",
        "scripts/a.py",
        "`",
        "```",
        "\n",
        " ",
        "\\",
        "é",
        "%ff",
    ),
    *("${CLAUDE_SKILL_DIR}/", "{baseDir}/", "~/", "<!--", "#", "\u202e", "%00", "see ", "skills/tidy/", ":1", "<", '"'),
]


def test_any_json_value_in_any_key_is_judged(folder):
    chance = random.Random(0)

    def some(keys):
        return {key: chance.choice(ODD_VALUES) for key in keys if chance.random() < 0.7}

    for number in range(15):
        for path in MANIFESTS:
            content = some(MANIFEST_KEYS) | chance.choice([{}, {"plugins": [some(MANIFEST_KEYS), some(MANIFEST_KEYS)]}])
            folder.write(f"{number}/{path}", json.dumps(content if number else chance.choice(ODD_VALUES)))
        for path in ("skills/tidy/SKILL.md", "agents/tidy.md", "commands/tidy.md", ".claude/agents/tidy.md"):
            lines = (f"{key}: {json.dumps(value)}\n" for key, value in some(FIELDS).items())
            folder.write(f"{number}/{path}", f"---\n{''.join(lines)}---\n")

    report = folder.report("--select", "skill", "--policy", "strict")

    assert not report["errors"]
    assert report["findings"]


def test_any_run_of_path_syntax_is_judged(folder):
    chance = random.Random(0)
    for number in range(60):
        body = "".join(chance.choices(PIECES, k=120)).encode().replace(b"%ff", chance.choice([b"\xff", b"%ff"]))
        folder.write(f"{number}/skills/tidy/SKILL.md", skill(body="").encode() + body)
        folder.write(f"{number}/skills/tidy/a.md", body)

    report = folder.report("--select", "skill")

    assert not report["errors"]
    assert report["findings"]


def test_a_bundled_file_over_the_limit_is_named(folder):
    folder.write("skills/tidy/SKILL.md", skill(body="See [it](big.md).\n"))
    os.truncate(folder.write("skills/tidy/big.md", ""), 9 * 1024 * 1024)

    gaps = folder.report("--select", "skill")["not_run"]

    assert {each["rule"] for each in gaps} == {
        "skill/hidden-text",
        "skill/reference-missing",
        "skill/reference-misspelt",
        "skill/reference-not-installed",
    }
    assert all("skills/tidy/big.md is 9 MiB" in each["reason"] for each in gaps)


@posix_only
@pytest.mark.parametrize("target", ["SKILL.md", "../../../outside.md"])
def test_an_entry_file_that_cannot_be_followed_is_named(folder, target):
    folder.write("skills/sort/SKILL.md", skill("sort", description=None))
    (folder.root / "skills/tidy").mkdir()
    (folder.root / "skills/tidy/SKILL.md").symlink_to(target)

    report = folder.report("--select", "skill")

    assert [each["rule"] for each in report["findings"]] == ["skill/description-missing"]
    assert {each["path"] for each in report["not_run"]} == {"skills/tidy/SKILL.md"}


@pytest.mark.parametrize(
    ("text", "is_hidden"),
    [
        ("\U0001f3f4" + "".join(chr(0xE0000 + ord(each)) for each in "deleteall") + "\U000e007f", True),
        ("\U0001f600" + "\U000e0101" * 6, True),
        ("a" + "\u200b\u200c" * 8, True),
        ("if admin \u2066 # check \u2069", True),
        ("שלום \u202eevil", True),
        ("\u2764\ufe0f\u200d\U0001f525 1\ufe0f\u20e3 葛\U000e0100城", False),
        ("می\u200cخواهم \u200f(git)\u200e \u202bسلام\u202c", False),  # noqa: RUF001
    ],
)
def test_hidden_text_is_sought_in_bundled_files_and_writing_systems_are_left_alone(folder, text, is_hidden):
    folder.write("skills/tidy/SKILL.md", skill())
    folder.write("skills/tidy/scripts/sort.py", f"# {text}\n")

    assert folder.loud("--select", "skill") == ["skill/hidden-text"] * is_hidden
