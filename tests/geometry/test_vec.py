"""Compiled or not, a Vec is a named tuple whose arithmetic is Python's."""

import copy
import gc
import pickle
import weakref
from fractions import Fraction

import numpy as np
import pygame
import pytest

import hantei as ht


def test_it_is_a_named_tuple():
    vec = ht.Vec(y=2.5, x=1.5) * 2
    assert (vec.x, vec[1], vec._asdict(), vec._replace(y=0)) == (3, 5, {"x": 3, "y": 5}, (3, 0))
    assert {(3.0, 5.0): "found"}[vec] == "found"
    for clone in (copy.deepcopy(vec), pickle.loads(pickle.dumps(vec))):
        assert (type(clone), clone) == (ht.Vec, vec)
    match vec:
        case ht.Vec(x, y):
            assert (x, y) == (3, 5)


def test_a_vec_that_is_kept_never_changes_and_a_new_one_has_its_own_hash():
    kept = [ht.Vec(0.5, 1.5) * n for n in range(20)]
    for n in range(100):
        assert hash(ht.Vec(0.25, 2.0) * n) == hash((0.25 * n, 2.0 * n))
    assert kept == [(0.5 * n, 1.5 * n) for n in range(20)]


def test_its_numbers_keep_their_types():
    assert repr((ht.Vec(1, 2) + (1, 1)) * 2 - (0, 0.5)) == "Vec(x=4, y=5.5)"
    assert ht.Vec(Fraction(1, 3), 0) * 3 == (1, 0)


@pytest.mark.parametrize("kind", [tuple, list, np.array, pygame.Vector2])
def test_any_pair_will_do(kind):
    assert ht.Vec(5, 5) - kind([1, 2]) == (4, 3)
    assert ht.Vec(5, 5).dot(kind([1, 2])) == 15


def test_mistakes_raise_as_in_python():
    with pytest.raises(IndexError):
        ht.Vec(1, 2) + (1,)
    with pytest.raises(TypeError):
        ht.Vec(1, 2) + 1
    with pytest.raises(ZeroDivisionError):
        ht.Vec(1.0, 2.0) / 0


def test_a_subclass_is_made_as_itself_and_a_cycle_through_a_vec_is_collected():
    class Size(ht.Vec):
        pass

    class Holder:
        pass

    assert type(Size(1, 2)) is Size
    holder = Holder()
    holder.vec = ht.Vec(holder, 0.0)
    alive = weakref.ref(holder)
    del holder
    gc.collect()
    assert alive() is None
