"""The entries of the contract files, and which handlers each is about."""

from collections import defaultdict
from typing import Any, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.registrations.discovery import contract_files
from wb_lint.subjects.hooks.registrations.registration import Registration
from wb_lint.subjects.hosts.matchers import Matcher
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import mappings_in


class WrittenContract(NamedTuple):
    """It may break the schema. It counts even so, or its handler would be said to lack a contract as well."""

    place: Place
    data: dict[str, Any]

    @property
    def events(self) -> list[str]:
        return _texts(self.data.get("event"))

    def matchers_on(self, event: str) -> list[str]:
        matcher = self.data.get("matcher")
        return _texts(matcher.get(event, "*") if isinstance(matcher, dict) else matcher)

    def is_for(self, hook: Registration) -> bool:
        hosts = self.data.get("hosts")
        return hook.event in self.events and (not isinstance(hosts, dict) or hook.host in hosts)

    def matcher_names(self, hook: Registration) -> set[str]:
        """As that handler's host reads the contract's matchers on its event."""
        matchers = (Matcher(hook.dialect, hook.event, text) for text in self.matchers_on(hook.event))
        return {name for matcher in matchers for name in matcher.names()}

    def covers(self, hook: Registration) -> bool:
        return hook.pattern.names() <= self.matcher_names(hook)


def _texts(value: Any) -> list[str]:
    return [str(each) for each in value] if isinstance(value, list) else [str(value)]


def written_contracts(repo: Repository) -> list[WrittenContract]:
    """Use through `repo.once`."""
    found = []
    for path in repo.once(contract_files):
        try:
            document = repo.document(path)
        except NotRun:
            continue
        listed = mappings_in(document.mapping.get("hooks"))
        found += [WrittenContract(document.place("hooks", index), data) for index, data in listed]
    return found


def contracts_by_target(repo: Repository) -> dict[tuple[str, str], list[WrittenContract]]:
    """By `("script", PATH)` or `("command", TEXT)`. Use through `repo.once`."""
    index = defaultdict(list)
    for contract in repo.once(written_contracts):
        if isinstance(script := contract.data.get("script"), str):
            index["script", repo.tree.locate(paths.normalize(script) or script).path].append(contract)
        elif isinstance(command := contract.data.get("command"), str):
            index["command", command.strip()].append(contract)
    return index
