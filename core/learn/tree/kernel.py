"""The compiled search for splits, which grows a tree.

A node is a range of each feature's sorted entries. A split partitions every range stably, so
nothing is sorted twice. The *merit* of some rows is minus their impurity times their number,
give or take a term that no split changes; a split's gain is the children's merit less the
parent's. Indices in hot loops are unsigned, which spares Numba's test for negative ones.
"""

from typing import Any

import numpy as np
from numpy import uint32, uint64

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.learn.tree.compiling import entry_point, helper, inlined, signed
from satsuma.core.learn.tree.records import (
    EACH_VALUE,
    ENTROPY,
    ERROR,
    GAIN_RATIO,
    GINI,
    MISSING_RANK,
    MOST_VALUES_SEARCHED_FULLY,
    NONE,
    THRESHOLD,
    VARIANCE,
    Here,
    Scratch,
    Training,
)

BUILT_ON = "82094436"  # see compiling.py


@entry_point
def pack(matrix: Floats, orders: Ints, entries: Ints) -> None:
    """Make each feature's entries from an order in which NaN may be mixed with infinity."""
    for feature in range(len(matrix)):
        values, packed = matrix[feature], entries[feature]
        front, back, rank, previous = 0, len(values) - 1, 0, -np.inf
        for row in orders[feature]:
            value = values[uint64(row)]
            if value != value:
                packed[back] = MISSING_RANK << 32 | row
                back -= 1
            else:
                rank += value != previous
                previous = value
                packed[uint64(front)] = rank << 32 | row
                front += 1


@inlined
def _describe_classes(run: Ints, node: Any, data: Training, work: Scratch) -> Here:
    labels, totals, classes, size = data.labels, work.totals, 0, signed(node["size"])
    for entry in run:
        label = labels[uint32(entry)]
        if totals[label] == 0:
            work.present[classes] = label
            classes += 1
        totals[label] += data.copies[uint32(entry)]
    majority = work.present[0]
    for label in work.present[:classes]:
        work.tallies[0, label] = totals[label]
        if totals[label] > totals[majority] or (
            totals[label] == totals[majority] and label < majority
        ):
            majority = label
    node["value"] = majority
    node["loss"] = size - totals[majority]
    merit = merit_of(work.tallies[0], size, work.present[:classes], data)
    # Each term of an entropy is rounded to half a quantum; Gini only suffers a division.
    tolerance = size * 1e-14 if data.criterion == GINI else data.quantum * (2 * classes + 4)
    return Here(size, classes, merit, 0.0, 0.0, tolerance)


@inlined
def _describe_numbers(run: Ints, node: Any, data: Training, work: Scratch) -> Here:
    # Measured from one of the values, so that equal values give exactly no loss.
    origin, total, size = data.targets[uint32(run[0])], 0.0, signed(node["size"])
    for entry in run:
        total += (data.targets[uint32(entry)] - origin) * data.copies[uint32(entry)]
    mean, rest, loss = origin + total / size, 0.0, 0.0
    for entry in run:
        deviation = data.targets[uint32(entry)] - mean
        rest += deviation * data.copies[uint32(entry)]
        loss += deviation * deviation * data.copies[uint32(entry)]
    node["value"], node["loss"] = mean, loss
    work.present[0] = 0
    return Here(size, 1, 0.0, mean, rest / size, loss * 1e-11)


@inlined
def describe(run: Ints, node: Any, data: Training, work: Scratch) -> tuple[Here, bool]:
    """Start the node as a leaf, and say whether it may split. `run` has each of its rows once."""
    node["feature"], node["missing_branch"] = NONE, NONE
    if data.criterion == VARIANCE:
        here, settled = _describe_numbers(run, node, data, work), False
    else:
        here = _describe_classes(run, node, data, work)
        settled = (here.size - node["loss"]) / here.size >= data.stop_at_majority
    has_room = here.size >= data.min_split and node["depth"] < data.max_depth
    return here, has_room and node["loss"] > 0 and not settled


@inlined
def perfect_gain(node: Any, here: Here, data: Training) -> float:
    """That of a split into pure children, which no later feature can beat."""
    if data.criterion == VARIANCE:
        return node["loss"]  # type: ignore[no-any-return]
    if data.criterion == GAIN_RATIO:
        return 1.0
    return (0 if data.criterion == ENTROPY else here.size) - here.merit


