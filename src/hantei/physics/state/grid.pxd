cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.state.level cimport Boxes, Level
from hantei.physics.state.table cimport Items

cdef Whole LEFT_OVER, MAX_LEVELS

@cython.final
cdef class Grid:
    cdef Boxes staged, boxes
    cdef list levels
    cdef Whole depth
    cdef public double left, top, right, bottom

    cdef int add(self, Whole item, double left, double top, double right, double bottom) except -1
    @cython.locals(level=Level)
    cdef int build(self, Whole cells_per_box) except -1
    @cython.locals(level=Level)
    cdef int find(
        self, double left, double top, double right, double bottom, double dx, double dy,
        Items found
    ) except -1
