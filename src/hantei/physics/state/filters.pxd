cimport cython
from hantei.geometry.native.inline cimport Whole, Wholes
from hantei.physics.state.table cimport Items, Table

cdef Whole HAZARD_TILE, LADDER_TILE, SOLID_TILE

cpdef object layer_names(object argument, object names)

cdef class Filters(Table):
    cdef Wholes layer, first_hit, hit_count, tile_kinds
    cdef Items hits
    cdef public dict layer_numbers, in_use
    cdef dict rows, keys, wanted, checked
    cdef public list described
    cdef list unchecked

    cdef int bind(self) except -1
    cdef Whole number_of(self, object name) except? 987654321
    cpdef object key_for(self, object layer, object hits)
    cdef Whole row_for(self, object key) except? 987654321
    cdef bint admits(self, Whole row, Whole layer) except -1
    cdef bint pair_up(self, Whole a, Whole b) except -1
    cpdef void check_spelling(self, object name) except *
    cpdef void excuse(self, object name) except *
    cpdef void check_hits(self) except *
