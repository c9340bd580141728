"""Runs the trials on the real hosts, and writes the record or compares with it."""

import argparse
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from conformance.launching import PACKAGES
from conformance.records import TOPICS, read_record, trials_of, write_record
from conformance.sandbox import PROJECT, run_trial
from conformance.trial import HOSTS, Session, Trial


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m conformance", description=__doc__)
    add = parser.add_argument
    add("topics", nargs="*", metavar="TOPIC", help=f"of {', '.join(TOPICS)} (default: all)")
    default = os.environ.get("CONFORMANCE_HOSTS", PROJECT / "conformance")
    add("--hosts", type=Path, default=default, help="the folder whose node_modules holds the hosts")
    add("--only", default="", metavar="PATTERN", help="run the trials whose HOST/NAME matches")
    add("--new", action="store_true", help="run only the trials that the record lacks, or that were edited")
    add("--check", action="store_true", help="write nothing, and exit 1 if a host differs from the record")
    add("--sessions", type=Path, metavar="FOLDER", help="save each whole session there, as JSON")
    add("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def _run_topic(topic: str, host: str, trials: list[Trial], options: argparse.Namespace) -> int:
    """Gives the number of observations that differ from the record."""
    package = json.loads((options.hosts / "node_modules" / PACKAGES[host] / "package.json").read_bytes())
    earlier = read_record(topic, host)
    record = {trial.name: earlier[trial.name] for trial in trials if trial.name in earlier}
    chosen = [trial for trial in trials if re.search(options.only, f"{host}/{trial.name}")]
    if options.new:
        chosen = [trial for trial in chosen if record.get(trial.name, {}).get("inputs") != trial.digest]
    differences = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for trial, session in zip(chosen, pool.map(lambda each: run_trial(each, options.hosts), chosen), strict=True):
            if options.sessions:
                _save(options.sessions, trial, session)
            before, now = record.get(trial.name, {}).get("observed", {}), json.loads(json.dumps(trial.observe(session)))
            for name in (name for name in before | now if before.get(name) != now.get(name)):
                differences += 1
                print(f"{topic}/{host}/{trial.name}: {name}: {before.get(name)!r} -> {now.get(name)!r}", flush=True)
            record[trial.name] = {"version": package["version"], "inputs": trial.digest, "observed": now}
    if not options.check:
        write_record(topic, host, record)
    return differences


def _save(folder: Path, trial: Trial, session: Session) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = re.sub(r"\W+", "-", f"{trial.host} {trial.name}")
    (folder / f"{name}.json").write_text(json.dumps(session._asdict(), indent=1))


def main() -> int:
    options, differences = _parse(), 0
    options.hosts = options.hosts.resolve()
    for topic in options.topics or TOPICS:
        trials = trials_of(topic)
        for host in HOSTS:
            if on_host := [trial for trial in trials if trial.host == host]:
                differences += _run_topic(topic, host, on_host, options)
    print(f"{differences} observations differ from the record.")
    return int(options.check and differences > 0)


sys.exit(main())
