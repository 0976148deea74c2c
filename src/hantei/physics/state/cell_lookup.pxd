cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole, sqrt
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.table cimport Items

cdef double TOUCH

@cython.final
cdef class CellLookup:
    cdef Items starts, listed
    cdef public double left, top, right, bottom
    cdef double widest, tallest, per_x, per_y
    cdef Whole columns

    cdef bint build(self, Grid grid, double widest, double tallest, Whole queries) except -1
    cdef bint sort_pass(self, Grid grid, bint placing, Whole budget) except -1
