"""Reading and writing files beside pandas. Fails if a large CSV takes over 1.5 times as long."""

import sys
import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import best_of, classification, print_heading, print_row

from satsuma.core import read_table, write_table

TARGET_RATIO = 1.5


def compare(name, ours, theirs):
    mine, other = best_of(ours), best_of(theirs)
    print_row(name, mine, other, f"{mine / other:.2f}")
    return mine / other


def read_opened(path):
    with path.open("rb") as file:
        return pd.read_csv(file)


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 2**20:,.0f} MiB"


def numbers(rows):
    x, y = classification(rows)
    return pd.DataFrame(x).add_prefix("x").assign(y=np.array(["low", "middle", "high"])[y])


def survey(rows):
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "name": [f"Person, {at}" for at in range(rows)],
            "seen": pd.to_datetime(random.integers(0, 2**30, rows), unit="s"),
            "town": random.choice(["Zürich", "Lyon", "Porto", None], rows),
            "income": np.where(
                random.random(rows) < 0.1, np.nan, random.random(rows).round(4) * 1e5
            ),
            "age": random.integers(18, 90, rows),
        }
    )


def main(folder):
    path, large = folder / "data.csv", numbers(500_000)

    def csv(name, frame, **options):
        frame.to_csv(path, index=False, **options)
        return compare(name, lambda: read_table(path), lambda: pd.read_csv(path, **options))

    print_heading("Reading", "Satsuma", "pandas", "Time, as a multiple")
    ratios = [
        csv("CSV, 500,000 × 21, 6 decimals", large.round(6)),
        csv("The same, every digit", large),
    ]
    compare(
        "The same, with pandas given an open file, which it reads on one core",
        lambda: read_table(path),
        lambda: read_opened(path),
    )
    csv("The same, with ; and decimal commas", large.round(6), sep=";", decimal=",")
    csv("CSV, 150 × 21", large[:150])
    csv("CSV, 100 × 5,000", pd.DataFrame(classification(100, 5_000)[0]).add_prefix("x"))
    survey(500_000).to_csv(path, index=False)
    compare(
        "CSV of names, times and gaps, 500,000 × 5",
        lambda: read_table(path),
        lambda: pd.read_csv(path, parse_dates=["seen"], dtype={"town": "category"}),
    )
    table, book, parquet = read_table(path), folder / "data.xlsx", folder / "data.parquet"
    write_table(table, parquet)
    compare("The same in Parquet", lambda: read_table(parquet), lambda: pd.read_parquet(parquet))
    large[:20_000].to_excel(book, index=False)
    compare(
        "xlsx, 20,000 × 21",
        lambda: read_table(book),
        lambda: pd.read_excel(book, engine="openpyxl"),
    )

    print_heading("Writing", "Satsuma", "pandas", "Time, as a multiple")
    table = read_table(book)
    frame = table.to_frame()
    compare("CSV, 20,000 × 21", lambda: write_table(table, path), lambda: frame.to_csv(path))
    compare("xlsx, 20,000 × 21", lambda: write_table(table, book), lambda: frame.to_excel(book))

    print_heading("Rows of 21 columns", "Time", "Peak memory")
    header, body = large[:50_000].round(6).to_csv(index=False).split("\n", 1)
    for times in (1, 10, 100):
        path.write_text(f"{header}\n{body * times}")
        print_row(
            f"{50_000 * times:,}",
            best_of(lambda: read_table(path)),
            peak_memory(lambda: read_table(path)),
        )
    return max(ratios) <= TARGET_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(0 if main(Path(name)) else f"A large CSV takes over {TARGET_RATIO} times as long.")
