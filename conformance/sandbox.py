"""Gives each trial its own namespaces: only loopback, no home, and an environment built from nothing."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from conformance.launching import CACHE, INSTALLED
from conformance.trial import Session, Trial

PROJECT = Path(__file__).resolve().parent.parent
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64")
_SYSTEM += tuple(f"/etc/{name}" for name in ("alternatives", "group", "hosts", "ld.so.cache", "passwd", "ssl/certs"))


def run_trial(trial: Trial, hosts: Path) -> Session:
    """`hosts` holds the `node_modules` with the hosts. wb-lint is on the PATH, for the trials of its own hook."""
    node = Path(os.path.realpath(shutil.which("node") or "/usr/bin/node")).parent
    shared = dict.fromkeys([*_SYSTEM, str(node.parent), sys.base_prefix, sys.prefix, str(PROJECT)])
    (cache := hosts / "cache").mkdir(exist_ok=True)
    command = [
        *(str(shutil.which("bwrap") or "bwrap"), "--unshare-all", "--die-with-parent", "--new-session"),
        *("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
        *(word for path in shared for word in ("--ro-bind-try", path, path)),
        *("--ro-bind", str(hosts / "node_modules"), INSTALLED, "--bind", str(cache), CACHE),
        *("--chdir", str(PROJECT), sys.executable, "-B", "-m", "conformance.inside"),
    ]
    environment = {"PATH": f"{node}:/usr/bin:/bin:{Path(sys.executable).parent}"}
    done = subprocess.run(command, input=json.dumps(trial.inputs), env=environment, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{trial.host}, {trial.name}: {done.stderr.strip()}")
    return Session(*json.loads(done.stdout))
