"""Put a step's events in order: by time, then by the age of their sides.

An event is twice a row of `Pairs`, plus 1 for its EXIT. This is a bucket sort, so it takes linear
time on the usual input; a bucket that is too full is merge-sorted.
"""

from __future__ import annotations

import cython

from hantei.physics.codes import FIRST_TILE_ID

if not cython.compiled:
    from hantei.geometry.native import Wholes, copy_wholes, truncate
    from hantei.physics.contacts.pairs import Pairs
    from hantei.physics.state.table import Items

FEW = 12  # Insertion sort is quickest for so few.


def time_of(pairs: Pairs, event: int) -> float:
    time = pairs.time[event >> 1]
    return max(pairs.leave[event >> 1], time) if event & 1 else time


def comes_before(pairs: Pairs, first: int, second: int) -> bool:
    i, j = first >> 1, second >> 1
    time_i, time_j = time_of(pairs, first), time_of(pairs, second)
    if time_i != time_j:
        return time_i < time_j
    if pairs.id_a[i] != pairs.id_a[j]:
        return pairs.id_a[i] < pairs.id_a[j]
    if pairs.id_b[i] != pairs.id_b[j]:
        return pairs.id_b[i] < pairs.id_b[j]
    if pairs.member_a[i] != pairs.member_a[j]:
        return pairs.member_a[i] < pairs.member_a[j]
    if pairs.member_b[i] != pairs.member_b[j]:
        return pairs.member_b[i] < pairs.member_b[j]
    return first < second


def insertion_sort(pairs: Pairs, events: Wholes, first: int, end: int) -> None:
    for i in range(first + 1, end):
        event, j = events[i], i
        while j > first and comes_before(pairs, event, events[j - 1]):
            events[j] = events[j - 1]
            j -= 1
        events[j] = event


def merge_sort(pairs: Pairs, events: Wholes, scratch: Wholes, first: int, end: int) -> None:
    if end - first <= FEW:
        insertion_sort(pairs, events, first, end)
        return
    middle = (first + end) >> 1
    merge_sort(pairs, events, scratch, first, middle)
    merge_sort(pairs, events, scratch, middle, end)
    if comes_before(pairs, events[middle - 1], events[middle]):
        return
    copy_wholes(events, first, scratch, first, middle - first)
    i, j, k = first, middle, first
    while i < middle:
        if j == end or comes_before(pairs, scratch[i], events[j]):
            events[k] = scratch[i]
            i += 1
        else:
            events[k] = events[j]
            j += 1
        k += 1


class EventSorter:
    buckets: Items  # Of each event.
    starts: Items
    scratch: Items

    def __init__(self) -> None:
        self.buckets = Items()
        self.starts = Items()
        self.scratch = Items()

    def sort(self, pairs: Pairs, events: Items) -> None:
        count, listed = events.count, events.item
        if count <= FEW:
            insertion_sort(pairs, listed, 0, count)
            return
        self.buckets.count = self.scratch.count = 0
        self.buckets.reserve(count)
        self.scratch.reserve(count)
        total = self.choose_buckets(pairs, listed, count)
        self.starts.fill(total + 1, 0)
        buckets, starts, scratch = self.buckets.item, self.starts.item, self.scratch.item
        for k in range(count):
            starts[buckets[k] + 1] += 1
        for bucket in range(total):
            starts[bucket + 1] += starts[bucket]
        copy_wholes(listed, 0, scratch, 0, count)
        for k in range(count):
            listed[starts[buckets[k]]] = scratch[k]
            starts[buckets[k]] += 1
        first = 0
        for bucket in range(total):
            if starts[bucket] - first > 1:
                merge_sort(pairs, listed, scratch, first, starts[bucket])
            first = starts[bucket]

    def choose_buckets(self, pairs: Pairs, events: Wholes, count: int) -> int:
        """Give each event a bucket, never a lower one to a later event. Returns how many there are.

        Most events are a STAY at time 0. Those are spread by `id_a`, and within that by the
        next key that varies; the others are spread by time.
        """
        id_a, id_b, buckets = pairs.id_a, pairs.id_b, self.buckets.item
        low_a = high_a = id_a[events[0] >> 1]
        first_b, first_member = id_b[events[0] >> 1], pairs.member_a[events[0] >> 1]
        b_varies = member_varies = 0
        for k in range(count):
            i = events[k] >> 1
            low_a, high_a = min(low_a, id_a[i]), max(high_a, id_a[i])
            b_varies |= id_b[i] ^ first_b
            member_varies |= pairs.member_a[i] ^ first_member
        second = pairs.member_b
        if b_varies:
            second = id_b
        elif member_varies:
            second = pairs.member_a
        low, high = FIRST_TILE_ID, -1
        for k in range(count):
            key = second[events[k] >> 1]
            low, high = min(low, key), max(high, key if key < FIRST_TILE_ID else -1)
        low = min(low, high)
        span = high - low + 2.0
        scale = count / (span * (high_a - low_a + 1.0))
        for k in range(count):
            i, time = events[k] >> 1, time_of(pairs, events[k])
            rank = (id_a[i] - low_a) * span + (min(second[i], high + 1) - low)
            at_start = 1 + min(truncate(rank * scale), count)
            later = count + 2 + truncate(min(max(time, 0.0), 1.0) * count)
            buckets[k] = at_start * (time == 0.0) + later * (time > 0.0)
        return 2 * count + 3
