"""A file kept inside a workflow."""

import base64
import gzip
import os
from collections.abc import Callable

from satsuma.core import text
from satsuma.core.data.readers.source import Source, gunzipped, load, name_of
from satsuma.core.errors import SatsumaError
from satsuma.core.settings import Settings

MOST_PACKED_BYTES = 40 * 2**20


class Embedded(Settings):
    name: str
    content: str
    """The file's bytes, packed with gzip, in base64."""

    @classmethod
    def of(cls, source: Source) -> "Embedded":
        if len(source.content) <= 20 * MOST_PACKED_BYTES:
            packed = gzip.compress(source.content, 6, mtime=0)
            if len(packed) <= MOST_PACKED_BYTES:
                return cls(name=source.name, content=base64.b64encode(packed).decode())
        raise SatsumaError(
            f"{text.quoted(source.name)} is too large to go inside a workflow."
            f" The limit is {text.file_size(MOST_PACKED_BYTES)}, packed."
        )

    @classmethod
    def pasted(cls, words: str) -> "Embedded":
        return cls.of(Source("pasted table", memoryview(words.encode(errors="replace"))))

    def source(self) -> Source:
        try:
            packed = base64.b64decode(self.content)
        except ValueError as error:
            raise SatsumaError("The copy inside the workflow is damaged.") from error
        return Source(self.name, gunzipped(Source("", memoryview(packed))).content)


Place = str | os.PathLike[str] | Embedded


def named_source(place: Place) -> tuple[str, Callable[[], Source]]:
    """What to call it in a message, and how to get it."""
    if isinstance(place, Embedded):
        return place.name, place.source
    path = os.fspath(place)
    return name_of(path) or path, lambda: load(path)
