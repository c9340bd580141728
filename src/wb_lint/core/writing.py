"""Writing a file whole or not at all."""

import contextlib
import os
import stat
from collections.abc import Iterable

from wb_lint.core.errors import UsageError


def write_output(path: str, pieces: Iterable[bytes]) -> None:
    """For a path that the user typed, which may be a pipe or a device such as /dev/stdout."""
    is_pipe = os.path.lexists(path) and stat.S_ISFIFO(os.lstat(path).st_mode)
    if (
        is_pipe
        or path.lower() == os.devnull
        or os.path.dirname(os.path.abspath(path)) in ("/dev", "/dev/fd", "/proc/self/fd")
    ):
        with open(path, "ab") as stream:
            stream.writelines(pieces)
    else:
        _replace(path, pieces)


def write_file(path: str, data: bytes, *, overwrite: bool = True) -> None:
    if not overwrite and os.path.lexists(path):
        raise UsageError(f"{path} exists already, and is left as it is")
    _replace(path, [data])


def _replace(path: str, pieces: Iterable[bytes]) -> None:
    """In one step, keeping its mode. A symlink there is replaced, not followed."""
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(draft, "xb") as stream:
            stream.writelines(pieces)
        if os.path.isfile(path):
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(draft, path)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)
