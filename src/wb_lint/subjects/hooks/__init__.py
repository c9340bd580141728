"""Hook registrations."""

from collections.abc import Iterator

from wb_lint.subjects.repository import Claim, Repository

KINDS = {"hook-file": "registration.HookFile", "hook": "registration.Handler"}


def registration_files(repo: Repository) -> list[str]:
    homes = ("/.claude/settings.json", "/.claude/settings.local.json", "/hooks/hooks.json")
    return [
        path
        for path in repo.named_as("settings.json", "settings.local.json", "hooks.json")
        if f"/{path}".endswith(homes)
    ]


def claims(repo: Repository) -> Iterator[Claim]:
    return ((path, "hook-registration") for path in repo.once(registration_files))
