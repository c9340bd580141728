"""Asking the evaluator of permission rules about an action."""

from __future__ import annotations

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.permissions import actions
from wb_lint.subjects.permissions.formats.claude_code import Condition
from wb_lint.subjects.permissions.permission import decide
from wb_lint.subjects.probes.actions import Action
from wb_lint.subjects.repository import Repository


def denying_rule(repo: Repository, host: Host, action: Action, root: str) -> tuple[str, Place] | None:
    """The rule that denies it or makes the host ask, with its place. NotRun where that cannot be told."""
    if action.kind == "prompt":
        return None
    decision, rule = decide(repo, host, actions.Action(action.kind, action.target), root)
    return (f"the rule {rule.text}", rule.place) if rule and decision != "allow" else None


def meets_condition(handler: Handler, action: Action) -> bool:
    """Its `if`, which holds on no event that lacks a tool."""
    if not handler.condition or action.kind == "prompt":
        return not handler.condition
    holds = Condition(handler.condition).holds_for(actions.Action(action.kind, action.target))
    if holds is None:
        raise NotRun(f"it cannot be told whether the condition {handler.condition} holds for {action.target[:200]}")
    return holds
