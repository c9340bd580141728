"""Whether a mention of a path sends the agent there, or only speaks of it. The words are in `wording.yaml`."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal

from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.skills.passages import Passage

Evidence = Literal["link", "certain", "likely", "possible"]
"""What the path itself shows. It is a `link`'s target. It is `certain` to mean one of the skill's own files, as after
a variable for the skill's folder. It is `likely` to, as it starts with a folder that the skill has or that only skills
have. Or that is `possible`, as for `scripts/x.py` in a skill without scripts."""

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
    if passage.setting == "specimen":
        return False
    if passage.setting == "shell":
        return evidence in ("certain", "likely") and _is_run_by_a_command(passage, evidence)
    before, after = _SENTENCE_END.split(passage.before)[-1], _SENTENCE_END.split(passage.after + " ")[0]
    link_text = _LINK_TEXT.search(before)
    if link_text:
        before = before[: link_text.start()]
    if passage.is_code and (link_text or evidence == "link"):
        return False
    if cue("example").search(before) and not (evidence == "link" and is_conventional and cue("load").search(before)):
        return False
    if evidence == "link":
        return link_text is not None and _is_a_real_link(passage, link_text[0], before, after, is_conventional)
    sentence = f"{before} {after}"
    if cue("optional").search(sentence) or _is_an_output(before or passage.lead_in):
        return False
    if evidence == "certain" or cue("bundled").search(sentence):
        return True
    if cue("other_skill").search(sentence) or (
        cue("moving").search(passage.lead_in) and not cue("load").search(before)
    ):
        return False
    if not is_conventional and any(cue("elsewhere").search(text) for text in (sentence, passage.lead_in)):
        return False
    if _is_in_a_specimen(passage) and not cue("load").search(before):
        return False
    return evidence == "likely" or bool(cue("load").search(before))


def is_made_there(passage: Passage) -> bool:
    """Whether the file is written at this point, so that other mentions of it are of an output too."""
    return bool(cue("written_to").search(passage.before))


def is_for_windows(passage: Passage) -> bool:
    return any(
        cue("windows").search(text) for text in (passage.before, passage.lead_in, passage.heading, passage.block)
    )


def _is_a_real_link(passage: Passage, link_text: str, before: str, after: str, is_conventional: bool) -> bool:
    is_definition = "]:" in link_text
    if (is_definition and before.strip()) or link_text.startswith("[^") or before.endswith("\\"):
        return False
    if is_conventional:
        return True
    is_subscript = before[-1:].isascii() and before[-1:].isalnum()
    is_output = _is_an_output(before) or _is_in_a_specimen(passage)
    return not (link_text[0] == "!" or is_subscript or is_output or cue("optional").search(f"{before} {after}"))


def _is_run_by_a_command(passage: Passage, evidence: Evidence) -> bool:
    command = passage.before.lstrip().removeprefix("$ ")
    is_run = not command.strip('"') or cue("run").search(command) or command.startswith(("$", '"$', "{"))
    if not is_run or command.startswith("#") or _is_an_output(command) or any(mark in command for mark in "│├└"):
        return False
    if cue("example").search(passage.lead_in) and evidence != "certain":
        return False
    return evidence == "certain" or not (
        cue("elsewhere").search(passage.lead_in) or cue("project_command").search(passage.block)
    )


def _is_in_a_specimen(passage: Passage) -> bool:
    return any(cue("specimen_heading").search(text) for text in (passage.heading, passage.lead_in))


def _is_an_output(before: str) -> bool:
    outputs = [found.end() for found in cue("output").finditer(before)]
    return bool(outputs) and not cue("load").search(before, outputs[-1])
