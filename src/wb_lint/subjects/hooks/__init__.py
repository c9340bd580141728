"""Hooks: where they are registered, what their scripts do, and the contracts that describe them."""

from collections.abc import Iterator

from wb_lint.subjects.hooks.registrations.discovery import contract_files, hook_configs
from wb_lint.subjects.repository import Claim, Repository

KINDS = {
    "hook-file": "registrations.file.HookFile",
    "hook": "handler.Handler",
    "hook-contracts": "contracts.file.ContractFile",
    "hook-contract": "contracts.contract.Contract",
    "hook-binding": "contracts.binding.Binding",
}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "hook-contracts") for path in repo.once(contract_files))
    for config in repo.once(hook_configs):
        yield config.path, "settings" if config.kind == "settings" else "hook-registration"
    if repo.once(hook_configs):
        from wb_lint.subjects.hooks.mentions import mentioned_scripts

        yield from ((path, "hook-script") for path in mentioned_scripts(repo))
