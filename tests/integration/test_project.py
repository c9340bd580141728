"""The project's own docs, example and workflows."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import generate_docs
from support import PROJECT
from wb_lint.rules.catalog import built_in_rules

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
WORKFLOWS = sorted(map(str, PROJECT.glob(".github/workflows/*.yml")))


def test_the_generated_docs_are_current():
    generated = generate_docs.generated()

    stale = [path for path, text in generated.items() if (PROJECT / path).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"
    assert {f"docs/rules/{path.name}" for path in PROJECT.glob("docs/rules/*")} <= generated.keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_links_only_to_files_and_rules_that_exist(page):
    text = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    rule_ids = {file.id for file in built_in_rules()}
    packs = "|".join({rule_id.partition("/")[0] for rule_id in rule_ids})

    links = re.findall(r"\]\((?!https?:)([^)#]+)", re.sub("`[^`\n]*`", "", text))
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert set(re.findall(rf"`((?:{packs})/[a-z0-9-]+)`", text)) <= rule_ids


def test_the_faulty_example_has_each_fault_and_its_twin_none(repo):
    shutil.copytree(PROJECT / "examples", repo.root / "examples")
    repo.commit()

    assert {rule.partition("/")[0] for rule in repo.loud("examples/faulty")} == {
        "skill",
        "hook",
        "handoff",
        "eval",
        "privacy",
    }
    assert repo.report("examples/mended")["findings"] == []


def tool(name):
    return shutil.which(name, path=str(Path(sys.executable).parent)) or shutil.which(name) or pytest.skip(f"no {name}")


@pytest.mark.parametrize(
    "command",
    [
        ["check-jsonschema", "--builtin-schema", "vendor.github-actions", "action.yml"],
        ["check-jsonschema", "--builtin-schema", "vendor.github-workflows", *WORKFLOWS],
        ["check-jsonschema", "--builtin-schema", "vendor.dependabot", ".github/dependabot.yml"],
        ["zizmor", "--offline", "--strict-collection", "action.yml", ".github/dependabot.yml", *WORKFLOWS],
        ["actionlint", *WORKFLOWS],
        ["pre-commit", "validate-manifest", ".pre-commit-hooks.yaml"],
        ["pre-commit", "validate-config", ".pre-commit-config.yaml"],
    ],
    ids=lambda command: f"{command[0]} {Path(command[-1]).name}",
)
def test_an_independent_checker_accepts_our_files(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path))

    done = subprocess.run([tool(command[0]), *command[1:]], cwd=PROJECT, capture_output=True, encoding="utf-8")

    assert done.returncode == 0, done.stdout + done.stderr


def test_the_workflow_that_init_writes_is_valid(repo):
    repo.run("init", "--source", "acme/wb-lint")

    command = [tool("check-jsonschema"), "--builtin-schema", "vendor.github-workflows", ".github/workflows/wb-lint.yml"]
    assert subprocess.run(command, cwd=repo.root, capture_output=True).returncode == 0
