"""Writing a file so that the old one stays whole unless the new one is."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from satsuma.core import text
from satsuma.core.errors import SatsumaError


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """Whatever goes wrong inside is reported with the file's name."""
    try:
        is_a_device = path.exists() and not path.is_file()
        with path.open("wb") if is_a_device else _replacing(path.resolve()) as file:
            yield file
    except (OSError, SatsumaError) as error:
        cause = f"{error.strerror or error}." if isinstance(error, OSError) else error
        raise SatsumaError(f"Cannot save {text.quoted(path.name)}. {cause}") from error


def save_bytes(path: Path, content: bytes) -> None:
    with saving(path) as file:
        file.write(content)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only")
    draft = path.with_name(f".{secrets.token_hex(6)}.saving")
    try:
        with draft.open("xb") as file:
            if path.exists():
                with suppress(OSError):  # a memory stick may have no permissions to set
                    draft.chmod(path.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
