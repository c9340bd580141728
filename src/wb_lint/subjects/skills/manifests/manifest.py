"""A plugin's or an extension's manifest, or a marketplace."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_data, host_name
from wb_lint.subjects.hosts.plugins import marketplaces, plugin_manifests
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE
from wb_lint.subjects.skills.discovery.plugins import (
    UnreadFolder,
    content_of,
    is_remote,
    local_source,
    source_base,
    source_folder,
    unread_folders,
)
from wb_lint.subjects.skills.loading.dialect import FieldType
from wb_lint.subjects.skills.loading.field_types import describe_type, describe_value, fits, meant_key
from wb_lint.subjects.skills.manifests.listed_paths import ListedPath, listed_path
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, mappings_in


class Form(NamedTuple):
    """What a host wants of one JSON object."""

    fields: dict[str, FieldType]
    required: list[str] = []  # noqa: RUF012
    """A dot leads into a mapping."""
    forbids_other_keys: bool = False
    tolerated: list[str] = []  # noqa: RUF012
    """The keys whose value may be of a wrong type, and the plugin still loads."""
    rejects_bom: bool = False
    name_pattern: str = ""
    name_rule: str = ""
    paths: list[str] = []  # noqa: RUF012
    """The keys whose texts are paths from the plugin's root."""
    path_suffixes: dict[str, str] = {}  # noqa: RUF012
    """What such a path ends in; `/` stands for a folder, however that is written."""
    needs_dot_slash: bool = False
    remote_sources: dict[str, list[str]] = {}  # noqa: RUF012
    """The keys that each kind of `source` mapping needs. A host that has these takes no URL as plain text."""

    def required_in(self, data: dict[str, Any]) -> list[str]:
        kind = as_text(as_mapping(data.get("source")).get("source"))
        return [*self.required, *(f"source.{key}" for key in self.remote_sources.get(kind, ()))]


class ManifestKey(TypedDict):
    """A key of the manifest or marketplace entry that `holder` names. `meant` is the key that it is nearly."""

    key: str
    holder: str
    meant: str | None
    at: Place


class ManifestValue(TypedDict):
    """A value that is not what the host wants. `found` and `wanted` are in words. If it `is_tolerated`, the host still
    loads the plugin."""

    key: str
    holder: str
    found: str
    wanted: str
    is_tolerated: bool
    at: Place


class RepeatedPlugin(TypedDict):
    """An entry of a marketplace with the name of an earlier one, which is at `first`."""

    name: str
    first: Place
    at: Place


class LocalPlugin(TypedDict):
    """An entry of a marketplace, which `holder` names, beside the plugin's own `manifest`. Each may state a name and a
    version. The entry `is_ahead` if the numbers of its version are higher."""

    holder: str
    manifest: str
    name: str
    own_name: str
    version: str
    own_version: str
    is_ahead: bool
    name_at: Place
    version_at: Place


class _Part(NamedTuple):
    data: dict[str, Any]
    form: Form
    holder: str
    at: Place