@helper
def between(low: float, high: float) -> float:
    """Beside an infinity, or between neighbouring floats, no number lies in the middle."""
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low


@inlined
def merit_of(tally: Floats, size: int, present: Ints, data: Training) -> float:
    merit = 0.0
    if data.criterion == ERROR:
        for label in present:
            merit = tally[label] if tally[label] > merit else merit
        return merit
    if data.criterion == GINI or data.criterion == VARIANCE:
        for label in present:
            merit += tally[label] * tally[label]
        return merit / size
    for label in present:
        merit += data.n_log_n[uint64(tally[label])]
    return merit - data.n_log_n[size]  # type: ignore[no-any-return]


@inlined
def gain_of(merits: float, sizes_n_log_n: float, here: Here, data: Training) -> float:
    """A split's worth, given its children's summed merits and summed n·log n of their sizes."""
    gain = merits - here.merit
    if data.criterion == GAIN_RATIO:
        gain /= data.n_log_n[here.size] - sizes_n_log_n
    return gain


@helper
def _tally(run: Ints, tally: Floats, here: Here, data: Training, work: Scratch) -> None:
    """Count each class, or sum the deviations of a numeric target."""
    for label in work.present[: here.classes]:
        tally[label] = 0.0
    for entry in run:
        if data.criterion == VARIANCE:
            tally[0] += data.targets[uint32(entry)] - here.mean - here.drift
        else:
            tally[data.labels[uint32(entry)]] += 1.0


@helper
def _best_cut(
    run: Ints, fewest: int, bar: float, here: Here, data: Training, work: Scratch
) -> tuple[float, int]:
    """The best place to cut `run` between two ranks: its gain, and the rows before it.

    Those are at least `fewest`, or 0 if no cut gains more than `bar`. The first of a tie wins.
    """
    size, criterion, labels = here.size, data.criterion, data.labels
    left, right, n_log_n, step = work.left, work.right, data.n_log_n, data.n_log_n_step
    present = work.present[: here.classes]
    # What is kept up to date for each side as rows cross over depends on the criterion.
    kept_left, kept_right = 0.0, 0.0
    if criterion == ERROR:
        for label in present:
            right[label] = 0
        for i in range(size - 1, 0, -1):
            label = labels[uint32(run[i])]
            right[label] += 1
            kept_right += right[label] > kept_right
            work.keys[i] = kept_right
    for label in present:
        left[label], right[label] = 0, work.totals[label]
        kept_right += float(right[label]) ** 2 if criterion == GINI else n_log_n[right[label]]

    best, place = bar, 0
    for before in range(1, size - data.min_leaf + 1):
        entry, after = run[uint64(before - 1)], size - before
        if criterion == VARIANCE:
            kept_left += data.targets[uint32(entry)] - here.mean - here.drift
            gain = kept_left * kept_left * size / (float(before) * after)
        else:
            label = labels[uint32(entry)]
            was_left, now_right = left[label], uint32(right[label] - 1)
            left[label], right[label] = was_left + 1, now_right
            if criterion == GINI:
                kept_left += 2 * was_left + 1
                kept_right -= 2 * now_right + 1
                gain = (kept_left * after + kept_right * before) / (float(before) * after)
                gain -= here.merit
            elif criterion == ERROR:
                kept_left += was_left >= kept_left
                gain = kept_left + work.keys[before] - here.merit
            else:
                kept_right += step[was_left] - step[now_right]  # both sides in one sum
                sizes = n_log_n[uint64(before)] + n_log_n[uint64(after)]
                gain = kept_right - sizes - here.merit
                if criterion != ENTROPY:
                    gain /= n_log_n[size] - sizes
        if gain > bar and before >= fewest and entry >> 32 != run[uint64(before)] >> 32:
            best, place, bar = gain, before, gain + here.tolerance
    return best, place


@helper
def _count_missing(run: Ints) -> int:
    missing = 0
    while missing < len(run) and run[len(run) - 1 - missing] >> 32 == MISSING_RANK:
        missing += 1
    return missing


@helper
def _copy(source: Ints, target: Ints) -> None:
    for i in range(len(source)):
        target[uint64(i)] = source[uint64(i)]


