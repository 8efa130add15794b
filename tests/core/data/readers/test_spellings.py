"""One small table, as people really save it. Each spelling gives the same table, with no doubt."""

import gzip
import io
import re
import zipfile
from datetime import datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from making import read_bytes

from satsuma.core import Kind, Role, Table

FRAME = pd.DataFrame(
    {
        "city": ["Málaga", "Zürich", "Málaga", "Besançon", "Zürich", "Besançon"],
        "height": [1.62, 1.8, None, 1.68, 1.91, 1.55],
        "balance": [1234.5, -23456.75, 345.25, 4567, -72, 1678000.9],
        "born": pd.to_datetime(
            ["2001-03-14", "1999-12-25", "2000-07-04", "2002-01-30", "1998-11-02", "2003-05-21"]
        ),
        "passed": ["yes", "no", "yes", "no", "yes", "no"],
    }
)
TRUTH = Table.from_frame(FRAME, "passed")
NAMES = list(FRAME.columns)
ROWS = [line.split(",") for line in FRAME.to_csv(index=False, header=False).splitlines()]


def spelled(separator=",", end="\n", names=NAMES, cell=str, **columns):
    """`columns` maps a name to a function of each of its filled cells."""
    rows = [
        [columns[name](value) if value and name in columns else value for name, value in pair]
        for pair in (zip(NAMES, row, strict=True) for row in ROWS)
    ]
    return "".join(separator.join(map(cell, row)) + end for row in [names, *rows] if row)


def in_quotes(cell):
    return f'"{cell}"'


def grouped(thousands, point):
    return lambda cell: f"{float(cell):,}".translate({44: thousands, 46: point})


def dated(pattern):
    return lambda cell: datetime.fromisoformat(cell).strftime(pattern)


def comma(cell):
    return cell.replace(".", ",")


def missing_as(word, separator=","):
    return spelled(separator, cell=lambda cell: cell or word)


def with_line(at, line, content=None):
    lines = (content or CLEAN).splitlines(keepends=True)
    return "".join([*lines[:at], line + "\n", *lines[at:]])


