"""From a sheet of cells to a table, with the user's choices."""

from dataclasses import replace

import numpy as np

from satsuma.core import text
from satsuma.core.data.column import Kind, Role
from satsuma.core.data.converting import convert
from satsuma.core.data.readers import roles
from satsuma.core.data.readers.meaning import Meant, Place, interpret
from satsuma.core.data.readers.options import ENCODINGS, Asker, ColumnChoice, ReadOptions
from satsuma.core.data.readers.reading import ReadColumn, Reading
from satsuma.core.data.readers.sheet import Heading, Sheet, are_filled
from satsuma.core.data.readers.stray_rows import without_stray_rows
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

_UNCHANGED = ColumnChoice()


def assemble(sheet: Sheet, options: ReadOptions) -> Reading:
    asker, sheet = Asker(options.answers), _without_margins(sheet)
    names = text.unused_names(h.name or f"Column {at}" for at, h in enumerate(sheet.headings, 1))
    _remark_on_layout(sheet, names, asker)
    encoding = sheet.found.get("encoding", "")
    if options.encoding is None and encoding in ENCODINGS and not encoding.startswith("utf"):
        seems = f"The encoding seems to be {ENCODINGS[encoding]}."
        asker.remark(f"{seems} If letters look wrong, choose another.")
    sheet = without_stray_rows(sheet, names, asker)
    if short := [str(row) for row in sheet.short_rows[np.isin(sheet.short_rows, sheet.rows)]]:
        rows = f"{'Rows' if len(short) > 1 else 'Row'} {text.listed(short, most=3)}"
        fault = f"there are fewer than {len(names)} cells, so the last ones count as missing"
        asker.remark(f"{rows}: {fault}.", is_warning=True)
    if gone := [text.quoted(name) for name in options.columns.keys() - set(names)]:
        asker.remark(
            f"The changes to {text.listed(sorted(gone))} wait: the file has no such column.", True
        )

    read: dict[str, Meant] = {}
    for place, (name, heading) in enumerate(zip(names, sheet.headings, strict=True)):
        current_job().report(place / len(names))
        read[name] = _read_column(sheet, place, heading._replace(name=name), options, asker)
    kept = {
        n: one for n, one in read.items() if options.columns.get(n, _UNCHANGED).role != "ignored"
    }
    target, is_proposed = _find_target(sheet, names, kept, options, asker)
    if target:
        is_stated = (
            options.columns.get(target, _UNCHANGED).kind or sheet.headings[names.index(target)].kind
        )
        read[target] = kept[target] = _as_target(
            target, kept[target], bool(is_stated), is_proposed, asker
        )

    table = Table.from_columns([(one.column, one.cells) for one in kept.values()])
    columns = [ReadColumn(name, *one, is_kept=name in kept) for name, one in read.items()]
    bare = replace(sheet, columns=())
    return Reading(table, columns, asker.questions, bare, is_proposed)


def _without_margins(sheet: Sheet) -> Sheet:
    """Without the columns that have neither a name nor a value."""
    pairs = zip(sheet.headings, sheet.columns, strict=True)
    used = [(heading, cells) for heading, cells in pairs if heading.name or are_filled(cells).any()]
    if not used:
        raise SatsumaError("It is empty.")
    return replace(sheet, headings=[pair[0] for pair in used], columns=[pair[1] for pair in used])


def _remark_on_layout(sheet: Sheet, names: list[str], asker: Asker) -> None:
    if sheet.skipped:
        lines = text.counted(len(sheet.skipped), "line")
        asker.remark(f"Skipped {lines} above the table, from {text.quoted(sheet.skipped[0])}.")
    if sheet.header_row == 0:
        asker.remark("The file has no row of names, so the columns are numbered.")
    if repeats := [n for n, h in zip(names, sheet.headings, strict=True) if h.name not in ("", n)]:
        asker.remark(f"Repeated names are numbered: {text.listed([*map(text.quoted, repeats)])}.")
    for remark in sheet.remarks:
        asker.remark(remark, is_warning=True)
    if sheet.header_row and not sheet.headings[-1].name:
        filled = np.flatnonzero(are_filled(sheet.columns[-1]))
        if 2 * len(filled) < len(sheet.rows):
            asker.remark(
                f"Row {sheet.rows[filled[0]]} has a cell beyond the last named column.", True
            )
    if len(sheet.rows) == 0:
        asker.remark("The file has names, but no rows of data.", is_warning=True)


def _read_column(
    sheet: Sheet, place: int, heading: Heading, options: ReadOptions, asker: Asker
) -> Meant:
    choice = options.columns.get(heading.name, _UNCHANGED)
    asker = Asker(options.answers) if choice.role == "ignored" else asker
    where = Place(sheet.rows, sheet.habits, asker)
    column, cells, note = interpret(heading, sheet.columns[place], choice.kind, where)
    if choice.role in ("feature", "meta"):
        role = Role(choice.role)
        if role is Role.FEATURE and column.kind is Kind.TEXT and choice.kind is None:
            column, cells = convert(column, cells, Kind.CATEGORICAL)
    elif heading.role is not None or column.kind is Kind.TEXT:
        role = Role.FEATURE if heading.role is Role.FEATURE else Role.META
    elif roles.names_rows(sheet.headings[place].name, column, cells, sheet.header_row != 0):
        role, note = Role.META, "an ID"
    else:
        role = Role.FEATURE
    role = Role.META if column.kind is Kind.TEXT else role
    return Meant(replace(column, name=choice.name or column.name, role=role), cells, note)


def _find_target(
    sheet: Sheet, names: list[str], kept: dict[str, Meant], options: ReadOptions, asker: Asker
) -> tuple[str, bool]:
    """Its name in the file, or "", and whether it is only the reader's proposal."""
    in_file = {name: name for name in kept} | {one.column.name: name for name, one in kept.items()}
    if options.target is not None:
        alike = {name.casefold(): original for name, original in in_file.items()}
        found = in_file.get(options.target) or alike.get(options.target.strip().casefold(), "")
        if options.target and not found:
            asker.remark(
                f"There is no column {text.quoted(options.target)} to be the target.", True
            )
        return found, False
    free = {name for name in kept if options.columns.get(name, _UNCHANGED).role is None}
    stated = [(n, h.role) for n, h in zip(names, sheet.headings, strict=True) if h.role is not None]
    if stated and sheet.format != "ARFF":  # which has a weight at most, and names no target
        targets = [name for name, role in stated if role is Role.TARGET and name in free]
        return targets[0] if targets else "", False
    likely = roles.likely_target([one[:2] for name, one in kept.items() if name in free])
    return in_file.get(likely, "") if likely else "", bool(likely)


def _as_target(
    name: str, meant: Meant, has_stated_kind: bool, is_proposed: bool, asker: Asker
) -> Meant:
    column, cells, note = meant
    kind: Kind = Kind.CATEGORICAL if column.kind is Kind.TEXT else column.kind
    if (
        kind is Kind.NUMERIC
        and not has_stated_kind
        and (values := roles.numbered_classes(name, cells, is_proposed))
    ):
        listed = text.listed([text.number(value) for value in values], most=5)
        words = f"The target, {text.quoted(column.name)}, has only the values {listed}."
        answers = {"categorical": "Classes", "numeric": "Numbers"}
        kind = Kind(asker.ask(f"classes:{name}", words, answers, "categorical", is_sure=True))
    column, cells = convert(column, cells, kind)
    return Meant(replace(column, role=Role.TARGET), cells, note)
