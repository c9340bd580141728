from __future__ import annotations

import difflib
import json
import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from wb_lint.commands.support.console import Console
from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.core.writing import write_file
from wb_lint.policy import pulled
from wb_lint.policy.loader import load_policy
from wb_lint.policy.model import CONFIG_FILE, Layer
from wb_lint.readers.library import Library
from wb_lint.readers.validated import read_validated
from wb_lint.rules.catalog import Catalog
from wb_lint.setup.fetching import Source, fetch_policy
from wb_lint.setup.yaml_editing import with_added
from wb_lint.tree.roots import open_work_tree
from wb_lint.tree.work import WorkTree


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", nargs="?", metavar="GIT_URL@REV", help="without it, each policy is pulled again at its revision")
    add("--name", help="of the copy's folder in .wb-lint (default: the repository's name)")
    add("--dry-run", action="store_true", help="show what would change, and write nothing")
    add("--force", action="store_true", help="replace a copy although it was edited")


def run(arguments: Namespace, console: Console) -> int:
    tree = open_work_tree()[0]
    library = Library(tree, Limits())
    if arguments.source:
        source = Source.parse(arguments.source)
        sources = {arguments.name or source.name: source}
    else:
        records = (path.split("/") for path in tree.below(pulled.COPIES_FOLDER))
        names = [parts[1] for parts in records if parts[2:] == [pulled.RECORD_FILE]]
        sources = {name: Source(*pulled.read_record(library, f"{pulled.COPIES_FOLDER}/{name}")[:2]) for name in names}
    if not sources:
        raise UsageError("no policy has been pulled here; name one as GIT_URL@REV")
    for name, source in sources.items():
        pull(tree.reopened(), source, name, console, dry_run=arguments.dry_run, force=arguments.force)
    if not arguments.dry_run:
        try:
            Catalog(load_policy(Library(tree.reopened(), Limits())))
        except UsageError as error:
            raise UsageError("the policy was pulled; mend this before wb-lint can run:", *error.args) from None
    return 0


def pull(tree: WorkTree, source: Source, name: str, console: Console, *, dry_run: bool, force: bool = False) -> None:
    if not re.fullmatch(r"\w[\w.-]*", name, re.ASCII):
        raise UsageError("give the copy a --name of letters, digits and hyphens")
    library, folder = Library(tree, Limits()), f"{pulled.COPIES_FOLDER}/{name}"
    before = pulled.contents_of(library, folder)
    if before and not force:
        _refuse_to_lose_work(library, folder, source, before)
    writes = _extending(library, folder)
    record, after = fetch_policy(source)
    record_text = json.dumps({"schema": pulled.SCHEMA, **record._asdict()}, indent=2) + "\n"
    writes |= {f"{folder}/{path}": content for path, content in after.items()}
    writes[f"{folder}/{pulled.RECORD_FILE}"] = record_text.encode()
    for path in writes:
        entry = tree.locate(path)
        if entry.status not in ("file", "missing") or entry.path != path:
            raise UsageError(f"{path} is a folder or lies behind a symlink, so nothing was written")

    changes = list(_changes(folder, before, after))
    console.say(*changes)
    if not dry_run:
        for path in before.keys() - after.keys():
            os.unlink(tree.on_disk(f"{folder}/{path}"))
        for path, content in writes.items():
            write_file(tree.on_disk(path), content)
    state = f"{folder} {'would be' if dry_run else 'is'} at {record.revision} ({record.commit[:12]})"
    console.say(f"{state}. Review the change and commit it." if changes else f"{state}; no rule or setting changes.")


def _refuse_to_lose_work(library: Library, folder: str, source: Source, contents: dict[str, bytes]) -> None:
    record = pulled.read_record(library, folder)
    if record.url.removesuffix(".git") != source.public_url.removesuffix(".git"):
        raise UsageError(f"{folder} came from {record.url}. Use another --name, or replace it with --force")
    for path in pulled.edited_files(record, contents):
        raise UsageError(f"{folder}/{path} was edited here. Move the edit to {CONFIG_FILE}, and pull with --force")


def _extending(library: Library, folder: str) -> dict[str, bytes]:
    """The configuration, if it has to be written so that it extends the copy."""
    if library.tree.locate(CONFIG_FILE).status == "missing":
        return {CONFIG_FILE: f"extends: {folder}\n".encode()}
    document = read_validated(library, CONFIG_FILE, "policy")
    if {folder, f"{folder}/{pulled.POLICY_FILE}"} & set(map(paths.normalize, Layer("", document.mapping).extended)):
        return {}
    if not (text := with_added(document, ("extends",), f"- {folder}\n")):
        raise UsageError(f"{CONFIG_FILE} cannot be edited safely. Add {folder} to its `extends`, and pull again")
    return {CONFIG_FILE: text}


def _changes(folder: str, before: dict[str, bytes], after: dict[str, bytes]) -> Iterator[str]:
    """A diff; for a first pull, only the names."""
    for path in sorted(before | after):
        old, new = (side.get(path, b"").decode(errors="replace").splitlines() for side in (before, after))
        if not before:
            yield f"add {folder}/{path}"
        else:
            yield from difflib.unified_diff(old, new, f"{folder}/{path}", f"{folder}/{path}", lineterm="")
