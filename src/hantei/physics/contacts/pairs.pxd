cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.state.table cimport Items, Table

cdef Whole KNOWN, LASTING, SKIPPED, VOID, LOW_28

cdef class Pairs(Table):
    cdef Wholes id_a, id_b, member_a, member_b, slot_a, slot_b, flags, column, row, tile, tag_a
    cdef Wholes tag_b
    cdef Reals time, leave, nx, ny, point_x, point_y
    cdef Items buckets

    cdef int bind(self) except -1
    cdef int rehash(self, Whole expected) except -1
    cdef Whole bucket(
        self, Whole id_a, Whole id_b, Whole member_a, Whole member_b
    ) except? 987654321
    cdef Whole find(self, Whole id_a, Whole id_b, Whole member_a, Whole member_b) except? 987654321
    cdef Whole open(self, Whole id_a, Whole id_b, Whole member_a, Whole member_b) except? 987654321
    cpdef Whole row_of_bodies(self, Whole older, Whole younger) except? 987654321
    cpdef object outcome(self, Whole i)
    cdef bint is_ongoing(self, Whole i) except -1
    @cython.locals(total=Whole)
    cpdef Whole count_ongoing(self) except? 987654321
    cdef int carry_on_from(self, Pairs last) except -1
    cdef bint comes_before(self, Whole first, Whole second) except -1
    cdef Items sorted_events(self, Items events)
    cpdef void load(self, object rows) except *
