import hashlib

import pytest

from handoff_support import gaps, rules


@pytest.fixture
def packet(repo):
    def pin(path, key="sha256"):
        return {"address": path, key: hashlib.sha256(repo.write(path, f"{path}\n").read_bytes()).hexdigest()}

    targets = [pin("src/reader.py", "baseline_sha256") | {"mode": "Edit"}, {"address": "new.py", "mode": "Create"}]
    data = {
        "schema_version": "execution-packet/1",
        "id": "T1",
        "module": "importer",
        "intent": "Skip blank lines so that exports load.",
        "inputs": [pin("brief.md")],
        "decision_refs": [pin("decisions.md") | {"id": "D1"}],
        "source_scope": {"edit_targets": targets},
    }
    repo.write("work/t1.json", data)
    return data


def test_a_current_packet_is_clean_and_strict_says_what_it_cannot_hold(repo, packet):
    assert rules(repo) == rules(repo, "--policy", "strict") == []
    assert "failed approaches" in gaps(repo, "--policy", "strict")


@pytest.mark.parametrize("path", ["brief.md", "decisions.md", "src/reader.py"])
def test_a_pinned_file_that_changes_is_an_error_until_a_result_answers_the_packet(repo, packet, path):
    repo.write(path, "changed\n")
    assert repo.run(path).code == 1
    assert rules(repo) == ["packet-outdated"]

    repo.write("work/r1.json", {"schema_version": "execution-result/1", "packet_id": "T1"})
    assert rules(repo) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"schema_version": "execution-packet/2"}, "packet-invalid"),
        ({"inputs": [{"address": "brief.md"}]}, "packet-invalid"),
        ({"inputs": 3}, "packet-invalid"),
        ({"inputs": [{"address": "../brief.md", "sha256": "0" * 64}]}, "packet-outdated"),
        ({"inputs": [{"address": "gone.md", "sha256": "0" * 64}]}, "packet-outdated"),
        ({"intent": "TBD"}, "next-task-missing"),
    ],
)
def test_faults_in_a_packet(repo, packet, changes, expected):
    repo.write("work/t1.json", packet | changes)

    assert rules(repo) == [expected]


def test_a_packet_that_is_cut_off_is_one_finding(repo, packet):
    repo.write("work/t1.json", repo.read("work/t1.json")[:200])

    assert (rules(repo), gaps(repo)) == (["file-syntax"], "")


def test_an_unchanged_packet_at_any_path_is_judged_alike_when_staged_and_when_committed(repo, packet):
    repo.write("q/7.json", repo.read("work/t1.json"))
    (repo.root / "work/t1.json").unlink()
    repo.commit()
    repo.write("brief.md", "changed\n")
    repo.git("add", "brief.md")
    assert rules(repo, "--staged") == ["packet-outdated"]

    # The index is what counts, whatever has become of the file on disk.
    repo.write("q/7.json", "{}")
    assert rules(repo, "--staged") == ["packet-outdated"]

    repo.git("commit", "--quiet", "-m", "Brief")
    repo.git("checkout", "--quiet", "q/7.json")
    assert rules(repo, "--changed-since", "HEAD~") == ["packet-outdated"]
