"""Hooks: where they are registered, what their scripts do, and the contracts that describe them."""

from collections.abc import Iterator

from wb_lint.subjects.hooks.registrations.discovery import contract_files, hook_configs, hook_folder_files
from wb_lint.subjects.repository import Claim, Repository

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


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "hook-contracts") for path in repo.once(contract_files))
    for config in repo.once(hook_configs):
        yield config.path, "settings" if config.kind == "settings" else "hook-registration"
    registrations = {config.path for config in repo.once(hook_configs)}
    changed = repo.changed.paths if repo.changed else ()
    # A change to prose alone needs no walk through the scripts.
    is_prose = changed and all(path.endswith(".md") and path not in registrations for path in changed)
    if registrations and not is_prose:
        from wb_lint.subjects.hooks.loaded_files import loaded_files

        yield from ((path, "hook-script") for path in loaded_files(repo))
