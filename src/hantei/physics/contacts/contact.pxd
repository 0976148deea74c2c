cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.state.filters cimport Filters

@cython.final
cdef class Contact:
    cdef readonly object a, b, state, _tiles
    cdef readonly double time
    cdef Filters _filters
    cdef double _nx, _ny, _x, _y
    cdef Whole _column, _row, _tile, _member_a, _member_b, _tag_a, _tag_b
