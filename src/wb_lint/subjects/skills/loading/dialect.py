"""What one host makes of one kind of file, as `hosts/*/skills.yaml` records it."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.hosts import HOSTS, Host, host_data

Kind = Literal["skill", "subagent", "command"]
Topic = Literal["skill", "subagent", "plugin-subagent", "command"]
Effect = Literal["rejects", "loses-fields", "loses-description", "misreads"]
FieldType = str | list[str]
"""Names from `field_types.TYPES` joined by `|`, or the list of the allowed words."""


class Dialect(NamedTuple):
    folders: list[str] = []  # noqa: RUF012
    """The folders of a project that the host scans."""
    scans_groups: bool = True
    """Whether it looks into subfolders of those."""
    skipped_prefix: str | None = None
    """It passes over a file whose name starts so."""
    suffix: str = ".md"
    confirmed: bool = True
    """False where `defects` is not known to be complete. In a confirmed dialect an unlisted defect does no harm."""
    defects: dict[str, Effect] = {}  # noqa: RUF012
    repairs: str = ""
    """A pattern. An unquoted one-line value that is not YAML is taken as text if this is found in it."""
    forgives: list[str] = []  # noqa: RUF012
    """The kinds of `invalid_yaml` that its parser takes."""
    unique_keys: list[str] | None = None
    """The top-level keys to which `duplicate_key` applies, if not to all."""
    required: dict[str, Effect] = {}  # noqa: RUF012
    may_be_blank: list[str] = []  # noqa: RUF012
    """The required keys for which it takes an empty text."""
    limits: dict[str, int] = {}  # noqa: RUF012
    """The most characters that a value may have before the file is rejected."""
    fields: dict[str, FieldType] = {}  # noqa: RUF012
    never_null: list[str] = []  # noqa: RUF012
    """The keys for which no value is a wrong type, and not the same as leaving the key out."""
    tool_pattern: str | None = None
    """What each member of `tools` must be."""
    ignored: list[str] = []  # noqa: RUF012
    """Keys of `fields` that have no effect in this kind of file."""
    defaults: dict[str, bool] = {}  # noqa: RUF012
    """What the host assumes for a switch that is left out."""
    confused: dict[str, str] = {}  # noqa: RUF012
    name_pattern: str | None = None
    name_rule: str = ""

    def effect_of_wrong_type(self, key: str) -> Effect:
        """A value that the host cannot read is as good as absent."""
        effect = self.defects["wrong_type"]
        return effect if effect == "rejects" else self.effect_of_absent(key) or effect

    def effect_of_absent(self, key: str, *, is_blank: bool = False) -> Effect | None:
        if key in self.required and not (is_blank and key in self.may_be_blank):
            return self.required[key]
        return "loses-description" if key == "description" else None


@cache
def dialects(topic: Topic) -> dict[Host, Dialect]:
    """Of each host that has this kind of file."""
    entries = {host: host_data(host, "skills") for host in HOSTS}
    found = {host: data.get(topic) or data.get(topic.removeprefix("plugin-")) for host, data in entries.items()}
    return {host: Dialect(**entry) for host, entry in found.items() if entry}


@cache
def specification() -> Dialect:
    return Dialect(**bundled_yaml(__file__, "specification.yaml"))
