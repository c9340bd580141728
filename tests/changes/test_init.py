import pytest
import yaml

from support import posix_only, skill

WORKFLOW, PRE_COMMIT = ".github/workflows/wb-lint.yml", ".pre-commit-config.yaml"
OTHER = "repo: local\n{0}  hooks: [{{id: other, name: other, entry: 'true', language: system}}]"


def contents(repo):
    return {path: path.read_bytes() for path in repo.root.rglob("*") if path.is_file() and ".git" not in path.parts}


def test_init_sets_a_repository_up_once(repo):
    repo.write("skills/tidy/SKILL.md", skill(description=None))

    code, out, _ = repo.run("init", "--source", "acme/wb-lint@v1.2.3")

    assert code == 0
    assert "`wb-lint baseline`" in out
    assert yaml.safe_load(repo.read(WORKFLOW))["jobs"]["wb-lint"]["steps"][1] == {"uses": "acme/wb-lint@v1.2.3"}
    assert yaml.safe_load(repo.read(PRE_COMMIT))["repos"] == [
        {"repo": "https://github.com/acme/wb-lint", "rev": "v1.2.3", "hooks": [{"id": "wb-lint"}]}
    ]
    before = contents(repo)
    assert "Wrote 0 files." in repo.run("init").out
    assert contents(repo) == before


def test_with_a_baseline_only_the_next_fault_is_reported(repo):
    repo.write("skills/old/SKILL.md", skill("old", None))

    assert repo.run("init", "--baseline").code == 0
    assert repo.run().code == 0
    repo.write("skills/new/SKILL.md", skill("new", None))
    assert [each["path"] for each in repo.report()["findings"]] == ["skills/new/SKILL.md"]


def test_a_dry_run_shows_the_plan_and_writes_nothing(repo):
    assert repo.run("init", "--dry-run").out.count("create ") == 3
    assert contents(repo) == {}


def test_what_is_there_is_kept(repo):
    for path in (".wb-lint.yaml", WORKFLOW, ".wb-lint-baseline.json"):
        repo.write(path, "# mine\n")

    repo.run("init", "--baseline")

    assert {repo.read(path) for path in (".wb-lint.yaml", WORKFLOW, ".wb-lint-baseline.json")} == {"# mine\n"}


@pytest.mark.parametrize(
    "config",
    [
        f"# mine\nrepos:\n  - {OTHER.format('  ')}  # last\n\n# about ci\nci: {{skip: [other]}}\n",
        f"repos:\n- {OTHER.format('')}",
        f"\ufeffrepos:\n    - {OTHER.format('    ')}\n".replace("\n", "\r\n"),
        "repos:\n- repo: local\n  hooks:\n  - id: other\n    entry: |\n      one\n      two\nfail_fast: true\n",
        "fail_fast: true\n",
        "",
    ],
)
def test_the_hook_is_added_and_every_line_of_the_configuration_stays(repo, config):
    repo.write(PRE_COMMIT, config)

    repo.run("init")

    text = repo.read(PRE_COMMIT)
    remaining = iter(text.splitlines())
    assert all(line in remaining for line in config.splitlines())
    assert yaml.safe_load(text)["repos"][-1]["hooks"][0]["id"] == "wb-lint"
    assert text.count("\r\n") == (text.count("\n") if "\r" in config else 0)


@pytest.mark.parametrize("config", ["repos: [{repo: meta, hooks: []}]\n", "repos: [\n", "- a\n"])
def test_a_configuration_that_cannot_be_extended_is_left_with_the_lines_to_paste(repo, config):
    repo.write(PRE_COMMIT, config)

    assert "- id: wb-lint" in repo.run("init").out
    assert repo.read(PRE_COMMIT) == config


@posix_only
def test_nothing_is_written_through_a_link_that_leaves_the_repository(repo, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (repo.root / ".github").symlink_to(outside)

    assert "leads outside the repository" in repo.run("init").out
    assert list(outside.iterdir()) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "wb-lint --staged || exit\n"),
        ("exec npx lint-staged", "wb-lint --staged || exit\nexec npx lint-staged"),
        (
            '#!/bin/sh\n. "_/husky.sh"\n\nnpm test\n',
            '#!/bin/sh\n. "_/husky.sh"\n\nwb-lint --staged || exit\nnpm test\n',
        ),
    ],
)
def test_with_husky_the_hook_goes_into_its_script(repo, before, after):
    repo.write(".husky/pre-commit" if before else ".husky/commit-msg", before or "true\n")

    repo.run("init")
    repo.run("init")

    assert repo.read(".husky/pre-commit") == after
    assert not (repo.root / PRE_COMMIT).exists()


@pytest.mark.parametrize(
    "config",
    [
        "# mine\n",
        "# mine\npre-push:\n  commands: {test: {run: make}}\n",
        "# mine\npre-commit:\n    parallel: true\n    commands:\n        lint:\n            run: make\ncolors: false\n",
        "# mine\npre-commit:\n  jobs:\n    - run: make\n",
        "# mine\npre-commit:\n  commands:\n",
    ],
)
def test_with_lefthook_the_hook_goes_into_its_file(repo, config):
    repo.write("lefthook.yml", config)

    repo.run("init")

    text = repo.read("lefthook.yml")
    assert yaml.safe_load(text)["pre-commit"]["commands"]["wb-lint"] == {"run": "wb-lint --staged"}
    assert set(config.splitlines()) <= set(text.splitlines())
    assert "Wrote 0 files." in repo.run("init").out
