import shutil

import pytest

from support import PROJECT


@pytest.fixture(scope="session")
def project_copy(tmp_path_factory):
    """What a user's runner or pre-commit downloads, as the files are now."""
    copy = tmp_path_factory.mktemp("download")
    for name in ("src", "rules", "policies"):
        shutil.copytree(PROJECT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "action.yml", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, copy)
    return copy
