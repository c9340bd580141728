import json
import shutil

import pytest

from support import Repo, fake_token, posix_only, skill
from team_support import address, company_policy

GATE = "#!/bin/sh\nif grep -q 'rm -rf'; then echo refused >&2; exit 2; fi\n"
HOSTILE = "<img src=x onerror=document.title='run'>"


@pytest.fixture
def fleet(folder):
    def member(name, **files):
        repo = Repo(folder.root / "all" / name).init()
        for path, content in files.items():
            repo.write(path, content, executable=path.endswith(".sh"))
        repo.commit()
        return repo

    hook = {"type": "command", "command": '"$CLAUDE_PROJECT_DIR/gate.sh"'}
    settings = {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [hook]}]}}
    sound = member("sound", **{".claude/settings.json": settings, "gate.sh": GATE, "skills/tidy/SKILL.md": skill()})
    sound.run("pull", address(company_policy(folder)))
    member("faulty", **{"skills/tidy/SKILL.md": skill(description=None), "evidence/run.log": fake_token()})
    member("accepted", **{"skills/tidy/SKILL.md": skill(description=None)}).run("baseline")
    member("broken", **{".wb-lint.yaml": "rules: 3"})
    member("bare", **{"main.c": "int main;"})
    return folder


def entries(fleet, *arguments):
    run = fleet.run("overview", *arguments, "--format", "json")
    return {each["name"]: each for each in json.loads(run.out)["repositories"]}


def test_each_repository_has_its_own_policy_and_the_worst_comes_first(fleet):
    found = entries(fleet, "all")

    assert [(name, each["verdict"]) for name, each in found.items()] == [
        ("broken", "not-linted"),
        ("faulty", "failed"),
        ("accepted", "passed"),
        ("sound", "passed"),
        ("bare", "no-harness"),
    ]
    sound = found["sound"]
    assert sound["commit"] == Repo(fleet.root / "all/sound").git("rev-parse", "HEAD")
    assert [(each["name"], each["revision"]) for each in sound["pulled"]] == [("company", "v1")]
    assert sound["in_effect"]["gates"] == ["claude-code PreToolUse Bash: gate.sh"]
    assert found["broken"]["problem"].startswith(".wb-lint.yaml:1:")


@pytest.mark.parametrize(("names", "code"), [(["sound", "bare"], 0), (["sound", "faulty"], 1), (["broken"], 2)])
def test_the_exit_code_is_the_worst(fleet, names, code):
    assert fleet.run("overview", *(f"all/{name}" for name in names)).code == code


@pytest.mark.parametrize("name", ["text", "json", "html"])
def test_no_secret_or_folder_of_this_machine_is_shown(fleet, name):
    out = fleet.run("overview", fleet.root / "all", "--format", name).out

    assert "faulty" in out
    assert fake_token()[-12:] not in out
    assert str(fleet.root) not in out


def test_since_says_what_changed(fleet):
    fleet.run("overview", "all", "--output", "json:old.json")
    assert "Nothing has changed." in fleet.run("overview", "all", "--since", "old.json").out
    fleet.write("all/sound/.claude/settings.json", {})
    fleet.write("all/sound/skills/tidy/SKILL.md", skill(description=None))
    shutil.move(fleet.root / "all/bare", fleet.root / "away")

    out = fleet.run("overview", "all", "--since", "old.json").out

    for change in ("sound: 1 new error", "sound: Gone from the gates", "bare: It is no longer"):
        assert change in out


def test_the_parts_of_a_matrix_add_up_to_the_whole(fleet):
    for name in ("sound", "faulty"):
        fleet.run("overview", f"all/{name}", "--output", f"json:{name}.json")

    assert entries(fleet, "sound.json", "faulty.json") == entries(fleet, "all/sound", "all/faulty")


@pytest.mark.parametrize("content", ["", "[]", '{"schema": "wb-lint/overview/v1", "repositories": [{}]}'])
def test_another_file_is_no_overview(fleet, content):
    fleet.write("old.json", content)

    code, _, err = fleet.run("overview", "all/bare", "--since", "old.json")

    assert (code, err.startswith("wb-lint: old.json is")) == (2, True)


def test_namesakes_are_told_apart(folder):
    for owner in ("one", "two"):
        Repo(folder.root / owner / "app").init()

    assert list(entries(folder, ".")) == ["one/app", "two/app"]


def test_linting_a_folder_of_repositories_points_here(fleet):
    code, out, err = fleet.run("all")

    assert (code, out, "wb-lint overview" in err) == (2, "", True)


@pytest.fixture
def browser():
    from selenium import webdriver

    driver = shutil.which("chromedriver") or pytest.skip("no chromedriver")
    options = webdriver.ChromeOptions()
    for option in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-background-networking"):
        options.add_argument(option)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
        yield running


@posix_only
def test_the_page_sorts_filters_and_opens_in_a_browser(fleet, browser):
    Repo(fleet.root / "all" / HOSTILE).init().write(f"skills/{HOSTILE}/SKILL.md", skill(description=None))
    fleet.run("overview", "all", "--output", "html:page.html")
    browser.get((fleet.root / "page.html").as_uri())

    def select(selector):
        return [each for each in browser.find_elements("css selector", selector) if each.is_displayed()]

    def names():
        return [each.text for each in select(".repository > summary > :first-child")]

    select(".headings button")[0].click()
    assert names() == [HOSTILE, "accepted", "bare", "broken", "faulty", "sound"]
    select("#words")[0].send_keys("privacy/credential")
    assert names() == ["faulty"]
    select(".repository > summary")[0].click()
    select(".finding > summary")[0].click()
    assert "evidence/run.log:1:1" in select(".finding")[0].text
    assert browser.title == "wb-lint overview"
    assert browser.execute_script("return [document.images.length, performance.getEntriesByType('resource')]") == [
        0,
        [],
    ]
