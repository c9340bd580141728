"""That each host starts, and makes the calls that the other topics rely on."""

from collections.abc import Iterator

from conformance import calls
from conformance.trial import HOSTS, OUT, Session, Trial


def _observe(session: Session) -> dict[str, bool]:
    return {
        "runs a command": "ran" in session.out,
        "writes a file": session.files.get("new.txt") == "written\n",
        "reads a file": session.told_model("marker-in-file"),
    }


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        made = [
            calls.shell(host, f"touch {OUT}/ran"),
            calls.write(host, "new.txt", "written\n"),
            calls.read(host, "old.txt"),
        ]
        yield Trial(host, "no harness", {"old.txt": "marker-in-file\n"}, made, _observe)
