"""Every rule that a run knows of, and the level in force for each."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import wb_lint_rules
from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.names import suggestion
from wb_lint.policy.model import Policy, Setting
from wb_lint.readers.bundled import bundled_yaml, read_bundled
from wb_lint.readers.library import Library
from wb_lint.readers.yaml import parse_yaml
from wb_lint.rules.locks import locked_rules
from wb_lint.rules.rule_file import InForce, RuleFile
from wb_lint.rules.shared import SHARED_FILE, with_shared

BUILT_IN_FOLDER = os.path.dirname(wb_lint_rules.__file__)
_SUBJECT = re.compile(r"\nsubject: (\S+)")
_ID = re.compile(r"[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*", re.ASCII)


@cache
def _built_in(pack: str, name: str) -> RuleFile:
    """The test suite validates these, so a run reads only what it needs: not the examples, which come last."""
    text = read_bundled(BUILT_IN_FOLDER, pack, name)
    head = text.partition("\nexamples:")[0]
    kind = _SUBJECT.findall(head)[0]
    rule_id = f"{pack}/{name.removesuffix('.yaml')}"

    def load(whole: bool) -> dict[str, Any]:
        shared = bundled_yaml(wb_lint_rules.__file__, f"{pack}/{SHARED_FILE}") if "shared: " in head else {}
        return with_shared(parse_yaml(text if whole else head), shared)

    return RuleFile(rule_id, kind, "\nopt_in: true" in head, load)


def built_in_rules() -> Iterator[RuleFile]:
    for pack in sorted(name for name in os.listdir(BUILT_IN_FOLDER) if not name.startswith(("_", "."))):
        names = sorted(os.listdir(os.path.join(BUILT_IN_FOLDER, pack)))
        yield from (_built_in(pack, name) for name in names if name != SHARED_FILE)


def _loaded(rule_id: str, data: dict[str, Any], *, is_implied: bool = False) -> RuleFile:
    file = RuleFile(rule_id, data["subject"], data.get("opt_in", False), lambda whole: data)
    file.is_built_in, file.is_implied = is_implied, is_implied
    file.asks_any_path = "exists(" in str({**data, "examples": None})
    return file


def rules_in_folder(library: Library, folder: str) -> Iterator[RuleFile]:
    from wb_lint.rules.validation import read_rule

    files = [path for path in library.tree.walk(folder) if paths.suffix_of(path) in (".yaml", ".yml")]
    files = [path for path in files if paths.name_of(path) != SHARED_FILE]
    if not files:
        raise UsageError(f"{folder or '.'} holds no rule file (*.yaml)")
    for path in files:
        rule_id = f"{paths.name_of(paths.parent(path))}/{paths.name_of(path).rpartition('.')[0]}"
        if not _ID.fullmatch(rule_id):
            raise UsageError(f"{path}: a rule's folder and file are named with letters, digits and hyphens")
        yield _loaded(rule_id, read_rule(library, path))


def _syntax_rules(files: list[RuleFile]) -> Iterator[RuleFile]:
    """A file that a pack's rules cannot read must fail the run, and not just leave them NOT_RUN."""
    globs: dict[str, list[str]] = {}
    for file in (file for file in files if file.kind == "document"):
        globs.setdefault(file.pack, []).extend(file.rule.data["files"])
    for pack, patterns in globs.items():
        data = bundled_yaml(__file__, "file-syntax.yaml") | {"files": patterns}
        yield _loaded(f"{pack}/file-syntax", data, is_implied=True)


class Catalog:
    def __init__(
        self, policy: Policy, select: Sequence[str] = (), ignore: Sequence[str] = (), *, only_probes: bool = False
    ) -> None:
        self.files = {file.id: file for file in built_in_rules()}
        for file in (file for library, folder in policy.packs for file in rules_in_folder(library, folder)):
            if self.files.setdefault(file.id, file) is not file:
                raise UsageError(f"two rules have the id {file.id}; rename the folder or the file of one")
        for file in _syntax_rules(list(self.files.values())):
            self.files.setdefault(file.id, file)
        self._check_names(policy, select, ignore)
        self.locked = locked_rules(policy, list(self.files.values()), ignore) if policy.has_locks else set()
        self.is_narrowed = bool(select or ignore or only_probes)
        self.entries = [
            InForce(file, _setting(file, policy, select, ignore), policy.promote) for file in self.files.values()
        ]
        if only_probes:
            off = Setting("off", "probe")
            self.entries = [each if each.file.needs_sandbox else each._replace(setting=off) for each in self.entries]

    @property
    def active(self) -> list[InForce]:
        return [entry for entry in self.entries if entry.is_on]

    def unknown_name(self, name: str) -> str | None:
        """The message for a name that is neither a rule's nor a pack's."""
        known = {*self.files, *(rule_id.partition("/")[0] for rule_id in self.files)}
        return None if name in known else f'there is no rule or pack "{name}". {suggestion(name, known)}'

    def _check_names(self, policy: Policy, select: Sequence[str], ignore: Sequence[str]) -> None:
        for name in (*select, *ignore):
            if message := self.unknown_name(name):
                raise UsageError(message)
        for _, data, blame in policy.layers:
            for name in data.get("rules", {}) if blame else ():
                if blame and (message := self.unknown_name(name)):
                    raise blame(("rules", name), message, True)
            for index, name in enumerate(data.get("lock", [])):
                if blame and (message := self.unknown_name(name)):
                    raise blame(("lock", index), message, False)
            for index, entry in enumerate(data.get("suppressions", [])):
                if blame and (message := self.unknown_name(entry["rule"])):
                    raise blame(("suppressions", index, "rule"), message, False)


def _setting(file: RuleFile, policy: Policy, select: Sequence[str], ignore: Sequence[str]) -> Setting | None:
    pack, setting = file.pack, policy.setting(file.id, opt_in=file.opt_in)
    if file.id in ignore or (pack in ignore and file.id not in select):
        return Setting("off", "--ignore")
    if file.id in select and not InForce(file, setting, {}).is_on:
        return Setting("on", "--select")
    if select and file.id not in select and pack not in select:
        return Setting("off", "--select")
    return setting
