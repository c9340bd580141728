"""Temporary repositories, linted through the command line."""

import contextlib
import io
import json
import os
import random
import string
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from wb_lint.cli import main

PROJECT = Path(__file__).resolve().parent.parent
WB_LINT = [sys.executable, "-I", "-m", "wb_lint"]
FORMATS = ("text", "sarif", "json", "github", "markdown", "junit", "gitlab")
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files or a POSIX shell")


class Run(NamedTuple):
    code: int
    out: str
    err: str


class Repo:
    def __init__(self, root):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)

    def init(self):
        self.git("init", "--quiet", "--initial-branch=main")
        self.git("remote", "add", "origin", "https://example.com/acme/widgets.git")
        return self

    def write(self, path, content, *, executable=False):
        """Text, bytes, or a value to write as JSON."""
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=2) + "\n"
        target = self.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.encode())
        target.chmod(0o755 if executable else 0o644)
        return target

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def git(self, *arguments):
        return subprocess.run(
            ["git", *arguments], cwd=self.root, check=True, capture_output=True, text=True
        ).stdout.strip()

    def commit(self, message="Change"):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")

    def run(self, *arguments, cwd=""):
        """`wb-lint ARGUMENTS`, in this process."""
        streams = [io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2)]
        with (
            contextlib.chdir(self.root / cwd),
            contextlib.redirect_stdout(streams[0]),
            contextlib.redirect_stderr(streams[1]),
        ):
            code = main([str(argument) for argument in arguments])
        return Run(code, *(stream.buffer.getvalue().decode() for stream in streams))

    def report(self, *arguments, cwd=""):
        run = self.run("--format", "json", *arguments, cwd=cwd)
        assert run.code in (0, 1), run.err or json.loads(run.out)["errors"]
        return json.loads(run.out)

    def loud(self, *arguments, cwd=""):
        """The rule ids of the errors and warnings."""
        return sorted(each["rule"] for each in self.report(*arguments, cwd=cwd)["findings"] if each["level"] != "note")


def skill(name="tidy", description="Tidies imports. Use before a commit.", body="Sort the imports.\n"):
    fields = f"name: {name}\n" + (f"description: {description}\n" if description else "")
    return f"---\n{fields}---\n{body}"


def random_text(length, alphabet=string.ascii_letters + string.digits, seed=0):
    return "".join(random.Random(seed).choices(alphabet, k=length))


def fake_token(seed=0):
    return "gh" + "p_" + random_text(36, seed=seed)
