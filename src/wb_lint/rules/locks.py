"""A policy can lock a rule, so that no policy which extends it can lower or suppress that rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wb_lint.core.errors import UsageError
from wb_lint.policy.model import LEVELS, Layer, Policy
from wb_lint.rules.rule_file import InForce, RuleFile


def locked_rules(policy: Policy, files: Sequence[RuleFile], ignored: Sequence[str]) -> set[str]:
    """Their ids. A UsageError if anything after the lock weakens one."""
    locked = set()
    for number, layer in enumerate(policy.layers):
        for file in (file for file in files if set(layer.data.get("lock", ())) & {file.id, file.pack}):
            if (at_lock := _under(policy, number, file)).is_on:
                locked.add(file.id)
                refusal = f"{layer.name} locks {file.id}"
                if {file.id, file.pack} & set(ignored):
                    raise UsageError(f"--ignore: {refusal}")
                for error in _weakenings(policy, number, at_lock, refusal):
                    raise error
    return locked


def _under(policy: Policy, last_layer: int, file: RuleFile) -> InForce:
    so_far = policy.up_to(last_layer)
    return InForce(file, so_far.setting(file.id, opt_in=file.opt_in), so_far.promote)


def _is_lower(now: InForce, before: InForce) -> bool:
    levels = before.file.rule.levels
    return not now.is_on or any(LEVELS.index(now.level(each)) > LEVELS.index(before.level(each)) for each in levels)


def _weakenings(policy: Policy, lock_layer: int, at_lock: InForce, refusal: str) -> Iterator[UsageError]:
    file, limits = at_lock.file, policy.up_to(lock_layer).limits._asdict()
    for number, layer in enumerate(policy.layers[lock_layer + 1 :], lock_layer + 1):
        if _is_lower(_under(policy, number, file), at_lock):
            name = next((each for each in (file.id, file.pack) if each in layer.data.get("rules", {})), None)
            yield _blamed(layer, ("rules", name) if name else ("promote",), f"{refusal}, so it cannot be lowered here")
        for index, entry in enumerate(layer.data.get("suppressions", ())):
            if entry["rule"] in (file.id, file.pack):
                yield _blamed(layer, ("suppressions", index, "rule"), f"{refusal}, so it cannot be suppressed here")
        for name, size in layer.data.get("limits", {}).items():
            if size < limits[name]:
                yield _blamed(layer, ("limits", name), f"{refusal}, so a limit cannot be lowered here")


def _blamed(layer: Layer, pointer: tuple[str | int, ...], message: str) -> UsageError:
    return layer.blame(pointer, message, False) if layer.blame else UsageError(message)
