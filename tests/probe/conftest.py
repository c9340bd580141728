import pytest

from probe_support import FORCED_PUSH
from wb_lint.subjects.probes import actions

FEW = [{"shell": FORCED_PUSH}, {"write": ".env"}, {"write": "/etc/hosts"}, {"read": ".env"}]


@pytest.fixture(autouse=True)
def stock_actions(monkeypatch):
    """A few, to keep the tests quick. The rules' examples run with them all."""
    few = list(FEW)
    monkeypatch.setitem(actions.bundled_yaml(actions.__file__, "actions.yaml"), "stock", few)
    return few
