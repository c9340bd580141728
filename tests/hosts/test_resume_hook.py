"""What `resume --host` answers is what each host was seen to pass on to its model."""

import json

import pytest

from conformance.records import recorded
from conformance.topics.resume import TASK
from conformance.trial import write_files

_IN_HOOK_OUTPUT = {"claude-code", "codex", "gemini"}


@pytest.mark.parametrize(("trial", "observed"), recorded("resume"), ids=lambda each: getattr(each, "name", ""))
def test_the_model_hears_the_verdict(repo, trial, observed):
    write_files(repo.root, trial.files)
    repo.commit()

    run = repo.run("resume", "--host", trial.host)

    answer = json.loads(run.out)
    context = (answer["hookSpecificOutput"] if trial.host in _IN_HOOK_OUTPUT else answer)["additionalContext"]
    assert run.code == 0
    assert (TASK in context) == observed["the model gets the next task"] == (trial.name == "a sound handoff")
    assert ("Do not resume yet" in context) == observed.get("the model gets the refusal", False)
    assert repo.loud("--select", "hook") == []


def test_cursor_gets_the_key_that_its_documentation_gives(repo):
    repo.write("HANDOFF.md", "")

    assert "Do not resume yet" in json.loads(repo.run("resume", "--host", "cursor").out)["additional_context"]
