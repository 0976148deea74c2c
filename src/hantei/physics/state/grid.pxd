cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.state.tier cimport Boxes, Tier
from hantei.physics.state.table cimport Items

cdef Whole LEFT_OVER, MAX_TIERS

@cython.final
cdef class Grid:
    cdef Boxes staged, boxes
    cdef list tiers
    cdef Whole depth
    cdef public double left, top, right, bottom

    cdef int add(self, Whole item, double left, double top, double right, double bottom) except -1
    @cython.locals(tier=Tier)
    cdef int build(self, Whole cells_per_box) except -1
    @cython.locals(tier=Tier)
    cdef int find(
        self, double left, double top, double right, double bottom, double dx, double dy,
        Items found
    ) except -1