CLEAN = spelled()
SPELLINGS = {
    "clean": CLEAN,
    "semicolons": spelled(";"),
    "tabs": spelled("\t"),
    "bars": spelled("|"),
    "single spaces": missing_as("NA", " "),
    "aligned spaces": spelled("", cell=lambda cell: (cell or "?").rjust(12)),
    "aligned to the left": spelled("", cell=lambda cell: (cell or "?").ljust(12)),
    "a sep line": "sep=;\n" + spelled(";"),
    "a sep line with a rare mark": "sep=^\r\n" + spelled("^"),
    "CRLF": spelled(end="\r\n"),
    "CR": spelled(end="\r"),
    "doubled CR": spelled(end="\r\r\n"),
    "mixed line ends": CLEAN.replace("yes\n", "yes\r\n"),
    "no last line end": CLEAN.strip(),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "a BOM and quotes": spelled(cell=in_quotes).encode("utf-8-sig"),
    "UTF-16": spelled("\t", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "loose accents": CLEAN.replace("á", "a\u0301", 1),
    "a title": "Survey of 2024\n\n" + CLEAN,
    "a title with separators": "Survey of 2024,,,,\n,,,,\n" + CLEAN,
    "a title with a comma": "Survey, spring term\n" + spelled(";"),
    "details above": "Exported,2024-05-01\nRows,6\n\n" + CLEAN,
    "comments": '# made by hand, 5" wide; a, b, c, d\n#\n# more\n' + CLEAN,
    "names in a comment": "# " + CLEAN,
    "group names above": "Who,Measures,,Other,\n" + CLEAN,
    "repeated group names above": "Who,Size,Size,Other,Other\n" + CLEAN,
    "empty rows": "\n\n" + with_line(3, "") + "\n\n",
    "a row of spaces": with_line(2, "  \t "),
    "bare separators": with_line(2, ",,,,") + ",,,,\n,,,,\n",
    "a trailing separator": spelled(end=",\n"),
    "a trailing separator after data only": spelled(end=",\n").replace("passed,", "passed"),
    "an empty first column": "".join("," + line for line in CLEAN.splitlines(keepends=True)),
    "padded cells": spelled(cell=lambda cell: f"  {cell} "),
    "no-break padding": spelled(cell=lambda cell: f"{cell}\xa0"),
    "quotes": spelled(cell=in_quotes),
    "a space before quotes": spelled(", ", cell=in_quotes),
    "apostrophes as quotes": spelled(cell=lambda cell: f"'{cell}'"),
    "decimal commas": spelled(";", height=comma, balance=comma),
    "decimal commas and tabs": spelled("\t", height=comma, balance=comma),
    "decimal commas in quotes": spelled(cell=in_quotes, height=comma, balance=comma),
    "thousands commas": spelled(cell=in_quotes, balance=grouped(",", ".")),
    "thousands points": spelled(";", height=comma, balance=grouped(".", ",")),
    "thousands spaces": spelled(";", height=comma, balance=grouped("\u202f", ",")),
    "thousands apostrophes": spelled(";", balance=grouped("'", ".")),
    "exponents": spelled(balance=lambda cell: f"{float(cell):.10E}"),
    "plus signs": spelled(balance=lambda cell: f"{float(cell):+}"),
    "percent": spelled(height=lambda cell: cell + "%"),
    "dollars": spelled(balance=lambda cell: ("$" + cell).replace("$-", "-$")),
    "euros": spelled(";", height=comma, balance=lambda cell: grouped(".", ",")(cell) + " €"),
    "typographic minus": spelled(balance=lambda cell: cell.replace("-", "−")),
    "a dash for minus": spelled(balance=lambda cell: cell.replace("-", "–")),
    "brackets for minus": spelled(balance=lambda cell: re.sub("-(.*)", r"(\1)", cell)),
    "minus at the end": spelled(balance=lambda cell: re.sub("-(.*)", r"\1-", cell)),
    "full-width digits": CLEAN.replace("1.62", "\uff11.\uff16\uff12"),
    **{
        f"dates as {pattern}": spelled(";", born=dated(pattern))
        for pattern in (
            *("%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%y", "%m/%d/%y", "%Y/%m/%d", "%Y%m%d"),
            *("%d %b %Y", "%d-%b-%y", "%B %d, %Y", "%a, %d %B %Y", "%Y-%m-%dT%H:%M:%SZ"),
            *("%Y-%m-%d 01:30:00+01:30", "%m/%d/%Y %I:%M %p", "%Y年%m月%d日"),
        )
    },
    **{
        f"missing as {word}": missing_as(word)
        for word in ("?", "NA", "n/a", "-", "#N/A", "NaN", "null", "None", ".", "#DIV/0!", " ? ")
    },
}


def assert_true(table, names=NAMES):
    assert [column.name for column in table.columns] == names
    for column, true in zip(table.columns, TRUTH.columns, strict=True):
        assert (column.kind, column.role, column.values) == (true.kind, true.role, true.values)
        np.testing.assert_array_equal(table[column.name], TRUTH[true.name])


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spelling(spelling):
    reading = read_bytes(SPELLINGS[spelling])
    assert_true(reading.table)
    assert [question.text for question in reading.questions if question.is_open] == []


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_header(separator):
    reading = read_bytes(spelled(separator, names=None))
    assert_true(reading.table, [f"Column {at}" for at in range(1, 6)])
    assert "no row of names" in reading.questions[0].text


def test_repeated_names():
    table = read_bytes(spelled(names=["city", "x", "x", "x (2)", "passed"])).table
    assert_true(table, ["city", "x", "x (3)", "x (2)", "passed"])


@pytest.mark.parametrize("heading", ['"",', ""])
def test_rs_row_names_become_a_meta(heading):
    head, *rows = CLEAN.splitlines()
    lines = [heading + head, *(f'"{at}",{row}' for at, row in enumerate(rows, 1))]
    table = read_bytes("\n".join(lines)).table
    assert table.columns[0].role is Role.META
    assert_true(table.keep_columns(NAMES))


def test_skipped_lines_are_named():
    (remark,) = read_bytes(SPELLINGS["a title"]).questions
    assert "1 line" in remark.text and "Survey of 2024" in remark.text


def workbook(engine, **more):
    content = io.BytesIO()
    with pd.ExcelWriter(content, engine=engine) as writer:
        pd.DataFrame({"Read me": ["The data are on the next sheet."]}).to_excel(writer, index=False)
        FRAME.to_excel(writer, sheet_name="Survey", index=False, **more)
    return content.getvalue()


def old_workbook():
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet, as_date = book.add_sheet("Survey"), xlwt.easyxf(num_format_str="DD/MM/YYYY")
    for row, values in enumerate([NAMES, *FRAME.to_numpy().tolist()]):
        for place, value in enumerate(values):
            if not pd.isna(value):
                sheet.write(row, place, value, *[as_date] * isinstance(value, datetime))
    book.save(content)
    return content.getvalue()


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


ARFF = """% A survey
@RELATION 'the survey'
@attribute city {Besançon, 'Málaga', "Zürich"}
@ATTRIBUTE height REAL % in metres
@attribute 'balance' numeric
@attribute born date "dd/MM/yyyy"
@attribute passed{no,yes}

@data
""" + spelled(names=None, born=dated("%d/%m/%Y"), cell=lambda cell: cell or "?")
TAB = with_line(1, "d\tc\tcontinuous\tt\tno yes\n\t\t\t\tclass", spelled("\t"))
FILES = {
    "survey.XLSX": lambda: workbook("openpyxl"),
    "offset.xlsx": lambda: workbook("openpyxl", startrow=3, startcol=2),
    "survey.ods": lambda: workbook("odf", startrow=1),
    "survey.xls": old_workbook,
    "text with the wrong name.xls": lambda: spelled("\t"),
    "workbook with the wrong name.csv": lambda: workbook("openpyxl"),
    "survey.parquet": FRAME.to_parquet,
    "survey.ARFF": lambda: ARFF,
    "arff with the wrong name.txt": lambda: ARFF,
    "survey.tab": lambda: TAB,
    "flags.csv": lambda: spelled(names=["D#city", "C#height", "balance", "T#born", "cD#passed"]),
    "survey.csv.GZ": lambda: gzip.compress(CLEAN.encode()),
    "survey.tab.gz": lambda: gzip.compress(TAB.encode()),
    "survey.zip": lambda: zipped(
        **{"README.txt": "words " * 99, "__MACOSX/._a.csv": "", "d/a.csv": CLEAN}
    ),
    "workbook.zip": lambda: zipped(**{"a.xlsx": workbook("openpyxl")}),
}


@pytest.mark.parametrize("name", FILES)
def test_a_format(name):
    reading = read_bytes(FILES[name](), name)
    assert_true(reading.table)
    assert not any(question.is_open for question in reading.questions)


def test_choosing_a_sheet_and_a_member():
    book = workbook("openpyxl")
    assert read_bytes(book).sheet.sheets == ["Sheet1", "Survey"]
    assert len(read_bytes(book, sheet="Sheet1").table) == 1
    both = zipped(**{"a.csv": "x,y\n1,2\n", "b.xlsx": book})
    assert read_bytes(both).sheet.sheets == ["b.xlsx/Sheet1", "b.xlsx/Survey", "a.csv"]
    assert len(read_bytes(both, sheet="a.csv").table.columns) == 2
    assert len(read_bytes(both, sheet="b.xlsx/Sheet1").table.columns) == 1


def test_a_workbooks_rows_are_numbered_as_on_screen():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row, values in enumerate(
        [["a", "b"], [1, True], ["two", False], ["3,5", True], [4, None]], 4
    ):
        book.active.cell(row, 3, values[0])
        book.active.cell(row, 4, values[1])
    book.save(content)
    reading = read_bytes(content.getvalue())
    assert reading.sheet.header_row == 4
    assert "“a”, row 6: “two”" in reading.questions[0].text
    np.testing.assert_array_equal(reading.table["a"], [1, np.nan, 3.5, 4])
    assert reading.table.column("b").values == ("FALSE", "TRUE")
    assert read_bytes(content.getvalue(), header_row=4).table == reading.table


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["Zoë", "Bob", "Ann"]),
        ("cp1252", ["café", "thé", "crème"]),
        ("cp1252", ["Müller", "Schröder", "Weiß"]),
        ("cp1252", ["São Paulo", "Brasília", "Maceió"]),
        ("cp1250", ["Łódź", "Kraków", "Gdańsk"]),
        ("cp1251", ["Москва", "Казань", "Самара"]),
        ("cp932", ["東京都", "おおさか", "サッポロ"]),
        ("gbk", ["北京市", "上海市", "广州市"]),
    ],
)
def test_legacy_encodings(encoding, words):
    content = "word,n\n" + "".join(f"{word},{at}.5\n" for at, word in enumerate(words))
    assert set(read_bytes(content.encode(encoding)).table.column("word").values) == set(words)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_the_file(encoding):
    content = "word,n\n" + "plain,1.5\n" * 40_000 + "café crème,2\n"
    assert "café crème" in read_bytes(content.encode(encoding)).table.column("word").values


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("city\nNew York\nSan Jose\nRome\n", {"city": ["New York", "San Jose", "Rome"]}),
        ("who\nAnn Lee\nBob Ray\n", {"who": ["Ann Lee", "Bob Ray"]}),
        ("x\n1,5\n2,5\n3\n", {"x": [1.5, 2.5, 3]}),
        ("1.5\n2.5\n", {"Column 1": [1.5, 2.5]}),
        ("a,b\n1,2\n3,4\n", {"a": [1, 3], "b": [2, 4]}),
        ("a,b\n1,2\n", {"a": [1], "b": [2]}),
        ("1,2\n3,4\n", {"Column 1": [1, 3], "Column 2": [2, 4]}),
        ("1,5;2,5\n3,5;4,5\n", {"Column 1": [1.5, 3.5], "Column 2": [2.5, 4.5]}),
        ("h, cm;w, kg\n1,5;2,5\n3,5;4,5\n", {"h, cm": [1.5, 3.5], "w, kg": [2.5, 4.5]}),
        ("a,b\n1,x;y;z\n2,u;v;w\n", {"a": [1, 2], "b": ["x;y;z", "u;v;w"]}),
        (
            "a,b\n'Tis,1.5\nthe dogs',2\nO'Neil,3\n",
            {"a": ["'Tis", "the dogs'", "O'Neil"], "b": [1.5, 2, 3]},
        ),
        (
            'a,b\n5" nail,1.5\n"say ""hi""\nnow",2\n',
            {"a": ['5" nail', 'say "hi"\nnow'], "b": [1.5, 2]},
        ),
        ("a  b c\nNew York  1.5\nRome      2\n", {"a": ["New York", "Rome"], "b c": [1.5, 2]}),
        (
            "land,2019,2020\nPeru,1.5,2.5\nChad,3,4\n",
            {"land": ["Peru", "Chad"], "2019": [1.5, 3], "2020": [2.5, 4]},
        ),
        (",0,1\n0,1.5,2.5\n1,3,4\n", {"Column 1": [0, 1], "0": [1.5, 3], "1": [2.5, 4]}),
        ("#,name\n1,Ann\n2,Bob\n", {"#": [1, 2], "name": ["Ann", "Bob"]}),
        ("a,b\nx,p\ny,q\n", {"a": ["x", "y"], "b": ["p", "q"]}),
        ("x,p\ny,q\nx,q\n", {"Column 1": ["x", "y", "x"], "Column 2": ["p", "q", "q"]}),
        ("a,b\nc,d\nm,c\nd,d\n", {"a": ["c", "m", "d"], "b": ["d", "c", "d"]}),
        ("zip,n\n01234,1.5\n90210,2\n", {"zip": ["01234", "90210"], "n": [1.5, 2]}),
        (
            "k,n\n12345678901234567891,1.5\n12345678901234567892,2\n",
            {"k": ["12345678901234567891", "12345678901234567892"], "n": [1.5, 2]},
        ),
        ("a;b\n1.234;2,5\n12.000;3\n", {"a": [1234, 12000], "b": [2.5, 3]}),
        ("a,b\n1.234,2.5\n12.000,3\n", {"a": [1.234, 12], "b": [2.5, 3]}),
        (
            "v,s\n1.2.10,2011-12\n1.3.11,2012-13\n",
            {"v": ["1.2.10", "1.3.11"], "s": ["2011-12", "2012-13"]},
        ),
        ("a,b\nNone,1.5\nMild,2\n?,3\n", {"a": ["None", "Mild", None], "b": [1.5, 2, 3]}),
        ("a,b\n+,1.5\n-,2\n", {"a": ["+", "-"], "b": [1.5, 2]}),
        ("a,b\n1,2.5\n?,?\n\n3,4\n", {"a": [1, None, 3], "b": [2.5, None, 4]}),
        (
            "film,n\nUp,1.5\nCars,2\nJaws,9\nTotal Recall,3\n",
            {"film": ["Up", "Cars", "Jaws", "Total Recall"], "n": [1.5, 2, 9, 3]},
        ),
    ],
)
def test_small_files_that_invite_a_wrong_guess(content, expected):
    reading = read_bytes(content)
    frame = reading.table.to_frame().astype(object)
    assert frame.where(frame.notna(), None).to_dict("list") == expected
    assert not any(question.is_open for question in reading.questions)


def test_sparse_and_weighted_arff():
    table = read_bytes(
        "@relation r\n@attribute n numeric\n@attribute 'a b' {p,'q, 5%'}\n@attribute s string\n"
        "@data\n{1 'q, 5%', 2 'it\\'s'}\n{0 2.5}, {3}\n1\tp\tx\n"
    ).table
    assert table.to_frame().astype(object).fillna("").to_numpy().tolist() == [
        [0, "q, 5%", "it's", ""],
        [2.5, "p", "", 3],
        [1, "p", "x", ""],
    ]
    assert (table.target.name, table.column("s").kind) == ("a b", Kind.TEXT)
