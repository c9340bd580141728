"""Each claim about loading, voiding and failing closed is borne out by the record, or is marked as not measured.

A claim is borne out if wb-lint disagrees with the record once the claim is changed.
"""

import copy

import pytest

from hook_record import disagreements, lay_out, recorded
from support import Repo
from wb_lint.subjects.hosts import HOSTS
from wb_lint.subjects.hosts.dialect import dialect_of

SECTIONS = """losses strict_events refuses_bom refuses_repeated_keys top_keys version root_only unread_files switches
    skipped_types drops_async_fail_closed strips_comments_in_strings imports fail_closed exits denials"""
OTHER_LOSS = {"file": "entry", "event": "entry", "entry": "file", "nothing": "file"}


def changed_claims(data):
    """Each claim's name, with the section as it would be if that claim were false."""
    for section in (each for each in SECTIONS.split() if each in data):
        value = data[section]
        if section == "losses":
            yield from ((f"losses.{key}", section, value | {key: OTHER_LOSS[value[key]]}) for key in value)
        elif section == "exits":
            for key, claim in value.items():
                if isinstance(claim, list) and key != "json_between":
                    yield from ((f"exits.{key}.{e}", section, value | {key: without(claim, e)}) for e in claim)
                else:
                    yield f"exits.{key}", section, value | {key: ()}
        elif section == "imports":
            # That it drops `onFailure` shows in the trials of slow gates.
            claims = [(key, e) for key in ("events", "drops") for e in value[key] if e != "onFailure"]
            yield from ((f"imports.{e}", section, value | {key: without(value[key], e)}) for key, e in claims)
        elif section == "unread_files":
            yield from ((f"{section}.{e}", "project_files", data["project_files"] | {e: "json"}) for e in value)
        elif isinstance(value, list) and section != "top_keys":
            yield from ((f"{section}.{name_of(each)}", section, without(value, each)) for each in value)
        else:
            yield section, section, None


def without(members, member):
    return [each for each in members if each is not member]


def name_of(member):
    return member if isinstance(member, str) else ".".join([*member.get("events", ())[:1], member["key"]])


@pytest.mark.parametrize("host", HOSTS)
def test_a_claim_is_in_the_record_unless_it_is_marked_as_not_measured(host, tmp_path, monkeypatch):
    dialect = dialect_of(host)
    data = copy.deepcopy(dialect.data)
    trials = [each for each in recorded("hook_loading") if each[0].host == host]
    if not trials:
        assert (data["not_measured"], data.get("measured_on")) == ("all", None)
        return
    repos = {trial.name: lay_out(Repo(tmp_path / str(n)), trial) for n, (trial, _) in enumerate(trials)}

    assert not any([*disagreements(host, None), *disagreements(host, repos)])

    unproven = set()
    for name, section, value in changed_claims(data):
        with monkeypatch.context() as patch:
            patch.setitem(dialect.data, section, value)
            if value is None:
                patch.delitem(dialect.data, section)
            is_about_answers = section in ("exits", "denials", "fail_closed")
            if not any(disagreements(host, None if is_about_answers else repos)):
                unproven.add(name)

    assert unproven == set(data["not_measured"].split())
