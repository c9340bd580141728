"""Fuzzes one reader with atheris: `python scripts/fuzz.py NAME -max_total_time=180`. Add each crash to the tests.

A syntax's name fuzzes its reader and its positions. Any other name is the path of a harness file, such as HANDOFF.md
or .claude/settings.json: the input is saved under that name and linted, which reaches the readers of the packs.
"""

import io
import json
import sys
from typing import IO, get_args

import atheris

with atheris.instrument_imports(include=["wb_lint"]):
    from wb_lint.core.errors import NotRun
    from wb_lint.core.limits import Limits
    from wb_lint.engine.findings import Publisher, distinct
    from wb_lint.engine.judge import Judgement
    from wb_lint.policy.loader import load_policy
    from wb_lint.policy.model import LEVELS
    from wb_lint.readers.library import Library, Syntax
    from wb_lint.readers.markdown import markdown_parts
    from wb_lint.rules.catalog import Catalog
    from wb_lint.secrets.redactor import Redactor
    from wb_lint.subjects.repository import Repository
    from wb_lint.tree.base import Kind, Tree

TARGET = sys.argv.pop(1)
HANDLER = {"type": "command", "command": f'"$CLAUDE_PROJECT_DIR/{TARGET}"'}
REGISTRATION = json.dumps({"hooks": {event: [{"hooks": [HANDLER]}] for event in ("PreToolUse", "Stop")}}).encode()


class MemoryTree(Tree):
    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__()
        self._files = files

    def _list(self) -> dict[str, str]:
        return dict.fromkeys(self._files, "")

    def _kind(self, path: str) -> Kind:
        return "file" if path in self._files else "folder" if self.below(path) else "missing"

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        return io.BytesIO(self._files[path]), len(self._files[path])

    def link_target(self, path: str) -> str:
        raise OSError("there are no links")

    def is_executable(self, path: str) -> bool:
        return True


def read(data: bytes) -> None:
    document = Library(MemoryTree({"input": data}), Limits()).document("input", TARGET)
    text = document.source.text
    spans = [each["at"].span for each in document.duplicate_keys]
    for pointer, value in document.containers():
        keys = value if isinstance(value, dict) else range(len(value))
        spans += [document.span((*pointer, key), key=at_key) for key in keys for at_key in (False, True)]
    if TARGET == "markdown":
        spans += [part.span for part in markdown_parts(text)]
    assert all(0 <= span[0] <= span[1] <= len(text) + 1 for span in spans if span)


def lint(data: bytes) -> None:
    is_script = TARGET.endswith((".sh", ".py", ".js", ".ts"))
    tree = MemoryTree({TARGET: data} | ({".claude/settings.json": REGISTRATION} if is_script else {}))
    repo = Repository(tree, POLICY, Redactor())
    judgement = Judgement().run(repo, RULES)
    publisher = Publisher(repo, excerpt_levels=LEVELS)
    try:
        publisher.findings(distinct(judgement.faults))
    except NotRun as error:
        raise AssertionError(error.reason) from error
    assert not [gap.reason for gap in publisher.gaps(judgement.unfinished) if gap.outcome == "ERROR"]


POLICY = load_policy(Library(MemoryTree({}), Limits()), built_in="strict")
RULES = Catalog(POLICY).active

if __name__ == "__main__":
    # The packs are imported on first use, and are to be instrumented too.
    with atheris.instrument_imports(include=["wb_lint"]):
        atheris.Setup(sys.argv, read if TARGET in get_args(Syntax) else lint)
        atheris.Fuzz()
