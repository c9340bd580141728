"""Hooks: where they are registered, what their scripts do, and the contracts that describe them."""

from collections.abc import Iterator

from wb_lint.core.paths import ancestors, parent
from wb_lint.subjects.hooks.registrations.discovery import contract_files, hook_configs, hook_folder_files
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.selection import Selection

KINDS = {
    "hook-file": "registrations.file.HookFile",
    "hook": "handler.Handler",
    "hook-folder-script": "folder_script.FolderScript",
    "hook-contracts": "contracts.file.ContractFile",
    "hook-contract": "contracts.contract.Contract",
    "hook-binding": "contracts.binding.Binding",
    "hook-change": "changes.hook.HookChange",
    "hook-contract-change": "changes.contract.ContractChange",
}


def present(repo: Repository) -> bool:
    """A change may have removed the last hook or contract, and a script may never have been registered."""
    had_some = repo.base and (repo.base.once(hook_configs) or repo.base.once(contract_files))
    return bool(had_some or repo.once(hook_folder_files))


def is_out_of_reach(repo: Repository, change: Selection) -> bool:
    """Markdown can register a hook, be named in a contract, or tell of a script that nothing runs.

    By being there it can also mark a plugin, or make a hook's ignored log a tracked one.
    """
    if not change.is_markdown or repo.once(contract_files):
        return False
    configs = repo.once(hook_configs)
    earlier = repo.base.once(hook_configs) if repo.base else configs
    if configs != earlier or any(config.path in change.paths for config in configs):
        return False
    if change.reshaped and any(map(repo.tree.is_ignored, change.paths)):
        return False
    above_scripts = {folder for path, _ in repo.once(hook_folder_files) for folder in ancestors(path)}
    return above_scripts.isdisjoint(map(parent, change.paths))


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "hook-contracts") for path in repo.once(contract_files))
    for config in repo.once(hook_configs):
        yield config.path, "settings" if config.kind == "settings" else "hook-registration"
    registrations = {config.path for config in repo.once(hook_configs)}
    # A change to prose alone needs no walk through the scripts.
    changed = repo.changed
    is_prose = changed and changed.paths and changed.is_markdown and registrations.isdisjoint(changed.paths)
    if registrations and not is_prose:
        from wb_lint.subjects.hooks.loaded_files import loaded_files

        yield from ((path, "hook-script") for path in loaded_files(repo))
