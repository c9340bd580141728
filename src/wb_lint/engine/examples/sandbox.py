"""Laying a rule's example out as a small repository."""

from __future__ import annotations

import hashlib
import os
import random
import re
import string
import subprocess
from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.tree.digests import Digests
from wb_lint.tree.git import git_program, neutral_environment
from wb_lint.tree.work import WorkTree

EXAMPLE_CANARY = "Example private phrase 4711"
_PLACEHOLDER = re.compile(r"\{\{(commit|canary|sha256|text-sha256|random|upper|digits|hex)(?::([^{}]+))?\}\}")
_NEEDS_OTHER_FILES = re.compile(r"\{\{(?:commit|sha256)\b")
_ALPHABETS = {
    "random": string.ascii_letters + string.digits,
    "upper": string.ascii_uppercase + "234567",
    "digits": string.digits,
    "hex": "0123456789abcdef",
}
_GIT_SETTINGS = ("-c", "user.name=Example", "-c", "user.email=example@example.com", "-c", "gc.auto=0")


class Sandbox:
    def __init__(self, root: str) -> None:
        self._root = root
        self._random = random.Random(0)
        self.earlier_commit = ""

    def lay_out(self, given: dict[str, Any], example: dict[str, Any]) -> None:
        """With git there are two commits. The first has `earlier`, and no file that names a digest or commit."""
        files = {path: spec for path, spec in (given | example["files"]).items() if spec is not None}
        earlier = example.get("earlier", {})
        os.makedirs(self._root)
        late = {path: spec for path, spec in files.items() if _NEEDS_OTHER_FILES.search(str(spec))}
        plain = {path: spec for path, spec in files.items() if path not in late}
        uses_git = example.get("git") or example.get("compare") or earlier or "{{commit}}" in str(late)
        if uses_git:
            self._git("init", "--quiet", "--initial-branch=main", "--template=")
            self._git("remote", "add", "origin", "https://example.com/acme/widgets.git")
            self._write({path: spec for path, spec in plain.items() if path not in earlier} | earlier)
            self.earlier_commit = self._commit()
            self._write(dict.fromkeys(earlier))
        self._write(plain | late)
        if uses_git:
            self._commit()
        self._write(example.get("uncommitted", {}))

    def _git(self, *arguments: str) -> str:
        environment = neutral_environment() | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = [git_program(), *_GIT_SETTINGS, *arguments]
        return subprocess.run(
            command, cwd=self._root, env=environment, check=True, capture_output=True, text=True
        ).stdout

    def _commit(self) -> str:
        self._git("add", "--all")
        self._git("commit", "--quiet", "--allow-empty", "--message=Example")
        return self._git("rev-parse", "HEAD").strip()

    def _write(self, files: dict[str, Any]) -> None:
        for path, spec in files.items():
            folder = WorkTree(self._root).locate(paths.parent(path))
            if paths.normalize(path) != path or ".git" in path.lower().split("/") or folder.status == "outside":
                raise UsageError(f'an example\'s file "{path}" does not lie inside the example')
            target = os.path.join(self._root, path)
            os.makedirs(os.path.dirname(target), exist_ok=True)
            if os.path.lexists(target):
                os.unlink(target)
            if spec is not None:
                self._create(target, {"text": spec} if isinstance(spec, str) else spec)

    def _create(self, target: str, spec: dict[str, Any]) -> None:
        if "symlink" in spec:
            os.symlink(spec["symlink"], target)
            return
        content = _PLACEHOLDER.sub(lambda match: self._filled(match[1], match[2] or ""), spec.get("text", ""))
        with open(target, "xb") as stream:
            stream.write(content.encode(spec.get("encoding", "utf-8")))
        os.chmod(target, 0o755 if spec.get("executable") else 0o644)

    def _filled(self, name: str, argument: str) -> str:
        if name in _ALPHABETS:
            return "".join(self._random.choices(_ALPHABETS[name], k=int(argument) if argument.isdigit() else 32))
        if name == "text-sha256":
            return hashlib.sha256(argument.encode()).hexdigest()
        if name == "sha256":
            tree = WorkTree(self._root)
            digests = Digests(tree, Limits().stream_bytes)
            return (
                digests.of_folder(argument, members) if (members := tree.below(argument)) else digests.of_file(argument)
            )
        return self.earlier_commit if name == "commit" else EXAMPLE_CANARY
