"""Reading a policy and the chain that it extends."""

from __future__ import annotations

from typing import Any

import wb_lint_policies
from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, gitignore_verdict
from wb_lint.core.places import Pointer
from wb_lint.policy.model import CONFIG_FILE, Blame, Layer, Policy
from wb_lint.policy.pulled import COPIES_FOLDER, POLICY_FILE, RECORD_FILE, Pulled, verified
from wb_lint.readers.bundled import bundled_names, bundled_yaml
from wb_lint.readers.library import Library
from wb_lint.readers.validated import mistake, read_validated

BUILT_IN = ("default", "strict")


def load_policy(library: Library, file: str | None = None, built_in: str | None = None) -> Policy:
    """From `file`, or else the repository's configuration. `built_in` replaces the one that it extends."""
    if not file and library.tree.locate(".wb-lint.yml").status == "file":
        raise UsageError(f".wb-lint.yml is not read; rename it to {CONFIG_FILE}")
    if not file and library.tree.locate(CONFIG_FILE).status != "missing":
        file = CONFIG_FILE
    chain = _Chain(library)
    if file:
        chain.add(file, ())
    base = built_in or chain.built_in
    return Policy(
        f"{base} + {file}" if file else base,
        [*_built_in_layers(base), *chain.layers],
        [(library, folder) for folder in dict.fromkeys(chain.packs)],
        [*(layer.name for layer in chain.layers), *chain.packs, *chain.pulled],
        list(chain.pulled.items()),
    )


def _built_in_layers(name: str) -> list[Layer]:
    """`NAME.yaml`, after what it extends, and before the files in the folder `NAME`: one for each pack."""
    home = wb_lint_policies.__file__
    data = bundled_yaml(home, f"{name}.yaml")
    parts = (
        [bundled_yaml(home, f"{name}/{part}.yaml") for part in bundled_names(home, name)] if "extends" in data else []
    )
    earlier = _built_in_layers(data["extends"]) if "extends" in data else []
    return [*earlier, *(Layer(name, part) for part in (data, *parts))]


class _Chain:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.built_in = "default"
        self.layers: list[Layer] = []
        self.packs: list[str] = []
        self.pulled: dict[str, Pulled] = {}

    def add(self, path: str, extenders: tuple[str, ...]) -> None:
        document = read_validated(self._library, path, "policy")
        data = document.mapping

        def blame(pointer: Pointer, message: str, at_key: bool) -> UsageError:
            return mistake(document, document.place(*pointer, key=at_key), message)

        layer = Layer(path, data, blame)
        for index, extended in enumerate(layer.extended):
            if extended in BUILT_IN:
                self.built_in = max(self.built_in, extended, key=BUILT_IN.index)
                continue
            if not (file := self._policy_file(paths.join(paths.parent(path), extended))):
                is_copy = COPIES_FOLDER in extended.split("/")
                advice = "Restore it with git, or `wb-lint pull` it." if is_copy else suggestion(extended, BUILT_IN)
                raise blame(("extends", index), f'"{extended}" is no built-in policy, nor a file here. {advice}', False)
            if file in (path, *extenders):
                raise blame(("extends", index), "these policies extend each other in a circle", False)
            if all(each.name != file for each in self.layers):
                self.add(file, (*extenders, path))
        for index, folder in enumerate(data.get("packs", [])):
            entry = self._library.tree.locate(paths.join(paths.parent(path), folder))
            if entry.status != "folder":
                raise blame(("packs", index), f'the pack folder "{folder}" {entry.reason or "is a file"}', False)
            self.packs.append(entry.path)
        _check_values(data, blame)
        self.layers.append(layer)

    def _policy_file(self, path: str) -> str | None:
        """A folder stands for a pulled copy, which is checked first."""
        tree = self._library.tree
        entry = tree.locate(path)
        folder = entry.path if entry.status == "folder" else paths.parent(entry.path)
        if paths.name_of(paths.parent(folder)) == COPIES_FOLDER:
            if entry.status == "folder" or tree.locate(f"{folder}/{RECORD_FILE}").status == "file":
                self.pulled[folder] = verified(self._library, folder)
            entry = tree.locate(f"{folder}/{POLICY_FILE}") if entry.status == "folder" else entry
        return entry.path if entry.status == "file" else None


def _check_values(data: dict[str, Any], blame: Blame) -> None:
    """What the schema cannot say."""
    globs: dict[Pointer, list[str]] = {("paths", key): value for key, value in data.get("paths", {}).items()}
    for index, entry in enumerate(data.get("suppressions", [])):
        from datetime import date

        globs["suppressions", index, "paths"] = entry["paths"]
        try:
            date.fromisoformat(entry.get("until", "2000-01-01"))
        except ValueError:
            raise blame(("suppressions", index, "until"), "`until` is not a day of the calendar", False) from None
    for pointer, patterns in globs.items():
        try:
            gitignore_verdict(patterns)
        except BadPattern as error:
            raise blame(pointer, f"a path pattern is not valid: {error}", False) from None
