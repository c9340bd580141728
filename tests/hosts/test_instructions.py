"""wb-lint says of each instruction file what the real host did with it."""

import pytest

from conformance.records import recorded
from conformance.trial import write_files

RECORDED = {f"{trial.host}: {trial.name}": (trial, observed) for trial, observed in recorded("instructions")}
# Where wb-lint takes a simpler view than the host. None of them gives a false finding.
SIMPLIFIED = {
    ("claude-code", "in backticks in a list"),
    ("claude-code", "an open quote"),
    ("claude-code", "the glob !lib/**"),
    ("copilot", "the glob **/*.TS"),
    ("copilot", "the glob /src/**"),
}
# Copilot reads these hosts' files too, but they are judged only for their own host.
BORROWED = ("claude", "gemini")
LOADED = """\
summary: Lists the files that reach the model
subject: instruction
level: note
let:
  globs: scopes[?host == 'HOST'].globs[]
  is_reached: contains(loaded_by, 'HOST') && contains(['', 'src'], root)
  is_whole: is_reached && !(cuts[?host == 'HOST']) && (!globs || globs[?has_match])
  imported: imports[?outcomes[?host == 'HOST' && loads]].found
forbid: "[if(is_whole, [path], `[]`), imported][]"
message: "{item}"
help: None.
blind_spots: [None.]
examples: {fails: [{files: {a: b}}], passes: [{files: {a: b}}]}
"""


@pytest.mark.parametrize("name", RECORDED)
def test_the_files_that_are_said_to_load_are_those_that_reached_the_model(name, folder):
    trial, observed = RECORDED[name]
    write_files(folder.root, trial.files)
    folder.write("lint/own/loaded.yaml", LOADED.replace("HOST", trial.host))
    folder.write(".wb-lint.yaml", "packs: [lint/own]\n")
    paths = {
        probe: path
        for probe, path in trial.observe.paths.items()
        if (trial.host, probe) not in SIMPLIFIED
        and not (trial.host == "copilot" and any(word in path.lower() for word in BORROWED))
        # Codex takes a subfolder's file only when it starts there.
        and not (trial.host == "codex" and path in ("src/AGENTS.md", ".claude/AGENTS.md") and not trial.folder)
    }

    loaded = {each["message"] for each in folder.report("--select", "own")["findings"]}

    assert {probe for probe, path in paths.items() if path in loaded} == {
        probe for probe in paths if observed[probe] != "never"
    }


@pytest.mark.parametrize("host", ["claude-code", "copilot"])
def test_a_rule_is_reported_if_the_host_did_not_scope_it_and_only_then(host, folder):
    trial, observed = RECORDED[f"{host}: rules"]
    write_files(folder.root, trial.files)
    unscoped_on_purpose = {"none", "an empty list", "the glob **"}
    probes = observed.keys() - unscoped_on_purpose - {probe for each, probe in SIMPLIFIED if each == host}

    findings = folder.report("--select", "instruction")["findings"]

    reported = {place["path"] for each in findings for place in (each, *each["related"])}
    assert {probe for probe in probes if trial.observe.paths[probe] in reported} == {
        probe for probe in probes if observed[probe] != "on demand"
    }
