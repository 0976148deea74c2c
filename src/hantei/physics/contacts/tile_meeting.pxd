cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.track cimport Track
from hantei.physics.state.space cimport Space
from hantei.physics.tiles.cells cimport Cells
from hantei.physics.tiles.nearby cimport Nearby

cdef double TOUCH
cdef Whole FIRST_TILE_ID, LASTING, STOPS_MEMBER

@cython.final
cdef class Spot:
    cdef public double time, nx, ny
    cdef double offside, point_x, point_y
    cdef Whole column, row
    cdef public Whole tile

    cpdef void take(self, Nearby nearby, Whole k, double x, double y, double offside) except *

@cython.final
cdef class TileMeeting:
    cdef public Space space
    cdef Nearby nearby
    cdef Spot first, last
    cdef double leave

    @cython.locals(cells=Cells)
    cdef int record_all(self, Track track, Whole kinds) except -1
    cdef bint find(self, Track track, Whole map, Whole kind) except -1
    cdef void cross(
        self, Whole k, double x, double y, double dx, double dy, double since, double until
    ) except *
    @cython.locals(map_id=Whole, spot=Spot)
    cdef Whole record(self, Track track, Whole map, Whole kind) except? 987654321
