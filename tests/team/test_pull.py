import json
import shutil

import pytest
import yaml

from support import Repo, fake_token, posix_only, skill
from team_support import POLICY, address, company_policy

COPY = ".wb-lint/company"


@pytest.fixture
def company(repo):
    return company_policy(repo)


@pytest.fixture
def member(repo, company):
    repo.write("app.conf.json", {"debug": True})
    assert repo.run("pull", address(company)).code == 0
    repo.commit()
    return repo


def test_a_pulled_policy_is_in_force_and_pinned(member, company):
    record = json.loads(member.read(f"{COPY}/pulled.json"))

    assert member.loud() == ["team/check"]
    assert (record["revision"], record["commit"]) == ("v1", company.git("rev-parse", "HEAD"))
    assert list(record["files"]) == ["lint/team/check.yaml", "policy.yaml"]


@pytest.mark.parametrize("revision", ["main", "whole id", "short id"])
def test_a_branch_or_a_commit_can_be_named(repo, company, revision):
    commit = company.git("rev-parse", "HEAD")

    repo.run("pull", address(company, {"whole id": commit, "short id": commit[:8]}.get(revision, revision)))

    assert json.loads(repo.read(f"{COPY}/pulled.json"))["commit"] == commit


@pytest.mark.parametrize(
    "config",
    ["", "extends: strict  # why\r\n", "extends: [strict]\n", "extends:\n  - strict # why\nrules: {skill: 'off'}\n"],
)
def test_local_settings_stay_and_add_to_it(repo, company, config):
    repo.write(".wb-lint.yaml", f"# mine\n{config}")

    assert repo.run("pull", address(company)).code == repo.run("pull", address(company)).code == 0

    text = repo.read(".wb-lint.yaml")
    assert yaml.safe_load(text)["extends"] == ["strict"] * bool(config) + [COPY]
    assert text.count("#") == 1 + config.count("#")


@pytest.mark.parametrize(
    "local",
    [
        "rules: {team/check: warning}",
        "rules: {team: 'off'}",
        "suppressions: [{rule: team, paths: ['*'], reason: No}]",
        "limits: {data_bytes: 1}",
    ],
)
def test_a_locked_rule_cannot_be_weakened(member, local):
    member.write(".wb-lint.yaml", f"extends: {COPY}\n{local}\n")

    code, _, err = member.run()

    assert code == 2
    assert ".wb-lint.yaml:2:" in err
    assert "locks team/check" in err


def test_a_locked_rule_cannot_be_ignored_excluded_or_baselined(member):
    member.write("app/skills/tidy/SKILL.md", skill(description=None))
    member.write(".wb-lint.yaml", f"extends: {COPY}\npaths: {{exclude: ['app*']}}\n")

    assert member.run("--ignore", "team").code == 2
    assert member.run("baseline").code == 1
    assert member.loud() == ["team/check"]


@pytest.mark.parametrize("path", ["policy.yaml", "lint/team/check.yaml", "lint/team/new.yaml", "pulled.json"])
def test_an_edited_copy_stops_the_run_and_is_not_overwritten(member, company, path):
    member.write(f"{COPY}/{path}", "rules: {}\n")

    assert member.run().code == member.run("pull", address(company)).code == 2
    assert member.read(f"{COPY}/{path}") == "rules: {}\n"
    assert member.run("pull", "--force", address(company)).code == 0
    assert member.git("status", "--short") == ""


def test_a_missing_copy_stops_the_run(member):
    (member.root / COPY / "lint/team/check.yaml").unlink()
    assert member.run().code == 2
    assert member.run("pull").code == 0
    assert member.run().code == 1

    shutil.rmtree(member.root / COPY)
    assert member.run().code == 2


def test_converted_line_ends_are_no_edit(member):
    member.git("clone", "--quiet", "--config=core.autocrlf=true", ".", "../clone")

    assert Repo(member.root.with_name("clone")).loud() == ["team/check"]


def test_an_update_is_one_diff(member, company):
    company.write("policy.yaml", f"{POLICY}hosts: [codex]\n")
    company.commit()

    shown = member.run("pull", "--dry-run", address(company, "main")).out
    assert member.git("status", "--short") == ""
    member.run("pull", address(company, "main"))

    assert "+hosts: [codex]" in shown
    assert member.git("diff", "--name-only").split() == [f"{COPY}/policy.yaml", f"{COPY}/pulled.json"]


def test_no_credential_of_the_address_is_kept_or_shown(repo, company, monkeypatch):
    secret = fake_token()[4:20]
    url = f"https://ci:{secret}@git.invalid/company.git"
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{company.root.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", url)

    runs = [repo.run("pull", f"{url}@{revision}") for revision in ("v1", "absent")]

    assert [run.code for run in runs] == [0, 2]
    assert json.loads(repo.read(f"{COPY}/pulled.json"))["url"] == "https://git.invalid/company.git"
    assert secret not in str(runs)


@pytest.mark.parametrize("policy", ["rules: {no/such: error}", "packs: [../outside]", "a: [", None])
def test_a_policy_that_does_not_load_is_not_pulled(repo, company, policy):
    company.write("policy.yaml", policy) if policy else company.git("rm", "--quiet", "policy.yaml")
    company.commit()

    assert repo.run("pull", address(company, "main")).code == 2
    assert repo.git("status", "--short") == ""


@posix_only
def test_nothing_is_written_through_a_symlink(repo, company, tmp_path):
    (tmp_path / "outside").mkdir()
    (repo.root / ".wb-lint").symlink_to(tmp_path / "outside")

    assert repo.run("pull", address(company)).code == 2
    assert list((tmp_path / "outside").iterdir()) == []


def test_an_address_needs_a_revision(repo):
    assert "GIT_URL@REV" in repo.run("pull", "git@git.invalid:acme/policy.git").err


def test_init_starts_from_a_shared_policy(repo, company):
    repo.write("app.conf.json", {"debug": True})

    assert repo.run("init", "--policy", address(company)).code == 0
    assert repo.loud() == ["team/check"]
