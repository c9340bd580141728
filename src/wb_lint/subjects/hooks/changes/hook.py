"""One handler, before and after a change."""

from collections.abc import Iterator
from typing import Self

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.change import ChangedSubject
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.changes.coverage import lost_calls
from wb_lint.subjects.hooks.changes.pairing import key_of, successors
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.file import HookFile, why_unread
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection


class HookChange(ChangedSubject[Handler | HookFile]):
    """A handler that the base of a change had, and that the change touches. There is none in a run on a whole tree."""

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        """A file that cannot be read at the base stands for the handlers that it may have had."""
        if not repo.base:
            return
        changed = repo.changed or Selection([""])
        files = (file for file in repo.base.subjects(HookFile) if changed.contains(file.path))
        yield from (cls(repo, file) for file in files if why_unread(file))
        unmoved = {key_of(hook): hook for hook in repo.subjects(Handler)}
        for old in repo.base.subjects(Handler):
            # Frontmatter that a change cannot reach is not read again, so there a handler's absence means nothing.
            now = unmoved.get(key_of(old), old if old.config.kind == "frontmatter" else None)
            if not now or ((changed.contains(old.path) or now.is_touched_by(changed)) and not _is_same(old, now)):
                yield cls(repo, old)

    @fact
    def place(self) -> Place:
        """Its first successor's, or else its file, which may be gone."""
        return self.after[0].place if isinstance(self._earlier, Handler) and self.after else Place(self.path)

    @fact
    def before(self) -> Handler:
        """The handler as it was. Its places are in the base, and cannot be shown."""
        if isinstance(self._earlier, HookFile):
            raise NotRun(f"before the change, {why_unread(self._earlier)}")
        return self._earlier

    @fact
    def after(self) -> list[Handler]:
        """The handlers of the same host that do its job now, though they may have been moved, split or rewritten."""
        return successors(self.repo, self.before)

    @fact
    def was_gate(self) -> bool:
        """Whether it was seen to block or, where that cannot be seen, a contract or a fail-closed key said so."""
        old = self.before
        if old.gate_state == "unknown" and not (old.contract or old.is_fail_closed):
            raise NotRun(f"it cannot be seen whether {old.script or old.target} was a gate before the change")
        return old.gate_state != "open" and (not old.contract or old.is_gate)

    @fact
    def lost_calls(self) -> list[str]:
        """The tools, or other values of its matcher, that no successor which may block is always started for."""
        return lost_calls(self.before, [hook for hook in self.after if hook.gate_state != "open"])

    @fact
    def remaining_hosts(self) -> list[str]:
        """The names of the hosts that still have a handler with its command or script."""
        old = self.before
        same = (hook for hook in self.repo.subjects(Handler) if hook.config.root == old.config.root)
        return sorted({hook.host_name for hook in same if (hook.script or hook.target) == (old.script or old.target)})

    @fact
    def unread(self) -> str | None:
        """Why its file can no longer be read, as when it has grown too large; or null."""
        return next((why_unread(file) for file in self.repo.subjects(HookFile) if file.path == self.path), None)


def _is_same(old: Handler, now: Handler) -> bool:
    """Whether it starts an installed program just as it did, so that what cannot be seen of it has not changed."""
    if now.run.trace.sought or old.run.trace.sought or not old.run.gaps:
        return False
    settings = ("data", "matcher", "disabled_by", "declared_variables", "contract")
    return all(getattr(old, name) == getattr(now, name) for name in settings)
