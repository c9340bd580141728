"""The lists of names in `library.yaml` and `programs.yaml`."""

from functools import cache

from wb_lint.core.paths import suffix_of
from wb_lint.readers.bundled import bundled_yaml


@cache
def names(file: str, key: str) -> frozenset[str]:
    return frozenset(bundled_yaml(__file__, f"{file}.yaml")[key].split())


@cache
def kinds(file: str, key: str) -> dict[str, str]:
    """For each name, the entry that lists it."""
    return {
        name: kind for kind, listed in bundled_yaml(__file__, f"{file}.yaml")[key].items() for name in listed.split()
    }


def program_name(path: str) -> str:
    """Without its folder, and without Python's version."""
    name = path.rpartition("/")[2].removesuffix(".exe")
    return "python" if name.startswith("python") and name[6:].replace(".", "").isdigit() else name


def language_of(path: str) -> str | None:
    return kinds("programs", "suffixes").get(suffix_of(path))
