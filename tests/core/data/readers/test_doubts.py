"""What can be read two ways is named by column, row and value, and one answer settles it."""

import numpy as np
import pytest
from making import read_bytes

from satsuma.core import DataWarning, Kind, Role, SatsumaError, read_table


def shown(table, name):
    return [table.column(name).show(cell) for cell in table[name]]


@pytest.mark.parametrize(
    ("content", "cited", "by_default", "answer", "then"),
    [
        (
            "x,n\n03/04/2020,1.5\n05/06/2020,2\n",
            "“x”, row 2: “03/04/2020”",
            ["03/04/2020", "05/06/2020"],
            "month_first",
            ["2020-03-04", "2020-05-06"],
        ),
        (
            "x,n\n03/04/2020,1.5\n25/06/2020,2\n06/25/2020,2\n",
            "“x”, row 2: “03/04/2020”",
            ["03/04/2020", "25/06/2020", "06/25/2020"],
            "day_first",
            ["2020-04-03", "2020-06-25", "2020-06-25"],
        ),
        (
            "x,n\n1,2.5\n\n2,3\nsome,4\n",
            "“x”, row 5: “some”",
            ["1", "2", "?"],
            "words",
            ["1", "2", "some"],
        ),
        (
            "x,n\nsome,4\n1,2.5\n2,3\n",
            "“x”, row 2: “some”",
            ["?", "1", "2"],
            "words",
            ["some", "1", "2"],
        ),
        (
            "x,n\n2,1.5\n3,1\n4+,1\n4+,2\n",
            "“x”, row 4: “4+”",
            ["2", "3", "4+", "4+"],
            "missing",
            ["2", "3", "?", "?"],
        ),
        (
            "x,n\n$1,2.5\n$2,3\n€3,4\n",
            "“x”, row 4: “€3”",
            ["1", "2", "?"],
            "words",
            ["$1", "$2", "€3"],
        ),
        (
            "x,n\n2020-01-31,1.5\n2020-02-30,2\n2020-03-01,2\n",
            "“x”, row 3: “2020-02-30”",
            ["2020-01-31", "?", "2020-03-01"],
            "words",
            ["2020-01-31", "2020-02-30", "2020-03-01"],
        ),
        (
            "x,n\nred,1.5\nRed,2\nred,3\n",
            "“x”, row 3: “Red”",
            ["red", "Red", "red"],
            "merge",
            ["red"] * 3,
        ),
        (
            "x,n\nred,1.5\nred.,2\nred,3\n",
            "“x”, row 3: “red.”",
            ["red", "red.", "red"],
            "merge",
            ["red"] * 3,
        ),
        ('x,n\n"1,234",a\n12,b\n', "“x”, row 2: “1,234”", ["1234", "12"], ",", ["1.234", "12"]),
        ("x;n\n1.234;a\n12;b\n", "“x”, row 2: “1.234”", ["1.234", "12"], ",", ["1234", "12"]),
        (
            "n,x\na,1\nb,2.5\nc,3\nTotal,6.5\n",
            "Row 5 looks like totals (“Total” in “n”)",
            ["1", "2.5", "3"],
            "keep",
            ["1", "2.5", "3", "6.5"],
        ),
        (
            "n,x,y\na,1,1\nb,2,2.5\nc,3,1\nd,4,1\n,10,5.5\n",
            "Row 6 looks like totals (“10” in “x”)",
            ["1", "2", "3", "4"],
            "keep",
            ["1", "2", "3", "4", "10"],
        ),
        (
            "n,x\na,1\nb,2.5\nc,4\nAverage,2.5\n",
            "Row 5 looks like averages",
            ["1", "2.5", "4"],
            "keep",
            ["1", "2.5", "4", "2.5"],
        ),
        (
            "n,x,y\n,cm,kg\na,1,2.5\nb,3,4\n",
            "Row 2 looks like units or more names (“cm” in “x”)",
            ["1", "3"],
            "keep",
            ["?", "1", "3"],
        ),
        (
            "x,n\na,1.5\nb,2\n\nSource: us\n",
            "Row 5 looks like a note (“Source: us” in “x”)",
            ["a", "b"],
            "keep",
            ["a", "b", "Source: us"],
        ),
        (
            "x,n\na,1.5\nb,2\nx,n\nc,3\n",
            "Row 4 looks like the names again",
            ["a", "b", "c"],
            "keep",
            ["a", "b", "x", "c"],
        ),
    ],
)
def test_a_doubt(content, cited, by_default, answer, then):
    reading = read_bytes(content)
    (question,) = reading.questions
    assert question.is_open and cited in question.text
    assert shown(reading.table, "x") == by_default
    settled = read_bytes(content, answers={question.key: answer})
    assert shown(settled.table, "x") == then
    assert not settled.questions[0].is_open


