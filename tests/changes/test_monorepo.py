"""A large index is searched in pages, most of which are never parsed. No answer may differ for that."""

import os
import random
import subprocess

import pytest

from support import posix_only, skill
from wb_lint.tree import git, pages, sieve, stored
from wb_lint.tree.listing import Listing

PARTS = ("a", "A", "a.b", "a-b", "a b", "a0", "a\tb", "a\nb", "rules", "Rules", "É", "é", "x.md", "X.MD", "\udce9", "+")


def add_to_the_index(repo, records):
    given = os.fsencode("".join(f"{record}\0" for record in records))
    subprocess.run(["git", "update-index", "-z", "--index-info"], input=given, cwd=repo.root, check=True)


@pytest.fixture
def monorepo(repo):
    repo.write(".claude/skills/tidy/SKILL.md", skill())
    repo.write("services/s7/CLAUDE.md", "Read @../../docs/Style.md first.\n")
    repo.write("docs/Style.md", "Be brief.\n")
    repo.write("services/s9/fixtures/.claude/skills/bad/SKILL.md", "No frontmatter.\n")
    repo.git("add", "--all")
    blob = repo.git("rev-parse", ":docs/Style.md")
    add_to_the_index(repo, (f"100644 {blob}\tservices/s{n % 30}/m{n % 700}/f{n}.ts" for n in range(30_000)))
    repo.git("commit", "--quiet", "-m", "Start")
    return repo


def test_staged_faults_are_found_anywhere_in_a_monorepo(monorepo):
    monorepo.write("services/s21/.claude/skills/new/SKILL.md", skill("new", description=None))
    monorepo.git("add", "services/s21/.claude")
    monorepo.git("mv", "docs/Style.md", "docs/style.md")
    report = monorepo.report("--staged")
    assert {each["path"] for each in report["findings"] if each["level"] != "note"} == {
        "services/s21/.claude/skills/new/SKILL.md",
        "services/s7/CLAUDE.md",
    }
    assert report["summary"]["left_out"] == {"vendored or fixture": 1}


def test_an_unrelated_file_leaves_most_pages_unparsed(monorepo, monkeypatch):
    parsed, parse = [], pages.Pages._parse
    monkeypatch.setattr(pages.Pages, "_parse", lambda self, number: parsed.append(number) or parse(self, number))
    monorepo.write("services/s3/new.ts", "1\n")
    monorepo.git("add", "services/s3/new.ts")
    assert monorepo.report("--staged")["findings"] == []
    assert 0 < len(parsed) < 20


def answers(listing, paths):
    names = listing.names
    searches = [names.containing(("a-", "rules/"), (".md", "b")), names.near_the_root(".md", 1)]
    for part in map(str.lower, PARTS):
        searches += [names.named_as(part), names.folders_named(part), names.ending_with(part)]
    return (
        [(listing.modes.get(p), p in listing.folders, listing.below(p), listing.in_any_case(p)) for p in paths],
        [sorted(set(each)) for each in searches],
        listing.other_modes,
        listing.files,
    )


@posix_only
@pytest.mark.parametrize("seed", range(12))
def test_pages_answer_as_one_listing_does(repo, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(stored, "_PAGED_ABOVE", 0)
    monkeypatch.setattr(sieve, "_MOST_PASSES", 1000 if seed % 4 else 50)
    monkeypatch.setattr(git, "_PAGE_BYTES", rng.choice((1, 150, 900)))
    paths = ["/".join(rng.choices(PARTS, k=rng.choice((1, 2, 3, 3, 3, 4)))) for _ in range(150)]
    blob = repo.git("hash-object", "-w", repo.write("blob", "1"))
    modes = ("100644",) * 5 + ("100755", "120000", "160000")
    stages = {path: rng.choice(("0", "0", "0", "123")) for path in paths[:100]}
    add_to_the_index(repo, (f"{rng.choice(modes)} {blob} {n}\t{path}" for path in stages for n in stages[path]))
    tree = stored.StoredTree(git.Git(str(repo.root)))
    whole = Listing({each.split("\t", 1)[1]: each[:6] for each in tree.git.records("ls-files", "-z", "--stage")})
    asked = [*paths, "", "\ud800", "a\0", "a" * 5000]
    assert answers(tree.listing, asked) == answers(whole, asked)
    change = rng.sample(paths, 30), dict.fromkeys(paths[-5:], "120000")
    assert answers(tree.listing.replacing(*change), asked) == answers(whole.replacing(*change), asked)
