cimport cython
from hantei.geometry.native.inline cimport Whole, Wholes, copy_wholes, truncate
from hantei.physics.contacts.pairs cimport Pairs
from hantei.physics.state.table cimport Items

cdef Whole FEW, FIRST_TILE_ID

cdef double time_of(Pairs pairs, Whole event) except? -1e300
cdef bint comes_before(Pairs pairs, Whole first, Whole second) except -1
cdef int insertion_sort(Pairs pairs, Wholes events, Whole first, Whole end) except -1
cdef void merge_sort(Pairs pairs, Wholes events, Wholes scratch, Whole first, Whole end) except *

@cython.final
cdef class EventSorter:
    cdef Items buckets, starts, scratch

    @cython.locals(first=Whole)
    cdef void sort(self, Pairs pairs, Items events) except *
    @cython.locals(b_varies=Whole, member_varies=Whole, low=Whole, high=Whole)
    cdef Whole choose_buckets(self, Pairs pairs, Wholes events, Whole count) except? 987654321
