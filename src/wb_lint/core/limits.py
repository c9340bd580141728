"""How much of a file wb-lint takes on. A policy can change the sizes."""

from typing import NamedTuple

MIB = 1024 * 1024
MAX_DEPTH = 200
MAX_PATH_LENGTH = 4096
MAX_YAML_VALUES = 1_000_000
MAX_JSON_CONTAINERS = 2_000_000
MAX_JSON_VALUES = 8_000_000
MAX_ALIASED_VALUES = 1_000_000


class Limits(NamedTuple):
    text_bytes: int = 8 * MIB
    """YAML, TOML, Markdown and scripts."""
    data_bytes: int = 64 * MIB
    """JSON, JSON Lines and XML, which tools write and which parse faster."""
    stream_bytes: int = 2048 * MIB
    """Hashing and scanning, which take constant memory."""
    archive_bytes: int = 256 * MIB
    """What one archive may expand to, nested ones included."""


def describe_size(size: int) -> str:
    return f"{size / MIB:,.0f} MiB" if size >= MIB else f"{size:,} bytes"
