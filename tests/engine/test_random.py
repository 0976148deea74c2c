from collections import Counter
from itertools import permutations

import pytest

import hantei as ht


def test_the_stream_is_splitmix64():
    random = ht.Random(0)
    assert [random._next() for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    assert ht.Random(0).random() == (0xE220A8397B1DCDAF >> 11) / 2**53


def test_randint_is_even_and_includes_both_ends():
    random = ht.Random(1)
    counts = Counter(random.randint(-1, 2) for _ in range(8000))
    assert sorted(counts) == [-1, 0, 1, 2]
    assert all(1850 < count < 2150 for count in counts.values())


def test_shuffle_reaches_every_order():
    random, seen = ht.Random(2), set()
    for _ in range(100):
        items = [1, 2, 3]
        random.shuffle(items)
        seen.add(tuple(items))
    assert seen == set(permutations([1, 2, 3]))


def test_a_set_is_refused_because_its_order_varies():
    with pytest.raises(TypeError, match="sorted"):
        ht.Random().choice({"a", "b"})


def test_a_sample_is_any_order_of_different_options_equally_often():
    random = ht.Random(5)
    counts = Counter("".join(random.sample("abcd", 2)) for _ in range(6000))
    assert set(counts) == {a + b for a in "abcd" for b in "abcd" if a != b}
    assert all(420 < count < 580 for count in counts.values())
    with pytest.raises(ValueError, match="Cannot take 5 of 4"):
        random.sample("abcd", 5)
