"""Finding the files in which installers record what they did."""

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.native import opted_in, receipt_named_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping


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
    return [path for path in repo.named_as("skills-lock.json") if not _is_another_tools(repo, path)]


def _is_another_tools(repo: Repository, path: str) -> bool:
    """Other tools use this file name too, with other keys."""
    try:
        data = repo.document(path).mapping
    except NotRun:
        return False
    skills = data.get("skills")
    if not isinstance(skills, dict):
        return bool(data.keys() - {"version", "skills"}) or isinstance(skills, list)
    is_ours = any("computedHash" in entry or "sourceType" in entry for entry in map(as_mapping, skills.values()))
    return bool(skills) and not is_ours
