import pytest

from eval_support import capsule_receipt, compact, found, journal, lines, messages, not_run, sha

PASSED = {"status": "pass", "passed": 2, "total": 2, "exit_code": 0}
ENTRIES = journal(PASSED, PASSED)


def lay_out(folder, entries, receipt):
    folder.write("run/journal.ndjson", lines(entries))
    folder.write("run/receipt.json", receipt)


@pytest.mark.parametrize(
    ("entries", "receipt", "expected"),
    [
        (ENTRIES, capsule_receipt(ENTRIES), []),
        (ENTRIES, capsule_receipt(ENTRIES[:1]), ["journal-advanced"]),
        (ENTRIES[:1], capsule_receipt(ENTRIES), ["journal-differs"]),
        (journal(PASSED, {"passed": 9}), capsule_receipt(ENTRIES), ["journal-differs"]),
        (ENTRIES[1:], capsule_receipt(ENTRIES), ["capsule-broken"]),
        (ENTRIES, capsule_receipt(ENTRIES, gate_verdict="REJECT") | {"gate_verdict": "PROMOTE"}, ["values-differ"]),
        (ENTRIES, capsule_receipt(ENTRIES, run_id="another"), ["values-differ"]),
    ],
)
def test_a_receipt_is_held_against_its_journal(folder, entries, receipt, expected):
    lay_out(folder, entries, receipt)

    assert found(folder) == expected


@pytest.mark.parametrize(
    "payload", [{"status": "blocked"}, {"status": "fine"}, PASSED | {"total": 3}, PASSED | {"exit_code": 1}]
)
def test_a_promotion_needs_checks_that_passed_whatever_verifies(folder, payload):
    entries = journal(payload)
    lay_out(folder, entries, capsule_receipt(entries) | {"signature": "c2ln"})

    assert found(folder) == ["pass-over-unpassed-cases"]


def test_the_artifact_is_sought_beside_the_receipt(folder):
    lay_out(folder, ENTRIES, capsule_receipt(ENTRIES, artifact_digest=sha("first")))
    assert "gives no path for its candidate" in not_run(folder)

    folder.write("run/candidate.md", "first")
    assert (found(folder, "--policy", "strict"), not_run(folder)) == ([], "")

    folder.write("run/candidate.md", "edited")
    assert found(folder) == ["digest-differs"]


def test_converted_line_ends_are_named(folder):
    folder.write("journal.ndjson", lines(ENTRIES).replace("\n", "\r\n"))

    assert "only its line end differs" in messages(folder)


@pytest.mark.parametrize(
    "javascript",
    [
        '{"2":null,"10":"é","b":[1,0.00005,1e-7,1e+21]}',
        '{"01":-1.5,"a":100000000000000000000,"😀":"\\ud800\\n","\uff5a":true}',
    ],
)
def test_entries_are_hashed_as_javascript_writes_them(folder, javascript):
    entry = {"parent_hash": "0" * 64, "payload": "PAYLOAD", "schema": "capsule-envelope/v1", "seq": 0}
    digest = sha(compact(entry).replace('"PAYLOAD"', javascript))
    folder.write("journal.ndjson", lines([entry | {"entry_hash": digest}]).replace('"PAYLOAD"', javascript))

    assert folder.run("--select", "eval").code == 0
