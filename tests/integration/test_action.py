"""Runs the steps of action.yml as a runner would, on checkouts made as actions/checkout makes them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from probe_support import SOUND_GATE, add_gate, expect, needs_sandbox
from support import Repo, posix_only, skill
from team_support import SUPPRESSING, address, company_policy

pytestmark = posix_only


class Job(NamedTuple):
    code: int
    log: str
    summary: str
    outputs: dict
    uploaded: list


class Runner:
    def __init__(self, action_path, temp):
        self.action_path, self.temp = action_path, temp
        self.action = yaml.safe_load((action_path / "action.yml").read_text())
        self.installed = None

    def run(self, workspace, event_name, event, **inputs):
        given = {name.replace("_", "-"): value for name, value in inputs.items()}
        context = {f"inputs.{name}": given.get(name, spec["default"]) for name, spec in self.action["inputs"].items()}

        context["github.event_name"] = event_name

        def value(text):
            return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: context.get(match[1], ""), str(text))

        files = {name: self.temp / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_EVENT_PATH")}
        files["GITHUB_EVENT_PATH"].write_text(json.dumps(event))
        files["GITHUB_STEP_SUMMARY"].write_text("")
        variables = {"GITHUB_EVENT_NAME": event_name, "GITHUB_ACTION_PATH": self.action_path, "RUNNER_TEMP": self.temp}
        variables["RUNNER_ENVIRONMENT"] = "self-hosted"
        code, log, uploaded = 0, "", []
        for step in self.action["runs"]["steps"]:
            tests = re.findall(r"(\S+) ([=!])= '(\w*)'", step.get("if", ""))
            if code or not all((context.get(name, "") == word) == (sign == "=") for name, sign, word in tests):
                continue
            files["GITHUB_OUTPUT"].write_text("")
            if "setup-python" in step.get("uses", ""):
                files["GITHUB_OUTPUT"].write_text(f"python-path={sys.executable}\n")
            elif "uses" in step:
                uploaded.append(value(step["with"]["sarif_file"]))
            elif step.get("id") == "install" and self.installed:
                files["GITHUB_OUTPUT"].write_text(self.installed)
            else:
                assert "${{" not in step["run"]
                environment = os.environ | files | variables | {name: value(text) for name, text in step["env"].items()}
                command = ["bash", "--noprofile", "--norc", "-e", "-o", "pipefail", "-c", step["run"]]
                done = subprocess.run(command, cwd=workspace.root, env=environment, capture_output=True, text=True)
                code, log = done.returncode, log + done.stdout + done.stderr
            written = files["GITHUB_OUTPUT"].read_text()
            self.installed = written if step.get("id") == "install" else self.installed
            for name, _, text in (line.partition("=") for line in written.splitlines()):
                context[f"steps.{step['id']}.outputs.{name}"] = text
        outputs = {name: value(spec["value"]) for name, spec in self.action["outputs"].items()}
        return Job(code, log, files["GITHUB_STEP_SUMMARY"].read_text(), outputs, uploaded)


@pytest.fixture(scope="module")
def runner(project_copy, tmp_path_factory):
    return Runner(project_copy, tmp_path_factory.mktemp("runner"))


@pytest.fixture
def upstream(repo):
    """A repository with one old fault, and modules that `python -m` would run by mistake."""
    repo.write("skills/old/SKILL.md", skill("old", None))
    for module in ("pip", "venv", "wb_lint"):
        repo.write(f"{module}.py", "raise SystemExit('the checkout was run')")
    repo.commit()
    repo.git("config", "uploadpack.allowAnySHA1InWant", "true")
    return repo


def check_out(upstream, ref, depth=1, options=()):
    checkout = Repo(upstream.root.parent / "checkout")
    checkout.git("init", "--quiet")
    checkout.git("remote", "add", "origin", upstream.root.as_uri())
    checkout.git("fetch", "--quiet", f"--depth={depth}", *options, "origin", ref)
    checkout.git("checkout", "--quiet", "FETCH_HEAD")
    return checkout


def open_pull_request(upstream, files):
    """As from a fork: the commits are reachable only through `refs/pull`. Main moves on after the event."""
    base = upstream.git("rev-parse", "main")
    upstream.git("switch", "--quiet", "--detach")
    upstream.commit("First of two")
    for path, content in files.items():
        upstream.write(path, content)
    head = upstream.commit()
    upstream.git("update-ref", "refs/pull/1/head", head)
    upstream.git("switch", "--quiet", "main")
    upstream.write("skills/later/SKILL.md", skill("later", None))
    upstream.commit()
    upstream.git("switch", "--quiet", "--detach")
    upstream.git("merge", "--quiet", "--no-ff", "-m", "Merge", head)
    upstream.git("update-ref", "refs/pull/1/merge", "HEAD")
    return {"pull_request": {"base": {"sha": base}, "head": {"sha": head, "repo": {"fork": True}}}}


def annotated(job):
    return re.findall(r"(?m)^::error file=skills/(\w+)/", job.log)


def in_sarif(job):
    results = json.loads(Path(job.outputs["sarif-file"]).read_text())["runs"][0]["results"]
    places = (place for each in results for place in (*each["locations"], *each.get("relatedLocations", ())))
    return [place["physicalLocation"]["artifactLocation"]["uri"].split("/")[1] for place in places]


def test_a_partial_clone_gets_the_base_of_what_changed(runner, upstream):
    upstream.git("config", "uploadpack.allowFilter", "true")
    edits = {"skills/old/SKILL.md": skill("old", None, "Edited.\n"), "skills/new/SKILL.md": skill("new", None)}
    event = open_pull_request(upstream, edits)
    checkout = check_out(upstream, "refs/pull/1/merge", 2, ["--filter=blob:none"])

    job = runner.run(checkout, "pull_request", event)

    assert (job.code, annotated(job)) == (1, ["new"])


def test_a_push_lints_everything(runner, upstream):
    checkout = check_out(upstream, "main")

    job = runner.run(checkout, "push", {})

    assert (job.code, annotated(job), job.outputs["errors"], job.uploaded) == (1, ["old"], "1", []), job.log
    assert "Remedies and blind spots" in job.summary
    assert checkout.git("status", "--porcelain", "--ignored") == ""
    assert runner.run(checkout, "push", {}, fail_on="never").code == 0


@pytest.mark.parametrize("ref", ["refs/pull/1/merge", "refs/pull/1/head"])
def test_a_pull_request_in_a_shallow_clone_fails_only_on_what_it_broke(runner, upstream, ref):
    event = open_pull_request(upstream, {"skills/new/SKILL.md": skill("new", None)})

    job = runner.run(check_out(upstream, ref), "pull_request", event, upload_sarif="true")

    assert (job.code, annotated(job)) == (1, ["new"]), job.log
    assert {"new", "old"} <= set(in_sarif(job))
    assert job.uploaded == [job.outputs["sarif-file"]]


@pytest.mark.parametrize(("depth", "code"), [(1, 2), (2, 0)])
def test_a_fork_with_no_secrets_and_no_credentials(runner, upstream, depth, code):
    event = open_pull_request(upstream, {"skills/new/SKILL.md": skill("new")})
    checkout = check_out(upstream, "refs/pull/1/merge", depth)
    checkout.git("remote", "set-url", "origin", str(upstream.root / "unreachable"))

    job = runner.run(checkout, "pull_request", event, canaries="")

    assert job.code == code
    assert ("fetch-depth: 2" in job.log) == ("fetch-depth: 2" in job.summary) == (depth == 1)


def test_the_pull_request_that_adopts_wb_lint_passes_over_old_faults(runner, upstream):
    event = open_pull_request(upstream, {".wb-lint.yaml": "extends: strict\n"})

    job = runner.run(check_out(upstream, "refs/pull/1/merge"), "pull_request", event)

    assert (job.code, job.outputs["errors"]) == (0, "0")
    assert {"old", "later"} <= set(in_sarif(job))


def test_a_pull_request_cannot_switch_off_the_rule_that_it_breaks(runner, upstream):
    files = {".wb-lint.yaml": "rules: {skill: off}\n", "skills/new/SKILL.md": skill("new", None)}
    event = open_pull_request(upstream, files)

    job = runner.run(check_out(upstream, "refs/pull/1/merge"), "pull_request", event)

    assert (job.code, annotated(job)) == (1, ["new"])
    assert "The change edits .wb-lint.yaml" in job.summary


def test_a_checkout_of_the_base_is_no_pass(runner, upstream):
    event = open_pull_request(upstream, {"skills/new/SKILL.md": skill("new", None)})

    assert runner.run(check_out(upstream, "main"), "pull_request_target", event).code == 2


def test_an_input_is_never_shell(runner, upstream):
    checkout = check_out(upstream, "main")

    job = runner.run(checkout, "push", {}, policy='"; touch ran; "$(touch ran)')

    assert job.code == 2
    assert not (checkout.root / "ran").exists()


@pytest.mark.parametrize(
    ("files", "code", "says"),
    [
        ({"app.conf.json": {"debug": False}}, 0, "Passed"),
        ({"app.conf.json": {"debug": True}, ".wb-lint.yaml": "extends: default"}, 1, "Debugging is on"),
        ({".wb-lint.yaml": SUPPRESSING}, 2, "locks team/check"),
        ({".wb-lint/company/policy.yaml": "{}"}, 2, "is not what was pulled"),
    ],
)
def test_a_pulled_policy_guards_each_pull_request(runner, upstream, files, code, says):
    upstream.run("pull", address(company_policy(upstream)))
    upstream.commit()
    event = open_pull_request(upstream, files)

    job = runner.run(check_out(upstream, "refs/pull/1/merge", 2), "pull_request", event)

    assert (job.code, says in job.log) == (code, True)


@needs_sandbox
def test_a_pull_request_that_weakens_a_gate_fails_when_it_is_probed(runner, upstream):
    add_gate(upstream, SOUND_GATE)
    expect(upstream)
    upstream.commit()
    event = open_pull_request(upstream, {"guard.sh": SOUND_GATE.replace("--force", "--mirror"), ".wb-lint.yaml": ""})
    checkout = check_out(upstream, "refs/pull/1/merge", 2)

    job = runner.run(checkout, "pull_request", event, probe="true")

    assert (job.code, job.outputs["errors"]) == (1, "1"), job.log
    assert "probe/expectation-unmet" in job.log
    assert "### Actions" in job.summary
    assert runner.run(checkout, "pull_request", event).code == 0
    refused = runner.run(checkout, "pull_request_target", event, probe="true")
    assert (refused.code, "is refused" in refused.log) == (2, True)
