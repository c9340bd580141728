"""wb-lint's verdicts on skills, subagents, commands and plugins agree with what the real hosts did."""

import pytest

from conformance.records import recorded
from conformance.topics import plugins, skills
from conformance.trial import HOSTS, write_files
from support import posix_only
from wb_lint.subjects.skills.loading.dialect import dialects

pytestmark = posix_only
OBSERVED = {(trial.host, trial.name): seen for topic in ("skills", "plugins") for trial, seen in recorded(topic)}


def findings_by_probe(folder, probes, *, own_files=slice(1)):
    """The findings in the first file of each probe."""
    write_files(folder.root, skills.files_of(probes))
    findings = folder.report("--select", "skill")["findings"]
    others = [{**each, "path": at["path"], "message": at["note"]} for each in findings for at in each["related"]]
    return {
        label: [each for each in (*findings, *others) if each["path"] in list(files)[own_files]]
        for label, files in probes.items()
    }


def predicted(host, findings):
    """What the findings say that the host does. A fault that makes it fail is never a note."""
    said = [each["message"] for each in findings if each["level"] != "note"]
    if any("not load" in message or "in subfolders" in message for message in said):
        return "not loaded"
    if any("with none of" in message or "no description" in message for message in said):
        return "loads without its description"
    assert all(each["level"] != "error" for each in findings), f"{host} loads it: {said}"
    return "loads"


def assert_agreement(host, found, observed, unlike=None):
    assert {label: predicted(host, findings) for label, findings in found.items()} == observed | (unlike or {})


@pytest.mark.parametrize("host", HOSTS)
def test_skills(folder, host):
    found, observed = findings_by_probe(folder, skills.skill_probes(host)), OBSERVED[host, "a skill with"]
    # One message serves all hosts here: with or without the file, the model cannot pick the skill.
    blank = ("no description", "an empty description")
    assert all(observed[label] != "loads" for label in blank)

    assert_agreement(host, found, observed, dict.fromkeys(blank, "loads without its description"))


@pytest.mark.parametrize("host", ["claude-code", "gemini", "copilot"])
def test_subagents(folder, host):
    found = findings_by_probe(folder, skills.subagent_probes(host))
    observed = dict(OBSERVED[host, "a subagent with"])
    # That is how a subagent is switched off, so it is a note.
    switched_off = "a file name that starts with _"
    assert bool(found.pop(switched_off)) == (observed.pop(switched_off) == "not loaded")

    assert_agreement(host, found, observed)


def test_a_plugins_subagents(folder):
    found = findings_by_probe(folder, plugins.subagent_probes(), own_files=slice(1, 2))

    assert_agreement("claude-code", found, OBSERVED["claude-code", "a plugin's subagent with"])


def test_commands(folder):
    found = findings_by_probe(folder, skills.command_probes())
    # The user starts a command by its name, so it needs no description.
    optional = dict.fromkeys(("no frontmatter", "no description", "an empty description"), "loads")

    assert_agreement("claude-code", found, OBSERVED["claude-code", "a command with"], optional)


@pytest.mark.parametrize("host", HOSTS)
def test_the_folders_that_a_host_reads(host):
    read = {folder for folder, state in OBSERVED[host, "a skill in"].items() if state == "loads"}

    assert set(dialects("skill")[host].folders) == read


@pytest.mark.parametrize(
    ("host", "trial"),
    [
        ("claude-code", "the skill of a plugin whose manifest has"),
        ("claude-code", "installing a plugin whose manifest has"),
        ("gemini", "the skill of a plugin whose manifest has"),
        ("copilot", "installing a plugin whose manifest has"),
    ],
)
def test_a_manifest_that_the_host_refuses_is_an_error_and_no_other(folder, host, trial):
    found = findings_by_probe(folder, plugins.manifest_probes(host))
    errors = {label for label, findings in found.items() if any(each["level"] == "error" for each in findings)}
    # What such a path names is lost, though the rest of the plugin loads.
    errors -= {"skills that names a missing folder", "commands with .. in it"}

    assert errors == {label for label, state in OBSERVED[host, trial].items() if state in ("not loaded", "refused")}


def test_a_manifest_that_claude_codes_validator_refuses_is_at_least_a_warning(folder):
    found = findings_by_probe(folder, plugins.manifest_probes("claude-code"))
    observed = OBSERVED["claude-code", "validating a plugin whose manifest has"]

    loud = {label for label, findings in found.items() if any(each["level"] != "note" for each in findings)}

    assert loud == {label for label, state in observed.items() if state == "refused"}


def test_skills_that_a_listing_replaces_are_reported(folder):
    found = findings_by_probe(folder, plugins.manifest_probes("copilot"))
    observed = OBSERVED["copilot", "the skill of a plugin whose manifest has"]

    lost = {label for label, its in found.items() if any('"skills"' in each["message"] for each in its)}

    assert lost == {label for label, state in observed.items() if state == "not loaded"}


def test_a_plugin_whose_skill_codex_does_not_get_is_reported_and_no_other(folder):
    probes = plugins.codex_probes()
    probes[plugins.RENAMED] = {".agents/plugins/marketplace.json": plugins.codex_marketplace()} | probes[
        plugins.RENAMED
    ]

    found = findings_by_probe(folder, probes)

    loud = {label: any(each["level"] != "note" for each in findings) for label, findings in found.items()}
    observed = OBSERVED["codex", "the skill of a plugin whose manifest has"]
    assert loud == {label: state == "not loaded" for label, state in observed.items()}


def test_marketplaces(folder):
    found = findings_by_probe(folder, plugins.marketplace_probes())

    verdicts = {label: "refused" if its and its[0]["level"] == "error" else "accepted" for label, its in found.items()}

    assert verdicts == OBSERVED["claude-code", "installing from a marketplace with"]


def test_only_code_that_an_argument_rewrites_is_reported(folder):
    files = skills.argument_files()
    probes = {label: {path: files[path]} for label, path in zip(skills.BODIES, files, strict=True)}
    observed = OBSERVED["claude-code", "a skill that is given two arguments"]

    reported = {label for label, findings in findings_by_probe(folder, probes).items() if findings}

    rewritten = {label for label, state in observed.items() if state == "rewritten"}
    assert reported == {label for label in rewritten if label.startswith("awk") or "function" in label}


def messages(folder, topic, name):
    (trial,) = (trial for trial, _ in recorded(topic) if trial.name == name)
    write_files(folder.root, trial.files)
    findings = folder.report("--select", "skill", "--select", "hook/file-not-read")["findings"]
    return " ".join(each["message"] for each in findings), OBSERVED["claude-code", name]


def test_a_skill_that_is_not_preloaded_is_reported(folder):
    said, observed = messages(folder, "skills", "a subagent preloads")

    assert {label: f'"rules{number}"' not in said for number, label in enumerate(skills.PRELOADED)} == observed


@pytest.mark.parametrize("name", ["a key of a project's subagent", "a key of a plugin's subagent"])
def test_a_subagents_key_that_is_ignored_is_reported(folder, name):
    said, observed = messages(folder, "plugins", name)

    assert {key: "ignored" if key in said else "applies" for key in observed} == observed


def test_a_version_that_users_do_not_get_is_reported(folder):
    said, observed = messages(folder, "plugins", "the installed version, with")

    assert f'goes by the "{observed["1.1.0 in the marketplace and 1.0.0 in the manifest"]}"' in said
    assert observed["1.1.0 in the marketplace and none in the manifest"] == "1.1.0"
    assert '"entry"' not in said
