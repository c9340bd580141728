"""Answering as a hook, in the form that a host passes on to its model."""

from __future__ import annotations

from collections.abc import Iterable

from wb_lint.commands.support.console import Console
from wb_lint.reports.jsontext import json_text
from wb_lint.subjects.hosts import Host, host_data


def tell_model(console: Console, host: Host, event: str, lines: Iterable[str]) -> None:
    outer, _, key = host_data(host, "hooks")["channels"]["context_key"].rpartition(".")
    text = "\n".join(map(console.safe, lines))
    console.write(json_text({outer: {"hookEventName": event, key: text}} if outer else {key: text}))
