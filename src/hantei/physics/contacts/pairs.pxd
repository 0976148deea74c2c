cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, prefetch_whole
from hantei.physics.state.table cimport Items, Table

cdef Whole FIRST_TILE_ID, KNOWN, LASTING, SKIPPED, VOID, LOW_28, IN_CACHE

cdef Whole pair_hash(Whole id_a, Whole id_b, Whole member_a, Whole member_b) except? 987654321

cdef class Pairs(Table):
    cdef Wholes id_a, id_b, member_a, member_b, slot_a, slot_b, flags, column, row, tile, tag_a
    cdef Wholes tag_b
    cdef Reals time, leave, nx, ny, point_x, point_y
    cdef Items buckets, unmatched, events
    cdef list removed
    cdef Whole hashed, early, readers, expected, in_order

    cdef int bind(self) except -1
    cpdef void empty(self, Whole expected) except *
    cdef int truncate(self, Whole count) except -1
    cdef int size_buckets(self, Whole expected) except -1
    cdef Whole hash_of(self, Whole i) except? 987654321
    cdef int insert(self, Whole i) except -1
    cdef int hash_the_rest(self) except -1
    @cython.locals(new=Whole)
    cdef int hash_the_new(self) except -1
    cdef bint is_pair(
        self, Whole i, Whole id_a, Whole id_b, Whole member_a, Whole member_b
    ) except -1
    cdef Whole find(self, Whole id_a, Whole id_b, Whole member_a, Whole member_b) except? 987654321
    cpdef Whole append(
        self, Whole id_a, Whole id_b, Whole member_a, Whole member_b
    ) except? 987654321
    cdef Whole open(self, Whole id_a, Whole id_b, Whole member_a, Whole member_b) except? 987654321
    cdef Whole open_first(
        self, Whole id_a, Whole id_b, Whole member_a, Whole member_b
    ) except? 987654321
    cpdef Whole row_of_bodies(self, Whole older, Whole younger) except? 987654321
    cpdef object outcome(self, Whole i)
    cdef bint is_ongoing(self, Whole i) except -1
    @cython.locals(total=Whole)
    cpdef Whole count_ongoing(self) except? 987654321
    cdef int match_with(self, Pairs last) except -1
    cdef Whole guess(self, Whole first, Pairs last, Whole j) except? 987654321
    cdef int mark_known(self, Whole i, Pairs last, Whole j) except -1
    cdef int make_exit(self, Whole i, Pairs last, Whole j) except -1
    cpdef void load(self, object rows) except *