@helper
def _send(run: Ints, branch: int, branch_of_row: Ints) -> None:
    for entry in run:
        branch_of_row[uint32(entry)] = branch


@helper
def best_threshold(
    run: Ints, bar: float, here: Here, data: Training, work: Scratch
) -> tuple[float, int, bool]:
    """The gain, the known rows that go left (0 if none beats `bar`), and whether missing do too.

    Missing rows sort last, so the first scan also tries known against missing.
    """
    gain, place = _best_cut(run, data.min_leaf, bar, here, data, work)
    missing = _count_missing(run)
    if missing:
        known = here.size - missing
        _copy(run[known:], work.spare)
        _copy(run[:known], work.spare[missing:])
        fewest = data.min_leaf if data.min_leaf > missing else missing + 1
        tie = gain - here.tolerance if place else bar
        other, cut = _best_cut(work.spare[: here.size], fewest, tie, here, data, work)
        if cut and (place == 0 or cut - missing < place or other > gain + here.tolerance):
            return other, cut - missing, True
    return gain, place, False


@helper
def _find_groups(run: Ints, bounds: Ints) -> int:
    """Count the categories, missing included. Group g is run[bounds[g] : bounds[g + 1]]."""
    groups, rank = 0, NONE
    for i in range(len(run)):
        if run[i] >> 32 != rank:
            rank = run[i] >> 32
            bounds[groups] = i
            groups += 1
    bounds[groups] = len(run)
    return groups


@helper
def _best_of_all_subsets(
    run: Ints, groups: int, bar: float, here: Here, data: Training, work: Scratch
) -> float:
    """Try every division of the groups in two, moving one group at a time (a Gray code)."""
    bounds, present = work.bounds, work.present[: here.classes]
    left, right = work.tallies[groups], work.tallies[groups + 1]
    _tally(run, left, here, data, work)
    _tally(run[:0], right, here, data, work)
    for group in range(groups):
        _tally(run[bounds[group] : bounds[group + 1]], work.tallies[group], here, data, work)
    best, chosen, on_right, moved = -np.inf, 0, 0, 0
    for turn in range(1, 1 << (groups - 1)):
        group = 1
        while not turn >> (group - 1) & 1:
            group += 1
        on_right ^= 1 << group
        sign = 1 if on_right >> group & 1 else -1
        moved += sign * (bounds[group + 1] - bounds[group])
        for label in present:
            left[label] -= sign * work.tallies[group, label]
            right[label] += sign * work.tallies[group, label]
        stayed = here.size - moved
        if moved >= data.min_leaf and stayed >= data.min_leaf:
            merits = merit_of(left, stayed, present, data) + merit_of(right, moved, present, data)
            gain = gain_of(merits, data.n_log_n[stayed] + data.n_log_n[moved], here, data)
            if gain > bar:
                best, chosen, bar = gain, on_right, gain + here.tolerance
    if chosen:
        for group in range(groups):
            _send(run[bounds[group] : bounds[group + 1]], chosen >> group & 1, work.branch_of_row)
    return best


@helper
def _sort_by_key(order: Ints, keys: Floats) -> None:
    """Shell sort: Numba's own sorts allocate, and take seconds to compile."""
    gap = len(order)
    while gap > 1:
        gap = 1 if gap < 5 else (5 * gap - 1) // 11
        for i in range(gap, len(order)):
            item, j = order[i], i
            while j >= gap and keys[order[j - gap]] > keys[item]:
                order[j] = order[j - gap]
                j -= gap
            order[j] = item


