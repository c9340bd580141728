"""A script that lies in a host's folder of hooks, whether or not anything runs it."""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Self

from wb_lint.analysis.vocabulary import language_of
from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.blocking_attempts import may_deny
from wb_lint.subjects.hooks.command import walk
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.discovery import HookConfig, hook_configs, hook_folder_files
from wb_lint.subjects.hooks.registrations.environment import scenario_of
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_INTERPRETERS = {"shell": "bash", "python": "python3"}


class FolderScript(Subject):
    """A shell, Python, JavaScript or TypeScript file directly in a folder such as `.claude/hooks`."""

    host_name: Annotated[str, "The name of the host whose folder it is in."]

    def __init__(self, repo: Repository, path: str, host: Host) -> None:
        super().__init__(repo, path)
        self._host, self.host_name = host, host_name(host)
        self._folder = paths.parent(paths.parent(path))
        self._root = paths.parent(self._folder)

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        scripts = (cls(repo, path, host) for path, host in repo.once(hook_folder_files) if language_of(path))
        return (each for each in scripts if not is_for_no_host(repo, each._root))

    def depends_on(self) -> Iterable[str]:
        return [self._folder, *(each.path for each in self.repo.once(hook_configs) if each.root == self._root)]

    @fact
    def is_run(self) -> bool:
        """Whether some handler is seen to start or import it."""
        return any(self.path in each.run.trace.files for each in self.repo.subjects(Handler))

    @fact
    def has_run_neighbour(self) -> bool:
        """Whether a handler runs another script of its folder, so that the project does share its registrations."""
        others = (each for each in self.repo.subjects(FolderScript) if each._folder == self._folder)
        return any(each.is_run for each in others if each is not self)

    @fact
    def named_in(self) -> list[str]:
        """The other files that hold its name: those of its project's top level, of hooks, and of its folder."""
        stem = paths.name_of(self.path).rpartition(".")[0].encode()
        nearby = (self._root, self._folder, paths.parent(self.path))
        candidates = [path for path in self.repo.files_below(self._root) if paths.parent(path) in nearby]
        candidates += [config.path for config in self.repo.once(hook_configs)]
        candidates += [path for each in self.repo.subjects(Handler) for path in each.run.trace.files]
        found = []
        for path in dict.fromkeys(candidates):
            with suppress(NotRun):
                found += [path] if path != self.path and stem in self.repo.source(path).data else []
        return found

    @fact
    def tries_to_deny(self) -> bool:
        """Whether, if it were run before a tool call, it would read that call and could deny it."""
        dialect = dialect_of(self._host)
        config = HookConfig(self._folder, (self._host,), "settings", "json", self._root, "project")
        scenario = scenario_of(config, dialect, dialect.data["before_every_tool"], {}, {})._replace(depth="survey")
        program = _INTERPRETERS.get(str(language_of(self.path)), "node")
        command = f"{program} {shlex.quote(self.path[len(self._root) :].lstrip('/'))}"
        trace = walk(self.repo, command, scenario, Place(self._folder))
        return may_deny(trace) and not {"tool_input", "toolArgs", "command"}.isdisjoint(trace.fields)
