"""One trial, as it runs inside the sandbox: its inputs on standard input, the session on standard output."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any

from conformance.launching import LAUNCHES, PORT
from conformance.mock_model import MockModel
from conformance.trial import HOME, OUT, ROOT, TOP, Call, Session, write_files

_LONGEST_FILE = 1 << 20


def _texts(folder: Path) -> dict[str, str]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and ".git" not in path.parts)
    return {str(path.relative_to(folder)): path.read_text(errors="replace")[:_LONGEST_FILE] for path in files}


def _run(trial: dict[str, Any]) -> Session:
    launch = LAUNCHES[trial["host"]]
    for folder in (ROOT, HOME, OUT, f"{TOP}/tmp"):
        os.makedirs(folder)
    write_files(Path(ROOT), trial["files"])
    write_files(Path(HOME), launch.home | trial["home"])
    environment = {"PATH": os.environ["PATH"], "HOME": HOME, "TMPDIR": f"{TOP}/tmp", "SHELL": "/bin/bash"}
    environment |= {"LANG": "C.UTF-8", **launch.environment, **trial["environment"]}
    git = ["git", "-c", "user.name=Trial", "-c", "user.email=trial@example.com"]
    for arguments in ("init -q -b main", "add --all", "commit -q --allow-empty -m Start"):
        subprocess.run([*git, *arguments.split()], cwd=ROOT, env=environment, check=True, capture_output=True)

    model = MockModel(PORT, [Call(*call) for call in trial["calls"]])
    approving = launch.approving if trial["approves_all"] else []
    command = [*launch.command, trial["prompt"], *launch.options, *trial["arguments"], *approving]
    stdout, stderr = Path(TOP, "stdout"), Path(TOP, "stderr")
    with stdout.open("wb") as out, stderr.open("wb") as err:
        folder = Path(ROOT, trial["folder"])
        host = subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=err)
    try:
        code = host.wait(trial["seconds"])
    except subprocess.TimeoutExpired:
        code = None
    printed = (each.read_text(errors="replace") for each in (stdout, stderr))
    return Session(model.requests, _texts(Path(OUT)), _texts(Path(ROOT)), *printed, code)


def main(interfaces: list[str]) -> None:
    if interfaces != ["lo"]:
        sys.exit(f"A host is started only where loopback is the one network; here there are: {', '.join(interfaces)}")
    json.dump(_run(json.load(sys.stdin)), sys.stdout)


if __name__ == "__main__":
    main([name for _, name in socket.if_nameindex()])
