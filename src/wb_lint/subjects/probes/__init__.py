"""What hooks and installers do when they are run in the sandbox. Only `wb-lint probe` runs anything."""

from collections.abc import Iterable

from wb_lint.subjects.repository import Claim, Repository

KINDS = {
    "expectation": "expectation.Expectation",
    "probed-gate": "gate.ProbedGate",
    "probed-contract": "contract.ProbedContract",
    "probed-change": "change.ProbedChange",
    "installer": "installer.Installer",
}


def claims(repo: Repository) -> Iterable[Claim]:
    return ()


def present(repo: Repository) -> bool:
    listed = (layer.data.get(key) for layer in repo.policy.layers for key in ("expect", "installers"))
    return repo.sandbox is not None or any(listed)
