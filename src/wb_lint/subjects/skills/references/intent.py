"""Whether a mention of a path sends the agent there, or only speaks of it. The words are in `wording.yaml`."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal

from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.skills.references.passages import Passage

Evidence = Literal["link", "certain", "likely", "possible", "respelling"]
"""What the path itself shows. It is a `link`'s target. It is `certain` to mean one of the skill's own files, as after
a variable for the skill's folder. It is `likely` to, as it starts with a folder that the skill has or that only skills
have. Or that is `possible`, as for `scripts/x.py` in a skill without scripts. A `respelling` names a folder and
a file of the skill in another letter case."""

_HERE = "§"
_CLAUSE_END = re.compile("[|:,;\u2013\u2014\u2192]")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?。]\s")
_LINK_TEXT = re.compile(r"!?\[[^\[\]]*\][(:][ \t<]*\S*$")


def wording() -> dict[str, Any]:
    words: dict[str, Any] = bundled_yaml(__file__, "wording.yaml")
    return words


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(wording()["patterns"][name], re.IGNORECASE | re.VERBOSE)


def sends_there(passage: Passage, evidence: Evidence, *, is_conventional: bool) -> bool:
    """`is_conventional`: the path lies in a folder such as `references`, where no form's or project's file does."""
    if evidence == "respelling":
        return passage.setting != "specimen" and not is_made_there(passage)
    if passage.setting != "prose":
        return passage.setting == "shell" and _is_run_by_a_command(passage, evidence)
    before, after = _SENTENCE_END.split(passage.before)[-1], _SENTENCE_END.split(passage.after + " ")[0]
    if link := _LINK_TEXT.search(before):
        before = before[: link.start()]
    sentence = f"{before}{_HERE}{after}"
    is_optional = _says("optional", sentence) or _says("optional_list", passage.lead_in)
    if is_optional or _says("written_to", before) or _is_last_word("example", before):
        return False
    if evidence == "link" or link:
        if not link or passage.is_code or not _is_link_syntax(link[0], before):
            return False
        is_sample_image = link[0][0] == "!" and not passage.path.removeprefix("./").startswith("assets/")
        is_its_own = is_conventional or passage.path.removeprefix("./").startswith("examples/")
        return is_its_own or not (is_sample_image or _is_in_a_specimen(passage, before))
    if _is_an_output(before, is_conventional) or (
        _says("output_heading", passage.heading) and not _says("load", before)
    ):
        return False
    if evidence == "certain" or _says("bundled", sentence):
        return True
    if passage.opens_a_listing and not _says("load", before):
        return False
    is_loaded = _says("load", before) or _says("taken", before)
    if _says("other_skill", sentence) or (_says("moving", passage.lead_in) and not is_loaded):
        return False
    if _says("other_skills_own", f"{passage.lead_in} {passage.before}") or _says(
        "other_skills_heading", passage.heading
    ):
        return False
    if is_conventional:
        return True
    if _says("elsewhere", sentence, passage.lead_in) or _is_in_a_specimen(passage, before):
        return False
    return evidence == "likely" or ((is_loaded or _is_listed(passage)) and not _says("project_script", passage.path))


def _is_listed(passage: Passage) -> bool:
    """Whether it opens an item of a list or a table, as in an inventory of what a skill bundles."""
    return passage.path.startswith(("scripts/", "assets/", "templates/")) and _says("inventory", passage.before)


def is_a_plain_order(passage: Passage) -> bool:
    return passage.setting == "prose" and _says("plain_order", _SENTENCE_END.split(passage.before)[-1])


def is_an_aside(passage: Passage) -> bool:
    """Whether the path is cited for those who read the repository, with nothing for the agent to do about it."""
    link = _LINK_TEXT.search(passage.before)
    before = passage.before[: link.start()] if link else passage.before
    sentence = _SENTENCE_END.split(before if before.strip() else passage.lead_in)[-1]
    aside = cue("aside").search(sentence)
    is_cited = aside is not None or _says("aside_heading", passage.heading)
    return bool(link) and is_cited and not _says("order", aside[0] if aside else sentence)


def is_made_there(passage: Passage) -> bool:
    """Whether the file is written at this point, so that other mentions of it are of an output too."""
    is_a_listing = passage.setting != "prose" and not passage.after and _says("caption", passage.before)
    return is_a_listing or _says("written_to", passage.before)


def is_for_windows(passage: Passage) -> bool:
    return _says("windows", passage.before, passage.lead_in, passage.heading, passage.block)


def _says(name: str, *texts: str) -> bool:
    return any(map(cue(name).search, texts))


def _is_link_syntax(opening: str, before: str) -> bool:
    if "]:" in opening:
        return not before.strip() and not opening.startswith("[^")
    is_subscript = before[-1:].isascii() and before[-1:].isalnum()
    return not is_subscript and not before.endswith("\\")


def _is_run_by_a_command(passage: Passage, evidence: Evidence) -> bool:
    command = passage.before.lstrip().removeprefix("$ ")
    is_program = not command.strip('"') or (evidence == "certain" and " " not in command)
    is_in_a_listing = passage.after.startswith("  ") and not command
    if (
        command.startswith("#")
        or is_in_a_listing
        or not (_says("run", command) or (is_program and not passage.path.endswith(".md")))
    ):
        return False
    if evidence == "certain":
        return True
    if _says("elsewhere", passage.lead_in) or _says("project_command", passage.block):
        return False
    is_a_script = passage.path.removeprefix("./").startswith("scripts/")
    return evidence == "likely" or (is_a_script and not _says("project_script", passage.path))


def _is_in_a_specimen(passage: Passage, before: str) -> bool:
    return _says("specimen_heading", passage.heading, passage.lead_in) and not _says("load", before)


def _is_an_output(before: str, is_conventional: bool) -> bool:
    """A label such as "Create a chart:" is the topic of a reference, and the purpose of any other file."""
    *labels, clause = _CLAUSE_END.split(before)
    is_labelled = not is_conventional and bool(labels) and not any(map(str.isalpha, clause))
    return _says("output_label", labels[-1]) if is_labelled else _is_last_word("output", clause)


def _is_last_word(name: str, before: str) -> bool:
    """Whether such a word is there, and no word that sends the agent somewhere follows it."""
    ends = [found.end() for found in cue(name).finditer(before)]
    return bool(ends) and not cue("load").search(before, ends[-1])
