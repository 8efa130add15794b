"""The .model format: a zip of JSON and bare arrays. Reading one runs no code."""

import json
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import NonNegativeInt, ValidationError
from pydantic_core import from_json

from satsuma.core import text
from satsuma.core.arrays import Array
from satsuma.core.data.readers.embedding import Place, named_source
from satsuma.core.data.readers.source import MOST_UNPACKED_BYTES, Archive, Source
from satsuma.core.errors import SatsumaError, explain_invalid
from satsuma.core.files import saving
from satsuma.core.learn.base import Model
from satsuma.core.learn.saved.content import Content
from satsuma.core.learn.stored import Stored
from satsuma.core.versions import Format

FORMAT = Format("satsuma-model", "model")
SUFFIX = ".model"
_INDEX = "model.json"
_MOST_INDEX_BYTES = 64 * 2**20


class _Reference(Stored):
    file: str
    type: Literal["<f8", "<i8", "<i4"]
    shape: tuple[NonNegativeInt, ...]


def save_model(model: Model, path: str | os.PathLike[str]) -> None:
    """An old file stays whole unless the new one is."""
    members: dict[str, bytes] = {}

    def refer_to(array: Array) -> object:
        is_small = array.dtype.kind == "i" and np.abs(array).max(initial=0) < 2**31
        kind, name = "<i4" if is_small else f"<{array.dtype.kind}8", f"arrays/{len(members) + 1}"
        members[name] = array.astype(kind, copy=False).tobytes()
        return {"file": name, "type": kind, "shape": list(array.shape)}

    with saving(Path(path)) as file:
        content = json.loads(Content.of(model).model_dump_json(context=refer_to))
        members[_INDEX] = json.dumps(FORMAT.heading | content).encode()
        _check_sizes({name: len(member) for name, member in members.items()})
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, member in members.items():
                with archive.open(name, "w") as packed:  # which stamps no time on it
                    packed.write(member)


def _check_sizes(sizes: Mapping[str, int]) -> None:
    if sum(sizes.values()) > MOST_UNPACKED_BYTES or sizes[_INDEX] > _MOST_INDEX_BYTES:
        whole, index = map(text.file_size, (MOST_UNPACKED_BYTES, _MOST_INDEX_BYTES))
        raise SatsumaError(f"A model may unpack to at most {whole}, and its index to {index}.")


def load_model(path: Place) -> Model:
    """A model that predicts as it did when it was saved, and has no training rows."""
    name, source = named_source(path)
    try:
        return read_model(source())
    except SatsumaError as error:
        raise SatsumaError(f"Cannot load {text.quoted(name)}. {error}") from error


def read_model(source: Source) -> Model:
    archive = Archive(source) if source.starts_with(b"PK") else None
    if archive is None or _INDEX not in archive.sizes:
        raise SatsumaError(
            "It is not a model of Satsuma’s. Pickled models are never opened, as they can run code."
        )
    _check_sizes(archive.sizes)
    unread = set(archive.sizes)

    def array_at(written: object) -> Array:
        reference = _Reference.model_validate(written)
        unread.remove(reference.file)  # one that was named many times would fill the memory
        content = archive.open(reference.file).content
        return np.frombuffer(content, reference.type).reshape(reference.shape)

    try:
        document = FORMAT.up_to_date(from_json(bytes(archive.open(_INDEX).content)))
        own = {key: value for key, value in document.items() if key not in FORMAT.heading}
        return Content.model_validate(own, context=array_at).restore()
    except SatsumaError:
        raise
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        cause = explain_invalid(error, 1) if isinstance(error, ValidationError) else error
        raise SatsumaError(f"It is damaged ({cause}).") from error
