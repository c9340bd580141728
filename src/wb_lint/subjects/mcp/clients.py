"""How a host loads MCP servers from one sort of place, from its `mcp.yaml`.

Each member of `places` is laid over the file's other keys. A key that is absent does not apply. `portable` is a
plugin of the Agent Plugins specification.

| Keys | Meaning |
|---|---|
| `files`, `unread_files`, `reads_first_file_only` | Where it reads servers, and where people wrongly expect it to |
| `only_with_key_and_files` | It counts only for a file that has its key, in a repository with such files |
| `manifest` | Whether what a manifest lists `adds` to the default file, `replaces` it, or `yields` to it |
| `syntax`, `refuses_bom`, `keys`, `takes_no_key` | The shape of a file |
| `transport_keys` | Without a `type`, the first of these that a server has decides its transport |
| `types`, `refuses_other_types` | The transport of each `type`; whether `type` has the last word |
| `values`, `refused_keys`, `refused_names` | What it demands of a server |
| `bad_entry_loses` | `file` where one bad server costs all the others |
| `merges_with_user` | A server may be half written here, and half in the user's own settings |
| `ignored_keys` | Other hosts' keys, which do nothing here |
| `off_switch`, `switched_off_in` | What turns a server off: in its own entry, or in a list of a settings file |
| `splits_command` | `command` may hold the arguments too |
| `in_project` | Which of a relative `path` and `cwd` start in the user's project, and not in the plugin |
| `expands`, `root_variables`, `variable_form` | The references that it expands, those for the root, and the usual one |
| `tool_prefix` | How the names of a server's tools begin, before `__` |
"""

from __future__ import annotations

from functools import cache
from typing import Any, Literal

from wb_lint.subjects.hosts import HOSTS, Host, host_data

Scope = Literal["project", "plugin"]


class Client:
    def __init__(self, host: Host, place: str) -> None:
        common = host_data(host, "mcp")
        self.data: dict[str, Any] = common | common["places"][place]
        self.host, self.place = host, place
        self.name: str = self.data["name"]
        self.scope: Scope = "plugin" if place in ("plugin", "portable") else "project"
        self.is_measured: bool = self.data.get("is_measured", True)

    def get(self, key: str) -> Any:
        """An absent key reads as empty."""
        return self.data.get(key, {})


@cache
def clients() -> list[Client]:
    return [Client(host, place) for host in HOSTS for place in host_data(host, "mcp")["places"]]


def client_of(host: Host, place: str) -> Client:
    return next(client for client in clients() if client.host == host and client.place == place)
