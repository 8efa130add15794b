"""The compiled growth of a forest's trees.

Few features are tried at a node, so keeping them all sorted would be waste. A numeric one is
counted into bins. Categories, and numbers whose bins are too coarse for the node, are sorted there
and then, and go to the tree's exact search. So bins never keep a tree from growing pure.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy import uint32, uint64

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.learn.forest.records import BINS, Bench, Binned
from satsuma.core.learn.tree.compiling import entry_point, helper, inlined, signed
from satsuma.core.learn.tree.kernel import (
    best_grouping,
    best_threshold,
    between,
    describe,
    gain_of,
    merit_of,
    perfect_gain,
)
from satsuma.core.learn.tree.records import (
    GINI,
    MISSING_RANK,
    NONE,
    THRESHOLD,
    VARIANCE,
    Here,
    Scratch,
    Training,
)

BUILT_ON = "12bafb71"  # see compiling.py
FEWEST_BINS = 4
MOST_INSERTED = 48


@entry_point
def fill_bins(entries: Ints, first: int, last: int, binned: Binned) -> None:
    for feature in range(first, last):
        count = 1
        for entry in entries[feature]:
            count = count if entry >> 32 == MISSING_RANK else (entry >> 32) + 1
        binned.rank_counts[feature] = count
        for entry in entries[feature]:
            rank = entry >> 32
            binned.ranks[feature, uint32(entry)] = rank
            binned.bins[feature, uint32(entry)] = (
                BINS if rank == MISSING_RANK else rank * BINS // count
            )


@inlined
def _draw_feature(turn: int, features: Ints, random: Array) -> int:
    """One of those that this node has not drawn yet."""
    state = random[0]
    state ^= state << uint64(13)
    state ^= state >> uint64(7)
    state ^= state << uint64(17)
    random[0] = state
    other = turn + signed((state >> uint64(32)) * uint64(len(features) - turn) >> uint64(32))
    features[turn], features[other] = features[other], features[turn]
    return features[turn]  # type: ignore[no-any-return]


@inlined
def _line_up(rows: Ints, here: Here, data: Training, work: Scratch, bench: Bench) -> None:
    """What each row adds to a histogram, which is the same for every feature."""
    for place in range(here.classes):
        bench.place_of_class[work.present[place]] = place
        bench.sides[2, place] = work.totals[work.present[place]]
    for i in range(len(rows)):
        row, at = uint32(rows[uint64(i)]), uint64(i)
        if data.criterion == VARIANCE:
            bench.copies[at] = data.copies[row]
            bench.amounts[at] = (data.targets[row] - here.mean - here.drift) * data.copies[row]
        else:
            bench.columns[at] = bench.place_of_class[data.labels[row]]
            bench.amounts[at] = data.copies[row]


@inlined
def _count(rows: Ints, bins: Array, width: Any, is_numeric: bool, bench: Bench) -> None:
    histogram, occupied, amounts, is_crowded = (
        bench.histogram,
        bench.occupied,
        bench.amounts,
        len(rows) > BINS,
    )
    for word in range(4):
        occupied[word] = ~uint64(0) if is_crowded else uint64(0)
    cells, columns = bench.cells, bench.columns
    for i in range(len(rows)):
        cells[uint64(i)] = bins[uint32(rows[uint64(i)])]
    if is_numeric:
        for i in range(len(rows)):
            histogram[cells[uint64(i)] * width] += amounts[uint64(i)]
            histogram[cells[uint64(i)] * width + uint64(1)] += bench.copies[uint64(i)]
    else:
        for i in range(len(rows)):
            histogram[cells[uint64(i)] * width + columns[uint64(i)]] += amounts[uint64(i)]
    if not is_crowded:
        a, b, c, d = uint64(0), uint64(0), uint64(0), uint64(0)
        for i in range(len(rows)):
            word, bit = cells[uint64(i)] >> 6, uint64(1) << uint64(cells[uint64(i)] & 63)
            a |= bit * uint64(word == 0)
            b |= bit * uint64(word == 1)
            c |= bit * uint64(word == 2)
            d |= bit * uint64(word == 3)
        occupied[0], occupied[1], occupied[2], occupied[3] = a, b, c, d
    occupied[3] &= ~(uint64(1) << uint64(63))


@inlined
def _best_bin(
    width: Any, bar: float, here: Here, data: Training, bench: Bench
) -> tuple[float, int, bool, int]:
    """The gain, the last bin on the left (NONE if none beats `bar`), whether missing rows go left,
    and how many bins have rows. It empties the histogram.
    """
    histogram, left, right, totals = bench.histogram, bench.sides[0], bench.sides[1], bench.sides[2]
    size, fewest, criterion = float(here.size), float(data.min_leaf), data.criterion
    of_missing, missing = uint64(BINS) * width, 0.0
    for place in range(uint64(criterion == VARIANCE), width):
        missing += histogram[of_missing + place]
    best, last, missing_left, used = bar, NONE, False, 0
    for side in range(2 if missing else 1):
        kept, before, used = 1.0 if missing and not side else 0.0, missing * side, 0
        for place in range(width):
            left[place] = histogram[of_missing + place] * side
            histogram[of_missing + place] *= kept
        for word in range(4):
            bits = bench.occupied[word]
            while bits:
                its_bin = uint64(word * 64) + uint64(trailing_zeros(bits))
                bits &= bits - uint64(1)
                added, on_left, on_right = 0.0, 0.0, 0.0
                for place in range(width):
                    amount = histogram[its_bin * width + place]
                    histogram[its_bin * width + place] = amount * kept
                    now = left[place] + amount
                    left[place], added = now, added + amount
                    on_left += now * now
                    on_right += (totals[place] - now) ** 2
                before, was = left[1] if criterion == VARIANCE else before + added, before
                used += before > was
                after = size - before
                if before < fewest or after < fewest:
                    continue
                if criterion == GINI:
                    gain = (on_left * after + on_right * before) / (before * after) - here.merit
                elif criterion == VARIANCE:
                    gain = left[0] * left[0] * size / (before * after)
                else:
                    for place in range(width):
                        right[place] = totals[place] - left[place]
                    places, sizes = bench.places[:width], (signed(before), signed(after))
                    merits = merit_of(left, sizes[0], places, data) + merit_of(
                        right, sizes[1], places, data
                    )
                    gain = gain_of(
                        merits, data.n_log_n[sizes[0]] + data.n_log_n[sizes[1]], here, data
                    )
                if gain > bar:
                    best, last, missing_left, bar = (
                        gain,
                        signed(its_bin),
                        side == 1,
                        gain + here.tolerance,
                    )
    return best, last, missing_left, used


@inlined
def _repeat(run: Ints, count: int, copies: Ints) -> None:
    """From `count` different rows at its start, fill the run with all their copies."""
    end = len(run)
    for i in range(count - 1, -1, -1):
        entry = run[uint64(i)]
        for _ in range(copies[uint32(entry)]):
            end -= 1
            run[uint64(end)] = entry


@helper
def _sort(rows: Ints, ranks: Ints, rank_count: int, run: Ints, spare: Ints, counts: Ints) -> None:
    """Put the rows' entries at the start of `run`, in order."""
    count = len(rows)
    for i in range(count):
        entry, at = signed(ranks[uint32(rows[i])]) << 32 | rows[i], i
        while count <= MOST_INSERTED and at and run[at - 1] > entry:
            run[at] = run[at - 1]
            at -= 1
        run[at] = entry
    shift = 0
    while count > MOST_INSERTED and rank_count >> shift:  # a missing rank is all ones, so goes last
        for digit in range(257):
            counts[digit] = 0
        for entry in run[:count]:
            counts[uint64((entry >> 32 + shift & 255) + 1)] += 1
        for digit in range(256):
            counts[digit + 1] += counts[digit]
        for entry in run[:count]:
            spare[uint64(counts[uint64(entry >> 32 + shift & 255)])] = entry
            counts[uint64(entry >> 32 + shift & 255)] += 1
        for i in range(count):
            run[i] = spare[i]
        shift += 8


