"""Choosing the reader for a file, by its content first and its name second."""

from dataclasses import replace

from satsuma.core.data.readers.arff import is_arff, read_arff
from satsuma.core.data.readers.delimited import read_delimited
from satsuma.core.data.readers.options import Parsing
from satsuma.core.data.readers.parquet import read_parquet
from satsuma.core.data.readers.sheet import Sheet
from satsuma.core.data.readers.source import Archive, Source, gunzipped
from satsuma.core.data.readers.workbook import no_such_sheet, read_workbook
from satsuma.core.errors import SatsumaError

_GZIP, _ZIP, _OLD_EXCEL, _PARQUET = b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1"
_EMPTY_ZIP = b"PK\x05\x06"


def read_sheet(source: Source, options: Parsing, is_unpacked: bool = False) -> Sheet:
    if len(source.content) == 0:
        raise SatsumaError("It is empty.")
    archive = Archive(source) if source.starts_with(_ZIP, _EMPTY_ZIP) else None
    if source.starts_with(_OLD_EXCEL) or (archive and archive.is_workbook):
        return read_workbook(source, options)
    if archive or source.starts_with(_GZIP):
        if is_unpacked:
            raise SatsumaError("It is an archive inside an archive. Unpack the outer one.")
        return (
            _read_member(archive, options)
            if archive
            else read_sheet(gunzipped(source), options, True)
        )
    if source.starts_with(_PARQUET) and not source.content[4:5].tobytes().isalnum():
        return read_parquet(source)
    if bytes(source.content[257:262]) == b"ustar":
        raise SatsumaError("It is a tar archive. Unpack it, or pack the file with zip or gzip.")
    return read_arff(source, options) if is_arff(source) else read_delimited(source, options)


def _read_member(archive: Archive, options: Parsing) -> Sheet:
    """`sheet` names a file in the archive, or a sheet of one as FILE/SHEET."""
    files, wanted = archive.data_files(), options.sheet
    if not files:
        raise SatsumaError("The archive holds no files.")
    name = next((f for f in files if wanted in (None, f) or f"{wanted}".startswith(f"{f}/")), None)
    if name is None:
        raise no_such_sheet(str(wanted), files)
    inner = (wanted or "")[len(name) + 1 :] or None
    sheet = read_sheet(archive.open(name), options.model_copy(update={"sheet": inner}), True)
    own = [f"{name}/{one}" for one in sheet.sheets] or [name]
    current = f"{name}/{sheet.found['sheet']}" if sheet.sheets else name
    listed = [one for file in files for one in (own if file == name else [file])]
    return replace(sheet, sheets=listed, found={**sheet.found, "sheet": current})
