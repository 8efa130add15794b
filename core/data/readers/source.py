"""A data file's bytes: from a path, an address or an archive, within limits."""

import gzip
import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import quote, unquote, urlsplit

import numpy as np

from satsuma.core import text
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.memory import check_memory

MOST_FILE_BYTES = 4 * 2**30
MOST_UNPACKED_BYTES = 2**30
"""Also the most that is fetched from an address."""
_FORMATS = "csv tsv txt tab data dat xlsx xlsm xlsb xls ods arff parquet gz zip"
DATA_SUFFIXES = tuple(f".{name}" for name in _FORMATS.split())
_UNPACKS = "It unpacks to more than"
_STEP = 2**23
_BYTES_TO_READ_ONE = 3
_PATIENCE_SECONDS = 20


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    content: memoryview

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def starts_with(self, *marks: bytes) -> bool:
        return bytes(self.content[:16]).startswith(marks)


def is_address(place: str) -> bool:
    return place[:8].lower().startswith(("http://", "https://"))


def name_of(place: str) -> str:
    """The last part of a path or an address."""
    if is_address(place):
        return unquote(place.partition("?")[0].rstrip("/").rpartition("/")[2])
    return Path(place).name


def load(place: str) -> Source:
    return Source(name_of(place), _fetch(place) if is_address(place) else _read(Path(place)))


def _read(path: Path) -> memoryview:
    try:
        about = path.stat()
        if not stat.S_ISREG(about.st_mode):
            raise SatsumaError(
                "It is a folder." if path.is_dir() else "It is not an ordinary file."
            )
        if about.st_size > MOST_FILE_BYTES:
            raise SatsumaError(f"It is over the limit of {text.file_size(MOST_FILE_BYTES)}.")
        check_memory(about.st_size * _BYTES_TO_READ_ONE, "Reading it")
        return _read_in_steps(path, about.st_size)
    except FileNotFoundError as error:
        raise SatsumaError(f"There is no such file in {path.absolute().parent}.") from error
    except OSError as error:
        raise SatsumaError(f"{error.strerror}.") from error
    except SatsumaError:
        raise
    except ValueError as error:
        raise SatsumaError("No file can have that name.") from error


def _read_in_steps(path: Path, size: int) -> memoryview:
    """Several times as fast as read_bytes, whose time goes into touching new memory."""
    content, job = np.empty(size, np.uint8).data, current_job()

    def fill(start: int) -> int:
        job.check()
        with path.open("rb") as file:
            file.seek(start)
            return file.readinto(content[start : start + _STEP])

    if sum(in_threads(fill, range(0, size, _STEP))) < size:
        raise SatsumaError("It changed while it was being read.")
    return content


def _fetch(address: str) -> memoryview:
    import http.client
    from urllib import request

    class WebOnly(request.FTPHandler):
        def ftp_open(self, req: request.Request) -> None:  # type: ignore[override]
            raise SatsumaError("The address leads away from the web, to FTP.")

    try:
        current_job().say(f"Fetching from {urlsplit(address).hostname}…")
        escaped = quote(address, safe="%/:=&?~#+!$,;'@()*[]")
        asked = request.Request(escaped, headers={"User-Agent": "Satsuma"})
        with request.build_opener(WebOnly).open(asked, timeout=_PATIENCE_SECONDS) as reply:
            size = reply.length or 0
            content = _drain(reply, size, "It is over")
            if len(content) < size:
                raise SatsumaError("The download broke off before the end.")
            return content
    except SatsumaError:
        raise
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = str(error).removeprefix("<urlopen error ").removesuffix(">")
        raise SatsumaError(f"The address cannot be fetched ({cause}).") from error
    finally:
        current_job().say("")


def _drain(stream: IO[bytes] | gzip.GzipFile, promised: int, fault: str) -> memoryview:
    """All of a stream, unless it says that it is too long, or turns out to be."""
    content = bytearray()
    while max(promised, len(content)) <= MOST_UNPACKED_BYTES:
        current_job().check()
        if not (more := stream.read1(_STEP)):  # type: ignore[union-attr]
            return memoryview(content)
        content += more
    raise _too_large(fault)


def _too_large(fault: str) -> SatsumaError:
    return SatsumaError(f"{fault} the limit of {text.file_size(MOST_UNPACKED_BYTES)}.")


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except SatsumaError:
        raise
    except RuntimeError as error:
        raise SatsumaError("It needs a password, or is packed in an unusual way.") from error
    except (OSError, EOFError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise SatsumaError("It is damaged or cut short. Save or download it again.") from error


def gunzipped(source: Source) -> Source:
    with _unpacking(), gzip.GzipFile(fileobj=io.BytesIO(source.content)) as stream:
        promised = int.from_bytes(source.content[-4:], "little")
        try:
            content = _drain(stream, promised, _UNPACKS)
        except SatsumaError as error:  # the end of a file that was cut short promises anything
            raise SatsumaError(f"{error} Or else it is cut short.") from error
    return Source(source.name[:-3] if source.suffix == ".gz" else source.name, content)


class Archive:
    """A zip file, which a modern workbook also is."""

    def __init__(self, source: Source) -> None:
        with _unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(source.content))
        self.sizes = {member.filename: member.file_size for member in self._zip.infolist()}
        self.is_workbook = not {"[Content_Types].xml", "content.xml"}.isdisjoint(self.sizes)
        if self.is_workbook and sum(self.sizes.values()) > MOST_UNPACKED_BYTES:
            raise _too_large(_UNPACKS)

    def data_files(self) -> list[str]:
        """The likeliest first."""
        paths = (PurePosixPath(name) for name in self.sizes if not name.endswith("/"))
        shown = [str(path) for path in paths if not path.name.startswith(".")]
        known = [name for name in shown if name.lower().endswith(DATA_SUFFIXES)]
        return sorted(known or shown, key=lambda n: (n.lower().endswith(".txt"), -self.sizes[n]))

    def open(self, name: str) -> Source:
        with _unpacking(), self._zip.open(name) as stream:
            return Source(name, _drain(stream, self.sizes[name], _UNPACKS))