@helper
def _best_of_lined_up_subsets(
    run: Ints, groups: int, bar: float, here: Here, data: Training, work: Scratch
) -> float:
    """Line the groups up by their share of one class, or their mean, and cut the line.

    That is exact for two classes and for numbers. With more classes, each large one is tried.
    """
    bounds, lined_up, best, largest = work.bounds, work.spare[: here.size], -np.inf, 0.0
    pivots = work.present[: here.classes if here.classes > 2 else 1]
    for pivot in pivots:
        largest = work.totals[pivot] if work.totals[pivot] > largest else largest
    for pivot in pivots:
        if work.totals[pivot] < largest and work.totals[pivot] < here.size * data.pivot_share:
            continue
        largest += work.totals[pivot] == largest  # of many equally small classes, try one
        for group in range(groups):
            total = 0.0
            for entry in run[bounds[group] : bounds[group + 1]]:
                if data.criterion == VARIANCE:
                    total += data.targets[uint32(entry)] - here.mean
                else:
                    total += data.labels[uint32(entry)] == pivot
            work.keys[group] = total / (bounds[group + 1] - bounds[group])
            work.order[group] = group
        _sort_by_key(work.order[:groups], work.keys)
        filled, first_group_at = 0, 0
        for group in work.order[:groups]:
            first_group_at = filled if group == 0 else first_group_at
            _copy(run[bounds[group] : bounds[group + 1]], lined_up[filled:])
            filled += bounds[group + 1] - bounds[group]
        gain, place = _best_cut(lined_up, data.min_leaf, bar, here, data, work)
        if place:
            best, bar = gain, gain + here.tolerance
            branch = int(first_group_at >= place)  # the first category is always in branch 0
            _send(lined_up[:place], branch, work.branch_of_row)
            _send(lined_up[place:], 1 - branch, work.branch_of_row)
    return best


@helper
def _branch_per_value(
    run: Ints, groups: int, bar: float, here: Here, data: Training, work: Scratch
) -> float:
    """One branch for each of two or more known values; missing rows join the best of them."""
    bounds, present, n_log_n = work.bounds, work.present[: here.classes], data.n_log_n
    tally, of_missing = work.tallies[0], work.tallies[1]
    missing = _count_missing(run)
    values = groups - (missing > 0)
    _tally(run[here.size - missing :], of_missing, here, data, work)
    merits, sizes, too_small = 0.0, 0.0, 0
    for group in range(values):
        size = bounds[group + 1] - bounds[group]
        _tally(run[bounds[group] : bounds[group + 1]], tally, here, data, work)
        work.keys[group] = merit_of(tally, size, present, data)
        merits += work.keys[group]
        sizes += n_log_n[size]
        too_small += size < data.min_leaf
    best, host = -np.inf, NONE
    for group in range(values if missing else 1):
        size = bounds[group + 1] - bounds[group]
        if too_small > (size < data.min_leaf) or size + missing < data.min_leaf:
            continue
        _tally(run[bounds[group] : bounds[group + 1]], tally, here, data, work)
        for label in present:
            tally[label] += of_missing[label]
        joined = merits - work.keys[group] + merit_of(tally, size + missing, present, data)
        gain = gain_of(joined, sizes - n_log_n[size] + n_log_n[size + missing], here, data)
        if gain > bar:
            best, host, bar = gain, group, gain + here.tolerance
    if host != NONE:
        for group in range(groups):
            branch = group if group < values else host
            _send(run[bounds[group] : bounds[group + 1]], branch, work.branch_of_row)
    return best


@helper
def best_grouping(
    run: Ints, style: int, bar: float, here: Here, data: Training, work: Scratch
) -> tuple[float, int, int]:
    """The gain, branches and known values of a split of categories.

    If the gain is above `bar`, `branch_of_row` now holds that split.
    """
    groups = _find_groups(run, work.bounds)
    values = groups - (run[len(run) - 1] >> 32 == MISSING_RANK)
    if style == EACH_VALUE and values > 1:
        return _branch_per_value(run, groups, bar, here, data, work), values, values
    lining_up_is_exact = here.classes <= 2
    for group in range(groups):
        lining_up_is_exact &= work.bounds[group + 1] - work.bounds[group] >= data.min_leaf
    if lining_up_is_exact or groups > MOST_VALUES_SEARCHED_FULLY:
        return _best_of_lined_up_subsets(run, groups, bar, here, data, work), 2, values
    return _best_of_all_subsets(run, groups, bar, here, data, work), 2, values


