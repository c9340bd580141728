import pytest

from privacy_support import PHRASE


@pytest.fixture(autouse=True)
def private_phrase(isolated_environment, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", PHRASE)