@inlined
def _has_few_strays(here: Here, bench: Bench) -> bool:
    """Whether all the rows outside the largest class would fit in two bins."""
    largest = 0.0
    for place in range(here.classes):
        largest = max(largest, bench.sides[2, place])
    return (here.size - largest) * BINS < 2 * here.size


@inlined
def _choose_split(
    node: Any, rows: Ints, here: Here, data: Training, binned: Binned, work: Scratch, bench: Bench
) -> tuple[int, bool]:
    """Record the best feature. Returns the last rank on the left, and if missing rows go left."""
    _line_up(rows, here, data, work, bench)
    is_numeric = data.criterion == VARIANCE
    width, bar, limit, missing_left = uint64(2 if is_numeric else here.classes), -np.inf, 0, False
    has_few_strays = not is_numeric and _has_few_strays(here, bench)
    for turn in range(len(bench.features)):
        if turn >= binned.tried and node["branches"]:
            break
        feature = (
            _draw_feature(turn, bench.features, bench.random)
            if binned.tried < len(bench.features)
            else turn
        )
        style, ranks = data.styles[feature], binned.rank_counts[feature]
        gain, last, goes_left, routes, needs_sorting = bar, NONE, False, 0, True
        if style == THRESHOLD:
            _count(rows, binned.bins[feature], width, is_numeric, bench)
            gain, last, goes_left, used = _best_bin(width, bar, here, data, bench)
            last = ((last + 1) * ranks - 1) // BINS
            is_coarse = used < min(FEWEST_BINS, len(rows)) or (has_few_strays and gain > bar)
            needs_sorting = ranks > BINS and is_coarse
        if needs_sorting:
            run = bench.run[: here.size]
            _sort(rows, binned.ranks[feature], ranks, run, work.spare, bench.counts)
            if run[0] >> 32 == run[len(rows) - 1] >> 32:
                continue
            _repeat(run, len(rows), data.copies)
            if style == THRESHOLD:
                gain, place, goes_left = best_threshold(run, bar, here, data, work)
                last = run[place - 1] >> 32
            else:
                gain, _, routes = best_grouping(run, style, bar, here, data, work)
        if gain > bar:
            bar, limit, missing_left = gain + here.tolerance, last, goes_left
            node["feature"], node["branches"], node["routes"] = feature, 2, routes
            if bar >= perfect_gain(node, here, data):
                break
    return limit, missing_left


