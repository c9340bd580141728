"""Fetching a shared policy with the user's git. Nothing is checked out, and nothing that was fetched is run."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from typing import NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.limits import Limits
from wb_lint.policy.loader import load_policy
from wb_lint.policy.pulled import POLICY_FILE, RECORD_FILE, Pulled, digest_of_all, digest_of_file
from wb_lint.readers.library import Library
from wb_lint.rules.catalog import Catalog
from wb_lint.tree.git import Git, git_program, neutral_environment
from wb_lint.tree.listing import SYMLINK
from wb_lint.tree.stored import StoredTree

# An `@` before the path belongs to the account, as in git@host:policy.git@v1.
_SOURCE = re.compile(r"((?:[\w+]+://[^/]*/|[^/@:]+@[^/:]+:)?+.+)@([^@:\s+^-][^@:\s]*)")
_NO_PROGRAMS = ("-c", "protocol.ext.allow=never", "-c", f"core.hooksPath={os.devnull}", "-c", "gc.auto=0")


class Source(NamedTuple):
    url: str
    revision: str

    @classmethod
    def parse(cls, text: str) -> Source:
        if not (match := _SOURCE.fullmatch(text)):
            raise UsageError("name the policy as GIT_URL@REV, where REV is a tag, a branch or a commit")
        return cls(*match.groups())

    @property
    def public_url(self) -> str:
        """Without a password, a token or a query. An ssh account is no secret, and is needed."""
        url = re.sub(r"^((?:git\+)?ssh://[^/:@]*):[^/]*@", r"\1@", self.url)
        return re.sub(r"^(?!(?:git\+)?ssh:)([\w+]+://)(?:[^/]*@)?([^?#]*).*", r"\1\2", url)

    @property
    def name(self) -> str:
        return re.split(r"[/:\\]", self.public_url.rstrip("/").removesuffix(".git").rstrip("/"))[-1]


def fetch_policy(source: Source) -> tuple[Pulled, dict[str, bytes]]:
    """The record, and the files of `policy.yaml`, of what it extends and of its packs."""
    with tempfile.TemporaryDirectory(prefix="wb-lint-") as folder:
        git = Git(folder)
        try:
            commit = _fetch(source, git)
            contents = _policy_files(StoredTree(git, commit))
        except (UsageError, NotRun) as error:
            raise UsageError(f"cannot pull {source.public_url}@{source.revision}:", *error.args) from None
        finally:
            git.close()
    digests = {path: digest_of_file(content) for path, content in contents.items()}
    return Pulled(source.public_url, source.revision, commit, digest_of_all(digests), digests), contents


def _fetch(source: Source, git: Git) -> str:
    def run(*arguments: str) -> subprocess.CompletedProcess[bytes]:
        command = [git_program(), *_NO_PROGRAMS, *arguments]
        return subprocess.run(command, cwd=git.root, env=neutral_environment(), capture_output=True)

    url = os.path.abspath(source.url) if os.path.exists(source.url) else source.url
    fetch = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
    run("init", "--quiet", "--template=")
    done, wanted = run(*fetch, "--depth=1", "--", url, source.revision), "FETCH_HEAD"
    if done.returncode and re.fullmatch("[0-9a-f]{4,64}", source.revision):
        # A server gives no commit by a shortened id, and some give none by id at all.
        done, wanted = (
            run(*fetch, "--", url, "refs/heads/*:refs/all/heads/*", "refs/tags/*:refs/all/tags/*"),
            source.revision,
        )
    if done.returncode or not (commit := git.commit(wanted)):
        said = done.stderr.decode(errors="replace").replace(source.url, source.public_url)
        said = re.sub(r"(?<=://)[^/\s]*@|\?\S*", "", said)
        raise UsageError(*(filter(None, said.splitlines()) if said else ["it has no such commit"]))
    return commit


def _policy_files(tree: StoredTree) -> dict[str, bytes]:
    library = Library(tree, Limits())
    if tree.locate(POLICY_FILE).status != "file":
        raise UsageError(f"it has no {POLICY_FILE} at its top")
    policy = load_policy(library, POLICY_FILE)
    Catalog(policy)
    files = {path for each in policy.files for path in tree.below(each) or [each]}
    files = {path for path in files if path in policy.files or paths.suffix_of(path) in (".yaml", ".yml", ".json")}
    for path in files:
        if path == RECORD_FILE or paths.normalize(path) != path or re.search(r"(?i)[\\:]|(^|/)\.git(/|$)", path):
            raise UsageError(f"a copy cannot hold a file named {path}")
    for layer in (layer for layer in policy.layers if layer.blame):
        for name in (*layer.extended, *layer.data.get("packs", ())):
            path = paths.normalize(paths.join(paths.parent(layer.name), name)) or ""
            if any(tree.modes.get(each) == SYMLINK for each in (path, *paths.ancestors(path))):
                raise UsageError(f"{layer.name} reaches {name} through a symlink, which is not copied")
    return {path: tree.read(path, library.limits.text_bytes) for path in sorted(files)}
