import os

import pytest
from hypothesis import HealthCheck, settings

from support import Repo

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("GIT_", "GITHUB_", "WB_LINT_", "PRE_COMMIT")) or name.endswith(("COLOR", "COLOR_FORCE")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Example")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "example@example.com")


@pytest.fixture
def folder(tmp_path):
    """A plain folder to lint."""
    return Repo(tmp_path / "widgets")


@pytest.fixture
def repo(folder):
    """A git repository to lint."""
    return folder.init()
