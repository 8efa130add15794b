"""Parquet, whose columns say what they hold."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pyarrow import types

from satsuma.core import text
from satsuma.core.data.column import Kind
from satsuma.core.data.readers import schema
from satsuma.core.data.readers.sheet import Cells, Heading, Sheet, check_size
from satsuma.core.data.readers.source import MOST_FILE_BYTES, Source
from satsuma.core.data.spelling.strings import strings
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job


def read_parquet(source: Source) -> Sheet:
    try:
        file = pq.ParquetFile(pa.BufferReader(source.content))
        check_size(file.metadata.num_rows, file.metadata.num_columns)
        batches, size = [], 0
        for batch in file.iter_batches():
            batches.append(batch)
            if (size := size + batch.nbytes) > MOST_FILE_BYTES:
                raise SatsumaError(
                    f"It unpacks to over the limit of {text.file_size(MOST_FILE_BYTES)}."
                )
            current_job().report(sum(map(len, batches)) / max(file.metadata.num_rows, 1))
        table = pa.Table.from_batches(batches, file.schema_arrow).unify_dictionaries()
        read = [_column(*pair) for pair in zip(table.column_names, table.columns, strict=True)]
    except (pa.ArrowException, OSError) as error:
        raise SatsumaError("It is damaged or cut short. Save or download it again.") from error
    stored = schema.stored_headings((table.schema.metadata or {}).get(schema.KEY.encode(), ""))
    headings = [stored.get(heading.name, heading) for heading, _ in read]
    return Sheet("Parquet", headings, [cells for _, cells in read], np.arange(len(table)) + 1)


def _column(name: str, chunks: Any) -> tuple[Heading, Cells]:
    holds, heading = chunks.type, Heading(name, is_literal=True)
    if types.is_timestamp(holds) or types.is_date(holds):
        micros = chunks.cast(pa.timestamp("us"), safe=False).cast(pa.int64())
        return heading._replace(kind=Kind.TIME), _floats(micros) / 1e6
    is_exact = types.is_integer(holds) and (pc.max(chunks).as_py() or 0) <= 2**53
    if is_exact or types.is_floating(holds) or types.is_decimal(holds):
        return heading, _floats(chunks)
    if types.is_dictionary(holds):
        listed = chunks.chunks[0].dictionary.cast(pa.string()).to_pylist() if chunks.chunks else ()
        heading = heading._replace(
            kind=Kind.CATEGORICAL, values=tuple(listed), ordered=holds.ordered
        )
    elif not (types.is_integer(holds) or holds in (pa.string(), pa.large_string())):
        return heading, strings(
            [cell if cell is None else str(cell) for cell in chunks.to_pylist()]
        )
    return heading, chunks.cast(pa.large_string()).combine_chunks()


def _floats(chunks: Any) -> Any:
    return chunks.cast(pa.float64(), safe=False).to_numpy()
