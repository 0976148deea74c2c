cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.sweep cimport Sweep
from hantei.physics.state.space cimport Space
from hantei.physics.tiles.cells cimport Cells
from hantei.physics.tiles.nearby cimport Nearby

cdef double TOUCH
cdef Whole FIRST_TILE_ID, LASTING, STOPS_MEMBER

@cython.final
cdef class CellHit:
    cdef public double time, nx, ny
    cdef double offside, point_x, point_y
    cdef Whole column, row
    cdef public Whole tile

    cpdef void take(self, Nearby nearby, Whole k, double x, double y, double offside) except *

@cython.final
cdef class TileOverlap:
    cdef public Space space
    cdef Nearby nearby
    cdef CellHit first, last
    cdef double leave

    @cython.locals(cells=Cells)
    cdef int record_all(self, Sweep sweep, Whole kinds) except -1
    cdef bint find(self, Sweep sweep, Whole map, Whole kind) except -1
    cdef void cross(
        self, Whole k, double x, double y, double dx, double dy, double since, double until
    ) except *
    @cython.locals(map_id=Whole, hit=CellHit)
    cdef Whole record(self, Sweep sweep, Whole map, Whole kind) except? 987654321
