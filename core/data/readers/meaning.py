"""What one column holds: numbers, dates, categories or text, and what is in doubt."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.arrays import Array, Floats, Ints, Mask
from satsuma.core.data.column import DAY, MISSING_CODE, Column, Kind, Role
from satsuma.core.data.converting import as_times, categorised, convert
from satsuma.core.data.readers.options import Asker
from satsuma.core.data.readers.sheet import Cells, Habits, Heading
from satsuma.core.data.spelling.dates import FIRST_SHORT_YEAR, Dates, read_dates
from satsuma.core.data.spelling.numbers import CODE, Numbers, read_numbers
from satsuma.core.data.spelling.strings import Strings, as_mask, matches, strings
from satsuma.core.data.spelling.words import NO_NUMBER, NO_WORD, likeness, missing_words, unguarded

_MOST_CATEGORIES = 1_000
_GLANCE = 2_000
_FREE_TEXT = re.compile(r"name|title|comment|note|descri|text|url|link|mail|address", re.IGNORECASE)
_DATE_NAME = re.compile(r"(?<![a-z])(date|datum|fecha|born|birthday|dob)(?![a-z])", re.IGNORECASE)


class Meant(NamedTuple):
    column: Column
    cells: Array
    note: str = ""
    """How it was read, where that is more than its kind says."""


class Place(NamedTuple):
    """Where a column is, for the questions about it."""

    rows: Ints
    habits: Habits
    asker: Asker


def interpret(heading: Heading, cells: Cells, kind: Kind | None, place: Place) -> Meant:
    """`kind` is the user's choice, which comes before the file's."""
    if not isinstance(cells, np.ndarray):
        return _Words(heading, cells, place).interpret(kind or heading.kind, is_chosen=bool(kind))
    column = Column(heading.name, Kind.TIME if heading.kind is Kind.TIME else Kind.NUMERIC)
    kind = kind or heading.kind or _kind_of_numbers(heading.name, cells, place)
    return Meant(*convert(column, cells, kind))


def _kind_of_numbers(name: str, numbers: Floats, place: Place) -> Kind:
    if not _DATE_NAME.search(name) or not len(rows := np.flatnonzero(~np.isnan(numbers))):
        return Kind.NUMERIC
    known = numbers[rows]
    is_compact = known.min() >= 10**7 and known.max() < 3 * 10**7
    if not (is_compact or (known.min() >= 10_000 and known.max() < 80_000)):
        return Kind.NUMERIC
    if np.isnan(times := as_times(known)).any():
        return Kind.NUMERIC
    date = Column(name, Kind.TIME).show(times[0] // DAY * DAY)
    words = (
        f"{text.quoted(name)}, row {place.rows[rows[0]]}: {known[0]:.10g} may be the date {date}."
    )
    answers = {"time": "Dates", "numeric": "Numbers"}
    return Kind(place.asker.ask(f"serial:{name}", words, answers, "time", is_compact))


class _Words:
    """A column of strings. Each different one is looked at once."""

    def __init__(self, heading: Heading, cells: Strings, place: Place) -> None:
        self._heading, self._name, self._place = heading, heading.name, place
        encoded = cells.dictionary_encode()
        self._words: Strings = encoded.dictionary
        self._codes = encoded.indices.fill_null(MISSING_CODE).to_numpy()
        self._counts = np.bincount(self._codes + 1, minlength=len(self._words) + 1)[1:]

    def interpret(self, kind: Kind | None, is_chosen: bool) -> Meant:
        if kind in (Kind.CATEGORICAL, Kind.TEXT):
            return self._as_words(kind)
        known = ~matches(self._words, NO_NUMBER)
        if kind is None and not known.any() and not matches(self._words, NO_WORD).all():
            return self._as_words(None)
        if len(self._words) > _GLANCE:
            of_numbers, of_dates = self._glance(known)
            if kind is None and max(of_numbers, of_dates) < 0.2:
                return self._as_words(None)
            if kind is not Kind.NUMERIC and of_numbers == 0 < of_dates:
                return self._as_dates(read_dates(self._words), known, kind, is_chosen)
        numbers = read_numbers(self._words)
        if kind is not Kind.NUMERIC and not numbers.readable[known].all():
            dates = read_dates(self._words)
            if self._share(dates.readable, known) > self._share(numbers.readable, known):
                return self._as_dates(dates, known, kind, is_chosen)
        if kind is None and self._are_codes(known):
            return self._as_words(None)._replace(note="codes, kept as written")
        return self._as_numbers(numbers, known, kind, is_chosen)

    def _glance(self, known: Mask) -> tuple[float, float]:
        """The shares of numbers and of dates in a sample, which spares reading every word twice."""
        some = np.linspace(0, len(self._words) - 1, _GLANCE).astype(int)
        words, counts = self._words.take(some), self._counts[some] * known[some]
        shares = counts / max(counts.sum(), 1)
        return shares[read_numbers(words).readable].sum(), shares[read_dates(words).readable].sum()

    def _share(self, some: Mask, among: Mask) -> float:
        return float(self._counts[some & among].sum() / max(self._counts[among].sum(), 1))

    def _are_codes(self, known: Mask) -> bool:
        codes = matches(self._words, CODE)
        if not (codes.any() and matches(self._words, r"\d+")[known].all()):
            return False
        lengths = pc.binary_length(self._words).to_numpy()
        return bool(lengths[codes].max() > 15 or np.ptp(lengths[known]) == 0)

    def _cite(self, words: Mask) -> str:
        """The column, row and value of the first of those."""
        first = int(words.argmax())
        row = self._place.rows[(self._codes == first).argmax()]
        return f"{text.quoted(self._name)}, row {row}: {text.quoted(self._words[first].as_py())}"

    def _ask(
        self, topic: str, words: str, answers: dict[str, str], default: str, is_sure: bool = False
    ) -> str:
        return self._place.asker.ask(f"{topic}:{self._name}", words, answers, default, is_sure)

    def _spread(self, values: Floats) -> Floats:
        return np.asarray(np.append(values, np.nan)[self._codes])

    def _keeps_kind(
        self, readable: Mask, known: Mask, kind: Kind | None, is_chosen: bool, noun: str
    ) -> bool:
        """Whether it is numbers, or dates, though some cells are not."""
        odd = known & ~readable
        if not odd.any():
            return True
        share, count = self._share(readable, known), int(self._counts[odd].sum())
        if kind is None and share < 0.5:
            return False
        others = f" Nor {'is' if count == 2 else 'are'} {count - 1:,} more." if count > 1 else ""
        words = f"{self._cite(odd)} is not a {noun}.{others}"
        if is_chosen:
            self._place.asker.remark(f"{words} Such cells count as missing.")
            return True
        # A word that is one of few values, like "5more" after 2, 3 and 4, is a category.
        is_slip = count == 1 or share >= 0.9 or readable.sum() >= 5 * odd.sum()
        answers = {"missing": "Count as missing", "words": "Keep the column as words"}
        return (
            self._ask("words", words, answers, "missing" if kind or is_slip else "words")
            == "missing"
        )

    def _as_numbers(
        self, numbers: Numbers, known: Mask, kind: Kind | None, is_chosen: bool
    ) -> Meant:
        readable, notes = numbers.readable, []
        if numbers.units:  # dollars among euros are not the same kind of number
            unit = max(numbers.units, key=lambda one: self._counts[numbers.units[one]].sum())
            for other in numbers.units.keys() - {unit}:
                readable = readable & ~numbers.units[other]
            notes.append(f"in {unit.upper()}")
        noun = " ".join(["number", *notes])
        if not self._keeps_kind(readable, known, kind, is_chosen, noun):
            return self._as_words(None)
        mark = self._decimal_mark(numbers)
        notes += ["decimal comma"] * (mark == ",")
        values = self._spread(np.where(readable, numbers.values(mark), np.nan))
        kind = kind or _kind_of_numbers(self._name, values, self._place)
        return Meant(*convert(Column(self._name), values, kind), ", ".join(notes))

    def _decimal_mark(self, numbers: Numbers) -> str:
        habits, doubtful = self._place.habits, numbers.doubtful
        if numbers.mark or not doubtful.any():
            return numbers.mark or "."
        if habits.decimal_mark:
            return habits.decimal_mark
        first = int(doubtful.argmax())
        has_comma = "," in self._words[first].as_py()
        if not (has_comma or habits.has_semicolons):
            return "."
        by_mark = {".": numbers.by_point[first], ",": numbers.by_comma[first]}
        answers = {mark: f"{value:.10g}" for mark, value in by_mark.items()}
        words = f"{self._cite(doubtful)} could be {' or '.join(answers.values())}."
        return self._ask(
            "decimal", words, answers, "," if has_comma and habits.has_semicolons else "."
        )

    def _as_dates(self, dates: Dates, known: Mask, kind: Kind | None, is_chosen: bool) -> Meant:
        # Seasons, such as 2011-12 and 2012-13, only look like months.
        are_seasons = kind is None and matches(self._words, r"\d{4}[-/]\d\d")[known].all()
        if are_seasons and not dates.readable[known].all():
            return self._as_words(None)
        if not self._keeps_kind(dates.readable, known, kind, is_chosen, "date"):
            return self._as_words(None)
        orders = dates.orders or {self._place.habits.date_order or ""}
        order = orders.pop() if len(orders) == 1 else ""
        if not order and dates.doubtful.any():
            show, first = Column("", Kind.TIME).show, dates.doubtful.argmax()
            answers = {
                "day_first": f"Day first: {show(dates.day_first[first])[:10]}",
                "month_first": f"Month first: {show(dates.month_first[first])[:10]}",
            }
            words = f"{self._cite(dates.doubtful)} could have the day or the month first."
            if not (
                order := self._ask("dates", f"{words} Until you say, it is text.", answers, "")
            ):
                return self._as_words(Kind.TEXT)
        notes = (
            [order.replace("_", " ")] if order and (dates.orders or dates.doubtful.any()) else []
        )
        notes += [f"years {FIRST_SHORT_YEAR} to {FIRST_SHORT_YEAR + 99}"] * dates.has_short_years
        values = self._spread(dates.values(order or "day_first"))
        return Meant(Column(self._name, Kind.TIME), values, ", ".join(notes))

    def _as_words(self, kind: Kind | None) -> Meant:
        heading, words, note = self._heading, self._words, ""
        if not heading.is_literal:
            missing = self._missing()
            words = pc.if_else(missing, None, unguarded(words))
            shown = self._words.filter(missing)[:3].to_pylist()
            note = f"{text.listed(shown)}: missing" if shown else ""
        kind = kind or self._kind_of(words)
        if kind is Kind.TEXT:
            cells = np.append(words.to_numpy(zero_copy_only=False), [None])[self._codes]
            return Meant(Column(self._name, kind, Role.META), cells, note)
        if heading.kind is None:
            words = self._merged(words)
        elif heading.values:
            unlisted = as_mask(
                pc.and_not(words.is_valid(), pc.is_in(words, strings(heading.values)))
            )
            if unlisted.any():
                self._place.asker.remark(
                    f"{self._cite(unlisted)} is not among the declared values.", True
                )
        column, codes = categorised(Column(self._name), words, heading.values)
        return Meant(
            replace(column, ordered=heading.ordered),
            np.append(codes, MISSING_CODE)[self._codes],
            note,
        )

    def _missing(self) -> Mask:
        declared = as_mask(pc.is_in(self._words, strings(self._heading.values)))
        missing = missing_words(self._words) & ~(declared & ~matches(self._words, r"\?"))
        for word in ("NA", "-"):
            if (is_it := matches(self._words, word) & ~declared).any():
                answers = {"missing": "Missing", "category": "A category"}
                words = f"{self._cite(is_it)} may be a missing value or a category."
                usual = "missing" if missing[is_it].all() else "category"
                missing[is_it] = self._ask(word, words, answers, usual, is_sure=True) == "missing"
        return missing

    def _kind_of(self, words: Strings) -> Kind:
        different, cells = (
            len(words) - words.null_count,
            self._counts[as_mask(words.is_valid())].sum(),
        )
        is_wordy = (
            _FREE_TEXT.search(self._name) or (pc.mean(pc.utf8_length(words)).as_py() or 0) > 40
        )
        is_varied = 2 * different > cells and (different > 20 or (is_wordy and different > 2))
        is_text = different > _MOST_CATEGORIES or is_varied or different == cells >= 8
        return Kind.TEXT if is_text else Kind.CATEGORICAL

    def _merged(self, words: Strings) -> Strings:
        """With the commonest spelling for each word, if the user says that they are one."""
        listed, keys = words.to_pylist(), likeness(words).to_pylist()
        usual: dict[str, str] = {}
        for place in np.argsort(-self._counts, kind="stable"):
            usual.setdefault(keys[place], listed[place])
        merged = [usual[key] for key in keys]
        differs = np.array(listed, object) != np.array(merged, object)
        if not differs.any():
            return words
        question = f"{self._cite(differs)} stands beside {text.quoted(merged[differs.argmax()])}."
        answers = {"merge": "One category", "apart": "Keep them apart"}
        return (
            strings(merged) if self._ask("case", question, answers, "apart") == "merge" else words
        )
