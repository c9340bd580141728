"""`--staged` judges only what a change can affect, and must find what `--changed-since` finds by judging all."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from support import PROJECT, Repo

MENDED, FAULTY = PROJECT / "examples/mended", PROJECT / "examples/faulty"
FILES = sorted(path.relative_to(MENDED) for path in MENDED.rglob("*") if path.is_file() and path.suffix != ".pyc")
EDITS = {
    "delete": lambda file, name: file.unlink(),
    "empty": lambda file, name: file.write_text(""),
    "append": lambda file, name: file.write_bytes(file.read_bytes() + b"\n# more\n"),
    "cut": lambda file, name: file.write_bytes(file.read_bytes()[:-40]),
    "rename": lambda file, name: file.rename(file.with_name(f"old-{file.name}")),
    "break": lambda file, name: (FAULTY / name).exists() and shutil.copyfile(FAULTY / name, file),
}


def loud(report):
    return [each for each in report["findings"] if each["level"] != "note"]


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(FILES), st.sampled_from(sorted(EDITS)), min_size=1, max_size=3))
def test_on_any_edit_of_a_sound_harness(edits):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(MENDED, root := Path(folder, "examples/mended"))
        repo = Repo(folder).init()
        repo.commit()
        for name, edit in edits.items():
            EDITS[edit](root / name, name)
        repo.git("add", "--all")

        assert loud(repo.report("--staged")) == loud(repo.report("--changed-since", "HEAD"))
