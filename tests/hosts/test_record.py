"""The record is that of today's trials on the pinned hosts. No host is needed here."""

import json

import pytest

from conformance import inside
from conformance.launching import PACKAGES
from conformance.records import TOPICS, read_record, recorded, trials_of
from conformance.trial import HOSTS
from support import PROJECT

PINNED = json.loads((PROJECT / "conformance/package.json").read_bytes())["dependencies"]


@pytest.mark.parametrize("topic", TOPICS)
def test_each_trial_was_run_as_it_is_written_on_the_pinned_host(topic):
    written = [(each.host, each.name, each.digest, PINNED[PACKAGES[each.host]]) for each in trials_of(topic)]
    entries = ((host, name, entry) for host in HOSTS for name, entry in read_record(topic, host).items())
    run = [(host, name, entry["inputs"], entry["version"]) for host, name, entry in entries]

    assert sorted(run) == sorted(written), f"run `python -m conformance --new {topic}`"


def test_each_host_made_the_calls_that_the_trials_rely_on():
    assert {trial.host for trial, observed in recorded("setup") if all(observed.values())} == set(HOSTS)


def test_no_host_is_started_where_there_is_a_network():
    with pytest.raises(SystemExit, match="eth0"):
        inside.main(["lo", "eth0"])