class Manifest(ParsedFile):
    """A plugin's or an extension's manifest, or a marketplace."""

    kind: Annotated[Literal["plugin", "marketplace"], "A Gemini CLI extension is a `plugin`."]
    host: Annotated[Host, "The host that it is for."]

    def __init__(
        self, repo: Repository, path: str, kind: Literal["plugin", "marketplace"], host: Host, root: str
    ) -> None:
        super().__init__(repo, path)
        self.kind = kind
        self.host = host
        self._root = root

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        plugins = repo.once(plugin_manifests).items()
        found = [cls(repo, path, "plugin", host, root) for root, each in plugins for host, path in each.items()]
        found += [
            cls(repo, path, "marketplace", host, root)
            for root, host, path in repo.once(marketplaces)
            if not _is_other_data(repo, root, path)
        ]
        return sorted(
            (each for each in found if not is_for_no_host(repo, each._root)), key=lambda manifest: manifest.path
        )

    def depends_on(self) -> Iterable[str]:
        if self.problem:
            return []
        listed = (each["path"] for each in self.listed_paths if each["path"])
        return [
            *listed,
            *(each["manifest"] for each in self.local_plugins),
            *(each["folder"] for each in self.unread_folders),
        ]

    def is_touched_by(self, selection: Selection) -> bool:
        may_matter = selection.reshaped and selection.overlaps(self._root)
        if self.kind == "marketplace" and any(path.endswith("plugin.json") for path in selection.paths):
            may_matter = True
        return super().is_touched_by(selection) if may_matter else selection.contains(self.path)

    def _form(self, name: str) -> Form:
        return Form(**host_data(self.host, "plugins")[name])

    @cached_property
    def _parts(self) -> list[_Part]:
        data = self.data
        if not isinstance(data, dict):
            return []
        parts = [_Part(data, self._form(self.kind), f"The {self.kind} manifest", self.place)]
        for index, entry in mappings_in(data.get("plugins")) if self.kind == "marketplace" else ():
            holder = f'The entry "{name}"' if isinstance(name := entry.get("name"), str) else "An entry"
            parts.append(_Part(entry, self._form("entry"), holder, self.place.below("plugins", index)))
        return parts

    @fact
    def host_name(self) -> str:
        """The host's name for people."""
        return host_name(self.host)

    @fact
    def holds_skills(self) -> bool:
        """Whether there is a skill anywhere under its root."""
        return any(path.endswith(SKILL_FILE) for path in self.repo.tree.below(self._root))

    @fact
    def absent_keys(self) -> list[ManifestKey]:
        """Keys that the host requires, and that are absent or empty."""
        return [
            {"key": absent, "holder": holder, "meant": None, "at": at}
            for data, form, holder, at in self._parts
            for key in form.required_in(data)
            if (absent := _absent_part(data, key))
        ]

    @fact
    def unknown_keys(self) -> list[ManifestKey]:
        """Keys of a plugin's manifest that the host does not define, other than misspellings of `absent_keys`."""
        found: list[ManifestKey] = []
        for data, form, holder, at in self._parts if self.kind == "plugin" else ():
            for key in (key for key in data if key not in form.fields and key not in form.paths):
                meant = meant_key(key, (known for known in form.fields if known not in data))
                if meant not in form.required:
                    found.append({"key": key, "holder": holder, "meant": meant, "at": at.below(key, key=True)})
        return found

    @fact
    def forbids_unknown_keys(self) -> bool:
        """Whether the host's schema allows only the keys that it defines."""
        return self._form(self.kind).forbids_other_keys

    @fact
    def mismatches(self) -> list[ManifestValue]:
        """Values of the wrong type, and names of the wrong form."""
        if not self._parts:
            whole = describe_value(self.data)
            return [
                ManifestValue(
                    key="content", holder="The file", found=whole, wanted="a mapping", is_tolerated=False, at=self.place
                )
            ]
        return [
            {
                "key": key,
                "holder": part.holder,
                "found": describe_value(value),
                "wanted": wanted,
                "is_tolerated": key in part.form.tolerated,
                "at": part.at.below(key),
            }
            for part in self._parts
            for key, value in part.data.items()
            if (wanted := _wanted_instead(key, value, part.form))
        ]

    @fact
    def problem(self) -> Problem | None:
        if self.document.source.has_bom and self._form(self.kind).rejects_bom:
            return {"message": "it starts with a byte order mark", "at": Place(self.path)}
        return self.document.problem

    @fact
    def local_plugins(self) -> list[LocalPlugin]:
        """The entries of a marketplace whose plugin has a manifest for the same host in this repository."""
        return [self._beside(part, path) for part in self._parts[1:] if (path := self._manifest_of(part.data))]

    def _beside(self, entry: _Part, manifest: str) -> LocalPlugin:
        own = content_of(self.repo, manifest)
        version, own_version = as_text(entry.data.get("version")), as_text(own.get("version"))
        return LocalPlugin(
            holder=entry.holder,
            manifest=manifest,
            name=as_text(entry.data.get("name")),
            own_name=as_text(own.get("name")),
            version=version,
            own_version=own_version,
            is_ahead=_numbers_in(version) > _numbers_in(own_version),
            name_at=entry.at.below("name"),
            version_at=entry.at.below("version"),
        )

    def _manifest_of(self, entry: dict[str, Any]) -> str | None:
        source = local_source(entry)
        folder = source_folder(self._root, self.data, source) if source else None
        return None if folder is None else self.repo.once(plugin_manifests).get(folder, {}).get(self.host)

    @fact
    def listed_paths(self) -> list[ListedPath]:
        """Each local path that it lists: the components of a plugin, and the sources of a marketplace."""
        if self.kind == "plugin":
            return [each for part in self._parts for each in self._components(part, self._root)]
        return [each for part in self._parts[1:] for each in self._source_and_components(part)]

    def _source_and_components(self, part: _Part) -> Iterator[ListedPath]:
        if not (source := local_source(part.data)):
            return
        is_bare_name = source_base(self.data, source) is not None and "/" not in source
        folder = source_folder(self._root, self.data, source)
        at = part.at.below("source", "path") if isinstance(part.data["source"], dict) else part.at.below("source")
        needs_dot_slash = part.form.needs_dot_slash and not is_bare_name
        yield (found := listed_path(self.repo.tree, "source", source, folder, at, needs_dot_slash, "/"))
        if found["state"] == "present" and folder is not None:
            yield from self._components(part, folder)

    def _components(self, part: _Part, root: str) -> Iterator[ListedPath]:
        for key in part.form.paths:
            value = part.data.get(key)
            members = enumerate(value) if isinstance(value, list) else [(None, value)]
            for index, written in members:
                if isinstance(written, str) and "://" not in written and "${" not in written:
                    at = part.at.below(key) if index is None else part.at.below(key, index)
                    fixed = paths.parent(written.partition("*")[0]) if "*" in written else written
                    path = None if paths.is_absolute(written) else paths.normalize(paths.join(root, fixed))
                    suffix = part.form.path_suffixes.get(key, "")
                    yield listed_path(self.repo.tree, key, written, path, at, part.form.needs_dot_slash, suffix)

    @fact
    def unread_folders(self) -> list[UnreadFolder]:
        """A plugin's folders of skills, subagents or commands that the host does not look into."""
        is_plugin = self.kind == "plugin" and bool(self._parts)
        return list(unread_folders(self.repo, self._root, self.host, self.path)) if is_plugin else []

    @fact
    def repeated_plugins(self) -> list[RepeatedPlugin]:
        """The entries of a marketplace whose name is taken."""
        first: dict[str, Place] = {}
        names = [
            (name, at.below("name")) for data, _, _, at in self._parts[1:] if isinstance(name := data.get("name"), str)
        ]
        return [
            {"name": name, "first": first[name], "at": at} for name, at in names if first.setdefault(name, at) is not at
        ]


def _numbers_in(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]{1,18}", version)[:3]]


def _absent_part(data: dict[str, Any], key: str) -> str | None:
    outer, _, inner = key.partition(".")
    value = data.get(outer)
    if inner and isinstance(value, dict):
        return key if value.get(inner) in (None, "") else None
    return outer if value in (None, "") else None


def _wanted_instead(key: str, value: Any, form: Form) -> str | None:
    if key not in form.fields or (value in (None, "") and key in (each.partition(".")[0] for each in form.required)):
        return None
    if not fits(value, form.fields[key]):
        return describe_type(form.fields[key])
    if key == "source" and form.remote_sources and isinstance(value, str) and is_remote(value):
        return 'a local path, or a mapping with "source": "url" and a "url"'
    is_misnamed = key == "name" and form.name_pattern and not re.fullmatch(form.name_pattern, value)
    return f"a name that {form.name_rule}" if is_misnamed else None


def _is_other_data(repo: Repository, root: str, path: str) -> bool:
    """Hosts look for a marketplace at a repository's root. Deeper down, one with none of its keys is no marketplace."""
    keys = content_of(repo, path).keys()
    return bool(root and keys) and keys.isdisjoint(("name", "owner", "plugins"))