@pytest.mark.parametrize(
    ("others", "usual", "other"),
    [
        (["EU", "AS"], "category", "missing"),
        (["red", "blue"], "missing", "category"),
        (["YES", "NO"], "missing", "category"),
    ],
)
def test_na_is_a_category_only_among_codes_like_it(others, usual, other):
    content = "x,n\n" + "".join(f"{word},1.5\n" for word in [*others, "NA"])
    (question,) = (reading := read_bytes(content)).questions
    assert (question.current, question.is_open) == (usual, False)
    changed = read_bytes(content, answers={question.key: other})
    assert {usual: shown(reading.table, "x")[2], other: shown(changed.table, "x")[2]} == {
        "category": "NA",
        "missing": "?",
    }


def test_one_column_of_dates_settles_another():
    table = read_bytes("a,b,n\n03/04/2020,25/04/2020,1.5\n").table
    assert shown(table, "a") == ["2020-04-03"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("a,b,c\n1,2,3.5\n4,5\n6,7,8\n", "Row 3: there are fewer than 3 cells"),
        ('a,b,c\n1,"x,3\n4,y,6\n7,z",9\n1,w,2\n', "row 2 seems to hold whole rows"),
        ("a,b,\n1,2.5,\n3,4,5\n6,7,\n", "Row 3 has a cell beyond"),
        ("a,b\n", "no rows"),
    ],
)
def test_a_flaw_is_pointed_out(content, words):
    assert [q.is_open for q in read_bytes(content).questions if words in q.text] == [True]


def test_ids_and_free_text_are_metas_and_a_target_is_proposed():
    rows = "".join(f"{n + 100},{n % 3},Person {n},{n},{n % 2},{'ab'[n % 2]}\n" for n in range(30))
    reading = read_bytes("StudentID,paid,who,x,Survived,group\n" + rows)
    roles = [column.role for column in reading.table.columns]
    assert roles == ["meta", "feature", "meta", "feature", "target", "feature"]
    assert reading.target_is_proposed and reading.table.target.values == ("0", "1")


def test_the_users_choices():
    content = "id,a,b,c,when\n1,1,x,2.5,2020\n2,2,y,3,2021\n"
    columns = {
        "id": {"role": "feature"},
        "a": {"name": "A", "kind": "categorical"},
        "b": {"role": "ignored"},
        "when": {"kind": "time", "role": "meta"},
    }
    table = read_bytes(content, columns=columns, target="A").table
    assert [(c.name, c.kind, c.role) for c in table.columns] == [
        ("id", Kind.NUMERIC, Role.FEATURE),
        ("A", Kind.CATEGORICAL, Role.TARGET),
        ("c", Kind.NUMERIC, Role.FEATURE),
        ("when", Kind.TIME, Role.META),
    ]
    assert shown(table, "when") == ["2020-01-01", "2021-01-01"]
    assert read_bytes(content, target="").table.target is None
    assert len(read_bytes(content, header_row=0).table) == 3
    assert len(read_bytes(content, separator="semicolon").table.columns) == 1


def test_read_table_warns_with_the_way_to_settle_it(tmp_path):
    (path := tmp_path / "a.csv").write_text("x,y\n1,a\n2,b\nmany,a\n")
    with pytest.warns(DataWarning, match="row 4: “many”.*'words:x'"):
        np.testing.assert_array_equal(read_table(path)["x"], [1, 2, np.nan])
    assert read_table(path, "X", answers={"words:x": "words"}).target.values == ("1", "2", "many")
    with pytest.raises(SatsumaError, match=r"no column “z”. The columns are “x” and “y”"):
        read_table(path, target="z")