@helper
def _choose_split(node: Any, here: Here, data: Training, work: Scratch, cancelled: Array) -> None:
    """Record the best split in `node` and `branch_of_row`, even if it gains nothing (XOR)."""
    start, stop = node["start"], node["start"] + here.size
    bar, place, missing_left = -np.inf, 0, False
    for feature in range(len(data.entries)):
        run, style = data.entries[feature, start:stop], data.styles[feature]
        if run[0] >> 32 == run[here.size - 1] >> 32 or cancelled[0]:
            continue
        if style == THRESHOLD:
            gain, cut, goes_left = best_threshold(run, bar, here, data, work)
            branches, routes = 2, 0
        else:
            gain, branches, routes = best_grouping(run, style, bar, here, data, work)
            cut, goes_left = 0, False
        if gain > bar:
            bar, place, missing_left = gain + here.tolerance, cut, goes_left
            node["feature"], node["branches"], node["routes"] = feature, branches, routes
            if bar >= perfect_gain(node, here, data):
                break
    if node["branches"] == 0:
        return
    run, values = data.entries[node["feature"], start:stop], data.matrix[node["feature"]]
    known = here.size - _count_missing(run)
    if place:
        for i in range(here.size):
            goes_right = i >= place and not (missing_left and i >= known)
            work.branch_of_row[uint32(run[uint64(i)])] = goes_right
        low, high = values[uint32(run[place - 1])], values[uint32(run[place])]
        node["threshold"] = np.inf if place == known else between(low, high)
    if known < here.size:
        node["missing_branch"] = work.branch_of_row[uint32(run[known])]


@helper
def _add_children(nodes: Array, slot: int, data: Training, work: Scratch) -> int:
    """Fill the children's slots, and return the size of the largest."""
    node = nodes[slot]
    sizes = work.order[: node["branches"]]
    for branch in range(len(sizes)):
        sizes[branch] = 0
    for entry in data.entries[0, node["start"] : node["start"] + node["size"]]:
        sizes[uint32(work.branch_of_row[uint32(entry)])] += 1
    offset, child_slot = 0, slot + 1
    for branch in range(len(sizes)):
        child = nodes[child_slot]
        child["parent"], child["branch"], child["depth"] = slot, branch, node["depth"] + 1
        child["start"], child["size"] = node["start"] + offset, sizes[branch]
        if sizes[branch] > sizes[node["largest_branch"]]:
            node["largest_branch"] = branch
        offset += sizes[branch]
        child_slot += 2 * sizes[branch] - 1
    return sizes[node["largest_branch"]]  # type: ignore[no-any-return]


@helper
def _partition(run: Ints, branches: int, work: Scratch) -> None:
    """Sort `run` stably by branch. The branches' sizes are in `work.order`."""
    branch_of_row, spare = work.branch_of_row, work.spare
    if branches == 2:
        kept, moved = uint64(0), uint64(0)
        for entry in run:  # writing to both sides spares a jump that cannot be predicted
            goes_right = uint64(branch_of_row[uint32(entry)])
            run[kept], spare[moved] = entry, entry
            kept += uint64(1) - goes_right
            moved += goes_right
        _copy(spare[:moved], run[kept:])
        return
    work.bounds[0] = 0
    for branch in range(branches):
        work.bounds[branch + 1] = work.bounds[branch] + work.order[branch]
    for entry in run:
        branch = branch_of_row[uint32(entry)]
        spare[work.bounds[branch]] = entry
        work.bounds[branch] += 1
    _copy(spare[: len(run)], run)


@entry_point
def grow(
    nodes: Array, first: int, last: int, data: Training, work: Scratch, cancelled: Array
) -> None:
    """Split each node in slots `first` up to `last`, including those that this adds.

    A node of n rows owns the 2n - 1 slots from its own, which is all that its subtree can need.
    So threads never meet, and the tree is the same whichever of them grows what.
    """
    for slot in range(first, last):
        node = nodes[slot]
        if node["size"] == 0 or cancelled[0]:
            continue
        start, stop = node["start"], node["start"] + node["size"]
        here, may_split = describe(data.entries[0, start:stop], node, data, work)
        if may_split:
            _choose_split(node, here, data, work, cancelled)
        for label in work.present[: here.classes]:
            work.totals[label] = 0
        if node["branches"] == 0:
            continue
        largest = _add_children(nodes, slot, data, work)
        goes_on = largest >= data.min_split and node["depth"] + 1 < data.max_depth
        # Feature 0 says which rows a node has. A feature that is constant here stays so.
        for feature in range(len(data.entries) if goes_on else 1):
            run = data.entries[feature, start:stop]
            if feature == 0 or run[0] >> 32 != run[len(run) - 1] >> 32:
                _partition(run, node["branches"], work)
