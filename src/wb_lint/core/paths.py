"""Repository paths: relative, with `/`, and "" for the root."""

from collections.abc import Iterator

from wb_lint.core.limits import MAX_PATH_LENGTH


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def suffix_of(path: str) -> str:
    """The last extension, in lower case and with its dot."""
    _, dot, suffix = name_of(path).rpartition(".")
    return f".{suffix.lower()}" if dot else ""


def join(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder and path else folder or path


def ancestors(path: str) -> Iterator[str]:
    """The folders above a path, nearest first, ending with the root. None is longer than a path can be."""
    path = path[:MAX_PATH_LENGTH]
    while path:
        path = parent(path)
        yield path


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def is_absolute(path: str) -> bool:
    """On any system, home folders included."""
    return path.startswith(("/", "\\", "~/", "~\\")) or path == "~" or path[1:3] in (":/", ":\\")


def normalize(path: str) -> str | None:
    """Resolves `.` and `..` by text alone. None if the path is absolute or climbs out of the root."""
    if is_absolute(path):
        return None
    parts: list[str] = []
    for part in path.split("/"):
        if part == "..":
            if not parts:
                return None
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return "/".join(parts)
