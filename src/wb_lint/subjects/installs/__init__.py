"""What installers say they did: native install receipts, ECC's install state and `skills-lock.json`."""

from collections.abc import Iterator

from wb_lint.core import paths
from wb_lint.subjects.native import opted_in, receipt_named_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"install": "install.Install", "skills-lock": "lock.SkillsLock"}


def receipt_files(repo: Repository) -> list[str]:
    return opted_in(repo, repo.once(receipt_named_files), "install-receipt")


def ecc_root(path: str) -> str | None:
    """The folder that ECC installed into, if its state lies where ECC writes it."""
    if f"/{path}".lower().endswith("/ecc/install-state.json"):
        return paths.parent(paths.parent(path))
    return paths.parent(path) if paths.name_of(path).lower() == "ecc-install-state.json" else None


def ecc_state_files(repo: Repository) -> list[str]:
    named = repo.ending_with("install-state.json")
    return [path for path in named if ecc_root(path) is not None or b'"ecc.install.v' in repo.tree.head_of(path)]


def lock_files(repo: Repository) -> list[str]:
    named = repo.named_as("skills-lock.json")
    if not named:
        return []
    from wb_lint.subjects.installs.lock import is_another_tools

    return [path for path in named if not is_another_tools(repo, path)]


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "receipt") for path in repo.once(lock_files))
    if repo.once(receipt_files) or repo.once(ecc_state_files):
        from wb_lint.subjects.installs.install import Install

        for install in repo.subjects(Install):
            yield from install.claims()
