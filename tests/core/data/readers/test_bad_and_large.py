import gzip
import io
import os
import struct
import zipfile
import zlib

import numpy as np
import pandas as pd
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from making import read_bytes

from satsuma.core import SatsumaError, read_table
from satsuma.core.data.readers import blocks, source
from satsuma.core.jobs import Cancelled, Job


def picture():
    def chunk(name, content):
        return (
            struct.pack(">I", len(content))
            + name
            + content
            + struct.pack(">I", zlib.crc32(name + content))
        )

    size = struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", size)
        + chunk(b"IDAT", zlib.compress(b"\0\0"))
        + chunk(b"IEND", b"")
    )


def workbook(last="B2"):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "a")
        sheet.write(last, 1)
    return content.getvalue()


def zipped(name, member):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, member)
    return content.getvalue()


BAD = {
    "a picture": (picture(), "a picture"),
    "empty": (b"", "is empty"),
    "blank": (b" \r\n\n", "is empty"),
    "bare separators": (b",,\n,,\n", "is empty"),
    "a truncated workbook": (workbook()[:-200], "cut short"),
    "a vast workbook": (workbook("XFD1048576"), "too large"),
    "a truncated gzip": (gzip.compress(bytes(range(256)) * 9)[:-20], "cut short"),
    "a truncated Parquet file": (pd.DataFrame({"a": [1]}).to_parquet()[:-20], "cut short"),
    "nested archives": (gzip.compress(gzip.compress(b"a,b\n")), "inside an archive"),
    "a PDF": (b"%PDF-1.4\n%\xe2\xe3\n1 0 obj\n<<>>\nendobj\n", "PDF"),
    "a web page": (b"<!DOCTYPE html>\n<html><body>Sign in, please</body></html>\n", "web page"),
    "JSON": (b'[\n{"a": 1, "b": 2},\n{"a": 3, "b": 4}\n]', "JSON"),
    "noise": (np.random.default_rng(0).bytes(5000), "neither text"),
    "a long row": (b"a,b\n1,2\n3,x,y\n5,6\n", "Row 3 has 3 cells.*“y”"),
    "a long first row": (b"a,b\n3,x,y,z\n1,2\n5,6\n", "Row 2 has 4 cells"),
    "an open quote": (b'a,b\n1,2\n3,"x\n5,6\n', "quote opens in row 3"),
    "a short ARFF row": (
        b"@relation r\n@attribute a real\n@attribute b real\n@data\n1\n",
        "Line 5 has 1 value",
    ),
    "too many columns": (b"a," * 100_001 + b"\n", "limit is 100,000"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_is_named(case):
    with pytest.raises(SatsumaError, match=f"Cannot read “data.csv”.*{BAD[case][1]}"):
        read_bytes(BAD[case][0])


@pytest.mark.parametrize(
    "content",
    [
        zipped("a.csv", b"1\n" * 2**20),
        zipped("[Content_Types].xml", b" " * 2**21),
        gzip.compress(b"1\n" * 2**20),
        gzip.compress(b"1\n" * 2**20) + gzip.compress(b"1\n"),  # its end promises two bytes
    ],
    ids=["zip", "workbook", "gzip", "gzip in parts"],
)
def test_an_archive_past_the_limit(content, monkeypatch):
    monkeypatch.setattr(source, "MOST_UNPACKED_BYTES", 2**20)
    with pytest.raises(SatsumaError, match="unpacks to more than the limit of 1 MiB"):
        read_bytes(content)


def test_what_is_not_a_file(tmp_path):
    with pytest.raises(SatsumaError, match="no such file"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(SatsumaError, match="folder"):
        read_table(tmp_path)
    with pytest.raises(SatsumaError, match=r"ordinary file|empty"):
        read_table(os.devnull)


@pytest.fixture
def frame(monkeypatch):
    """Many blocks' worth, with each surprise far past the first rows."""
    monkeypatch.setattr(blocks, "_BLOCK_BYTES", 5_000)
    monkeypatch.setattr(blocks, "_SMALL_BYTES", 1_000)
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"x": random.normal(size=3000), "n": random.integers(0, 99, 3000)})
    frame.loc[2500, "x"] = np.nan
    return frame.assign(word=random.choice(["a", "b, c"], 3000))


@pytest.mark.parametrize("late_word", ["a", "line\n" * 3000 + "end"], ids=["plain", "many lines"])
def test_blocks_join_up(frame, late_word):
    frame.loc[2000, "word"] = late_word
    table = read_bytes(frame.to_csv(index=False)).table
    pd.testing.assert_frame_equal(table.to_frame().astype(frame.dtypes), frame, check_exact=True)


def test_surprises_far_into_a_file(frame):
    lines = frame.to_csv(index=False).splitlines()
    lines[2800:2803] = ["oops,1,a", "", "1.5,2"]
    reading = read_bytes("\n".join(lines))
    assert len(reading.table) == 2999
    assert [question.text[:22] for question in reading.questions] == [
        "Row 2803: there are fe",
        "“x”, row 2801: “oops” ",
    ]
    np.testing.assert_array_equal(reading.table["x"][:2799], frame["x"][:2799])


def test_progress_and_cancel(frame):
    seen = []
    job = Job(lambda: seen.append(job.progress))
    job.run(lambda: read_bytes(frame.to_csv(index=False)))
    assert len([share for share in seen if 0 < share < 0.5]) > 5
    stopped = Job(lambda: stopped.progress and stopped.cancel())
    with pytest.raises(Cancelled):
        stopped.run(lambda: read_bytes(frame.to_csv(index=False)))
    assert stopped.progress < 0.25


PIECES = [
    *",;\t \n\r\"'#?-.{}%",
    "1",
    "2.5",
    "a",
    "c",
    "class",
    "é",
    "03/04/2020",
    "NA",
    "Total",
    "\n",
    ",",
]
OPENINGS = [
    "",
    "a,b\n",
    "a\tb\nc\td\n\tclass\n",
    "@relation r\n@attribute a real\n@attribute b {a,c}\n@data\n",
    "@relation r\n@attribute ",
]


@settings(max_examples=300)
@given(
    st.sampled_from(OPENINGS),
    st.lists(st.sampled_from(PIECES), max_size=30),
    st.sampled_from(["a.csv", "a.tab"]),
)
def test_any_text_gives_a_table_or_a_message(opening, pieces, name):
    try:
        assert read_bytes(opening + "".join(pieces), name).table.columns
    except SatsumaError as error:
        assert str(error).endswith(".")


def test_a_nul_is_refused_by_its_line():
    with pytest.raises(SatsumaError, match="Line 4002 holds a NUL"):
        read_bytes("name,n\n" + "someone with a long name,1\n" * 4_000 + "Anna,1\x002\n")