@inlined
def _part(
    node: Any,
    count: int,
    limit: int,
    missing_left: bool,
    data: Training,
    binned: Binned,
    work: Scratch,
    bench: Bench,
) -> tuple[int, int]:
    """Finish the split, and move the rows. Returns the left child's size and different rows."""
    ranks, spare, start = binned.ranks[node["feature"]], work.spare, uint64(node["start"])
    rows, cells = bench.rows, bench.cells
    kept, moved, size, below, above = start, uint64(0), 0, -1, signed(MISSING_RANK) << 32
    for i in range(count):
        cells[uint64(i)] = ranks[uint32(rows[start + uint64(i)])]
    for i in range(count):
        row, rank = rows[start + uint64(i)], signed(cells[uint64(i)])
        goes_right = uint64(work.branch_of_row[uint32(row)] if node["routes"] else rank > limit)
        if rank == MISSING_RANK:
            goes_right = goes_right if node["routes"] else uint64(not missing_left)
            node["missing_branch"] = goes_right
        else:
            entry, mask = rank << 32 | row, -signed(goes_right)
            below, above = (
                max(below, entry | mask),
                min(above, entry | (~mask & 0x7FFFFFFF00000000)),
            )
        rows[kept], spare[moved] = (
            row,
            row,
        )  # writing to both spares a jump that cannot be predicted
        kept += uint64(1) - goes_right
        moved += goes_right
        size += signed(data.copies[uint32(row)] * (uint64(1) - goes_right))
    for i in range(moved):
        rows[start + uint64(size) + uint64(i)] = spare[i]
    if node["routes"] == 0:
        values, has_none_above = data.matrix[node["feature"]], above >> 32 == MISSING_RANK
        node["threshold"] = (
            np.inf if has_none_above else between(values[uint32(below)], values[uint32(above)])
        )
    node["largest_branch"] = 2 * size < node["size"]
    return size, signed(kept - start)


@entry_point
def grow(
    nodes: Array, data: Training, binned: Binned, work: Scratch, bench: Bench, cancelled: Array
) -> int:
    """Grow one tree on `data.copies` of each row, and return how many of `nodes` it has."""
    waiting, rows, count, grown = bench.waiting, bench.rows, 0, 0
    for row in range(len(data.copies)):
        rows[count] = row
        count += data.copies[row] > 0
    for feature in range(len(bench.features)):
        bench.features[feature] = feature
    waiting[0, 0], waiting[0, 1], waiting[0, 2], waiting[0, 3], waiting[0, 4] = (
        0,
        0,
        0,
        len(data.copies),
        count,
    )
    top = 0
    while top >= 0 and not cancelled[0]:
        node, task = nodes[grown], waiting[top]
        start, size, count = task[2], task[3], task[4]
        node["parent"], node["branch"], node["start"], node["size"] = task[0], task[1], start, size
        node["depth"] = nodes[task[0]]["depth"] + 1 if grown else 0
        node["branches"], node["routes"], node["largest_branch"], node["threshold"] = 0, 0, 0, 0
        here, may_split = describe(rows[start : start + count], node, data, work)
        limit, missing_left = 0, False
        if may_split:
            limit, missing_left = _choose_split(
                node, rows[start : start + count], here, data, binned, work, bench
            )
        for label in work.present[: here.classes]:
            work.totals[label] = 0
        if node["branches"]:
            left, different = _part(node, count, limit, missing_left, data, binned, work, bench)
            task[0], task[1], task[2], task[3], task[4] = (
                grown,
                1,
                start + left,
                size - left,
                count - different,
            )
            top += 1
            task = waiting[top]
            task[0], task[1], task[2], task[3], task[4] = grown, 0, start, left, different
        else:
            _repeat(rows[start : start + size], count, data.copies)
            top -= 1
        grown += 1
    return grown


@entry_point
def add_votes(votes: Floats, vote_of_node: Ints, leaves: Ints, total: Floats) -> None:
    for row in range(len(leaves)):
        vote = uint32(vote_of_node[uint32(leaves[uint64(row)])])
        for place in range(total.shape[1]):
            total[uint64(row), uint64(place)] += votes[vote, uint64(place)]
