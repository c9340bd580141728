"""Each script that failed on the real host is reported under its rule, and each that worked there is left alone."""

import pytest

from conformance.records import recorded
from conformance.topics.dead_gates import HOOKS
from conformance.trial import write_files
from support import posix_only

TRIALS = recorded("dead_gates")


@posix_only
@pytest.mark.parametrize(("trial", "observed"), TRIALS, ids=[trial.name for trial, _ in TRIALS])
def test_the_scripts_that_failed_are_those_that_are_reported(folder, trial, observed):
    write_files(folder.root, trial.files)
    tried = [each for each in HOOKS if each.name in observed]
    failed = {each.name for each in tried if observed[each.name] != each.twin.probe.sound}

    reported = {each.name: set() for each in tried}
    for finding in folder.report("--select", "hook")["findings"]:
        folders = {place["path"].partition("/")[0] for place in (finding, *finding["related"])}
        for each in tried:
            if finding["level"] != "note" and each.tag in folders:
                reported[each.name].add(finding["rule"])

    assert failed == {each.name for each in tried if each.is_faulty}
    assert reported == {each.name: {f"hook/{each.twin.rule}"} if each.name in failed else set() for each in tried}
