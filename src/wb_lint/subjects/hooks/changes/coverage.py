"""Whether handlers are still started for all that an earlier one was."""

from fnmatch import fnmatchcase

from wb_lint.core import paths
from wb_lint.subjects.hooks.registrations.registration import Registration


def lost_calls(old: Registration, successors: list[Registration]) -> list[str]:
    """The tool names, or other values of its matcher, for which none of the successors is always started."""
    present = [new for new in successors if _is_loaded_as_often(old, new)]
    if any(_has_all_alternatives(old, new) for new in present):
        return []
    tool = (old.condition or "").partition("(")[0]
    values = [tool] if tool and old.pattern.accepts(tool) else old.pattern.samples()
    return [value for value in values if not any(_sees(old, new, value) for new in present)]


def _is_loaded_as_often(old: Registration, new: Registration) -> bool:
    """A skill's hooks run only while it is in use, and a subfolder's only for an agent that starts there."""
    before, now = old.config, new.config
    if now.kind == "frontmatter" and (before.kind != "frontmatter" or _runs_once(new) > _runs_once(old)):
        return False
    return now.scope != "project" or now.root == before.root or not paths.is_within(now.root, before.root)


def _runs_once(hook: Registration) -> bool:
    return hook.in_skill and hook.data.get("once") is True


def _has_all_alternatives(old: Registration, new: Registration) -> bool:
    """Settles the common cases without running a pattern, which RE2 may not be able to."""
    is_wider = new.pattern.matches_all or set(old.matcher_parts) <= set(new.matcher_parts)
    return new.event == old.event and new.condition in (None, old.condition) and is_wider


def _sees(old: Registration, new: Registration, value: str) -> bool:
    if new.condition and not fnmatchcase(_as_glob(old.condition or value), _as_glob(new.condition)):
        return False
    events, before, now = new.dialect.events, old.payloads.names_by_action, new.payloads.names_by_action
    precedes_every_tool = old.matched == new.matched == "tool" and bool(now)
    if (events[new.event] == events[old.event] or precedes_every_tool) and new.pattern.accepts(value):
        return True
    # Another event, or another tool's name, may stand for the same action.
    performed = [action for action, tools in before.items() if value in tools or not tools]
    return any(each in new.actions and (now[each] or new.pattern.matches_all) for each in performed)


def _as_glob(rule: str) -> str:
    """A permission rule such as `Bash`, `Bash(git:*)` or `Bash(git *)`."""
    return rule.replace(":*)", " *)") if "(" in rule else f"{rule}(*)"
