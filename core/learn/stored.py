"""Values made of JSON and arrays alone, which a model file can hold as they are.

Their names and fields are the file's format. Changing one needs a new version of it.
"""

from functools import partial
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, GetPydanticSchema
from pydantic_core import core_schema

from satsuma.core.arrays import Array, Floats, Ints


class Stored(BaseModel):
    """The context of a dump turns an array into JSON, and that of a validation turns it back."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, ser_json_inf_nan="strings"
    )


def _array(dtype: str, value: object, info: core_schema.ValidationInfo) -> Array:
    found = info.context(value) if info.context else value
    if not np.can_cast(np.asarray(found).dtype, dtype, "same_kind"):
        raise ValueError("an array holds the wrong kind of number")
    return np.asarray(found, dtype)


def _reference(array: Array, info: core_schema.SerializationInfo) -> Any:
    assert info.context is not None
    return info.context(array)


def _array_of(dtype: str) -> GetPydanticSchema:
    schema = core_schema.with_info_plain_validator_function(
        partial(_array, dtype),
        serialization=core_schema.plain_serializer_function_ser_schema(_reference, info_arg=True),
    )
    return GetPydanticSchema(lambda *_: schema)


StoredFloats = Annotated[Floats, _array_of("f8")]
StoredInts = Annotated[Ints, _array_of("i8")]
