"""What a receipt will say apart from its run: all that can be checked before the checker starts."""

from __future__ import annotations

from typing import Any

from wb_lint.core.errors import UsageError
from wb_lint.subjects.evals.formats.native_receipt import RUN_DIGEST_KEY
from wb_lint.subjects.values import as_mapping, mappings

_MERGED_BY_KEY = ("environment", "checker", "execution")
_OF_ONE_RUN = ("schema", "outcome", "cases", "signature", "claim", RUN_DIGEST_KEY)
_Options = dict[tuple[str, ...], str]
_NEEDED: _Options = {
    ("candidate", "path"): "--candidate",
    ("taskset",): "--taskset",
    ("evidence",): "--evidence",
    ("baseline",): "one of --baseline, --baseline-commit and --no-baseline",
    ("environment", "model"): "--model",
    ("environment", "host"): "--host",
}
_NEEDED_FOR_EXECUTION: _Options = {
    ("execution", "mode"): "--mode",
    ("execution", "candidate_trusted"): "--trusted or --no-trusted",
    ("execution", "containment"): "--containment",
}
_NEEDED_FOR_REPLAY: _Options = {
    ("execution", "fixtures"): "--fixture",
    ("execution", "on_missing_fixture"): "--on-missing-fixture",
}


class Draft:
    def __init__(self, path: str, given: dict[str, Any], earlier: dict[str, Any]) -> None:
        """`given` has the shape of a receipt, with null for what the user left out."""
        self.path = path
        self.replaces = bool(earlier)
        self.given_checker: dict[str, Any] = given["checker"]
        self.fields = {key: value for key, value in earlier.items() if key not in _OF_ONE_RUN}
        self.fields.get("checker", {}).pop("command", None)
        if folders := self.fields.get("checker", {}).pop("writes_to", None):
            self.fields["evidence"] = [{"path": folder} for folder in folders]
        for key, value in given.items():
            if key in _MERGED_BY_KEY:
                value = self.fields.get(key, {}) | {name: each for name, each in value.items() if each is not None}
            if value:
                self.fields[key] = value
        needed = _NEEDED | (_NEEDED_FOR_EXECUTION if "execution" in self.fields else {})
        needed |= _NEEDED_FOR_REPLAY if self._field("execution", "mode") == "replay" else {}
        if lacking := [option for keys, option in needed.items() if self._field(*keys) in (None, [], "")]:
            raise UsageError(f"the receipt needs {'; '.join(lacking)}")
        if "claim" in self.fields and "none" in self.fields["baseline"]:
            raise UsageError("--improved needs a baseline that was measured")

    def _field(self, *keys: str) -> Any:
        value: Any = self.fields
        for key in keys:
            value = as_mapping(value).get(key)
        return value

    @property
    def inputs(self) -> list[dict[str, Any]]:
        """The references to what the run must leave as it is."""
        singles = [self.fields.get(key, {}) for key in ("candidate", "baseline", "taskset", "checker")]
        return [each for each in (*singles, *mappings(self._field("execution", "fixtures"))) if "path" in each]

    @property
    def evidence(self) -> list[str]:
        return [each["path"] for each in self.fields["evidence"]]

    @property
    def journal(self) -> str | None:
        path: str | None = self._field("journal", "path")
        return path
