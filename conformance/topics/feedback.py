"""That the model hears `wb-lint feedback` after an edit that breaks a skill, and nothing after a harmless one."""

import json
import tempfile
from collections.abc import Iterator

from conformance import calls
from conformance.trial import HOSTS, Session, Trial
from wb_lint.core.limits import Limits
from wb_lint.editing.registration import agent_steps
from wb_lint.readers.library import Library
from wb_lint.tree.work import WorkTree


def _as_init_registers_it(host: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        step = next(agent_steps(Library(WorkTree(folder), Limits()), [host]))
    return {step.path: step.content.decode()}


def _observe(session: Session) -> dict[str, bool]:
    with_tools = [json.dumps(request) for request in session.requests if request.get("tools")]
    return {
        "the model hears of the broken skill": "skill/description-missing" in with_tools[-1],
        "the model hears anything after the harmless edits": "wb-lint:" in with_tools[-2]
        or "wb-lint did" in with_tools[-2],
        "all three edits are made": {"src/app.py", "skills/sound/SKILL.md", "skills/broken/SKILL.md"}
        <= session.files.keys(),
    }


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        edits = [
            calls.write(host, "src/app.py", "print(1)\n"),
            calls.write(host, "skills/sound/SKILL.md", "---\nname: sound\ndescription: Sorts imports.\n---\nSort.\n"),
            calls.write(host, "skills/broken/SKILL.md", "---\nname: broken\n---\n"),
        ]
        folders = {f"{folder}/.keep": "" for folder in ("src", "skills/sound", "skills/broken")}
        yield Trial(host, "three edits", folders | _as_init_registers_it(host), edits, _observe)
