"""What installers did: install receipts, `skills-lock.json`, and the state of Everything Claude Code (ECC)."""

from collections.abc import Iterator

from wb_lint.subjects.installs.discovery import ecc_state_files, lock_files, receipt_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"install": "install.Install", "skills-lock": "skills_lock.lock.SkillsLock"}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "receipt") for path in repo.once(lock_files))
    if repo.once(receipt_files) or repo.once(ecc_state_files):
        from wb_lint.subjects.installs.install import Install

        for install in repo.subjects(Install):
            yield from install.claims()
