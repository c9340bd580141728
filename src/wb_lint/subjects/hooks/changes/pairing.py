"""Which of today's handlers continue one from before a change. Handlers have no ids, so their code stands in."""

from __future__ import annotations

from difflib import SequenceMatcher
from typing import NamedTuple

from wb_lint.core import paths
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts import HOSTS, Host
from wb_lint.subjects.repository import Repository

_COMPARED_LENGTH = 500


class Job(NamedTuple):
    """What a handler runs, and where. One job may be registered several times."""

    home: str
    """Its project or plugin, or the skill or subagent that it belongs to."""
    target: str | None


def job_of(hook: Handler) -> Job:
    return Job(hook.path if hook.config.kind == "frontmatter" else hook.config.root, hook.target)


def key_of(hook: Handler) -> tuple[object, ...]:
    """The same for a handler that a change has left where it was, starting the same job for the same calls."""
    return hook.host, job_of(hook), hook.event, hook.matcher, hook.condition


def successors(repo: Repository, old: Handler) -> list[Handler]:
    """`old` is a handler of `repo.base`."""
    return repo.once(_pairings)[old.host].successors(old)


def _pairings(repo: Repository) -> dict[Host, _Pairing]:
    sides = repo.base.subjects(Handler) if repo.base else [], repo.subjects(Handler)
    return {host: _Pairing(*([hook for hook in side if hook.host == host] for side in sides)) for host in HOSTS}


class _Pairing:
    """The handlers of one host, before and after a change."""

    def __init__(self, before: list[Handler], after: list[Handler]) -> None:
        self._old_keys, new_keys = set(map(key_of, before)), set(map(key_of, after))
        self._old_events = {(job_of(hook), hook.event) for hook in before}
        self._old_jobs = set(map(job_of, before))
        self._gone = [hook for hook in before if key_of(hook) not in new_keys]
        self._by_job: dict[Job, list[Handler]] = {}
        for hook in after:
            for job in self._former_jobs(hook):
                self._by_job.setdefault(job, []).append(hook)

    def successors(self, old: Handler) -> list[Handler]:
        """Those that do its job now, less the job's other registrations."""
        return [new for new in self._by_job.get(job_of(old), ()) if _overlap(old, new) or self._is_edit_of(old, new)]

    def _is_edit_of(self, old: Handler, new: Handler) -> bool:
        has_own_event = new.event != old.event and (job_of(old), new.event) in self._old_events
        return key_of(new) not in self._old_keys and not has_own_event

    def _former_jobs(self, new: Handler) -> set[Job]:
        """A new command continues the one that it is most like, and those whose scripts it wraps."""
        if job_of(new) in self._old_jobs:
            return {job_of(new)}
        related = [old for old in self._gone if _shares_script(old, new) or _could_replace(old, new)]
        closest = [max(related, key=lambda old: _likeness(old, new))] if related else []
        wrapped = [old for old in self._gone if old.script != new.script and old.script in new.run.trace.files]
        return set(map(job_of, closest + wrapped))


def _overlap(old: Handler, new: Handler) -> bool:
    """Whether there is a call that both are registered for."""
    names, others = old.pattern.names(), new.pattern.names()
    on_same_event = old.event == new.event and ("*" in names | others or not names.isdisjoint(others))
    return on_same_event or not set(old.actions).isdisjoint(new.actions)


def _could_replace(old: Handler, new: Handler) -> bool:
    """A new hint does not replace a gate, nor a new gate a hint."""
    return _overlap(old, new) and _may_be_gate(old) == _may_be_gate(new)


def _may_be_gate(hook: Handler) -> bool:
    return hook.gate_state != "open" or hook.is_gate


def _shares_script(old: Handler, new: Handler) -> bool:
    return any(mark and mark == other for mark, other in zip(_marks(old), _marks(new), strict=True))


def _marks(hook: Handler) -> tuple[bytes, str]:
    """The start of its script, which outlasts a rename, and the script's bare name, which outlasts a rewrite."""
    if not hook.script:
        return b"", ""
    return hook.repo.tree.head_of(hook.script, 65536), paths.name_of(hook.script).partition(".")[0]


def _likeness(old: Handler, new: Handler) -> tuple[float, ...]:
    one, other = (f"{job_of(hook).home} {hook.target}"[:_COMPARED_LENGTH] for hook in (old, new))
    is_same_file = old.path == new.path
    return _shares_script(old, new), _overlap(old, new), is_same_file, SequenceMatcher(None, one, other).ratio()
