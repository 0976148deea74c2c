cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.sweep cimport Sweep
from hantei.physics.state.space cimport Space
from hantei.physics.tiles.cells cimport Cells
from hantei.physics.tiles.nearby cimport Nearby

cdef double MANY_CELLS, TOUCH
cdef Whole FIRST_TILE_ID, LASTING, STOPS_MEMBER

@cython.final
cdef class CellHit:
    cdef public double time, nx, ny
    cdef double offside, point_x, point_y
    cdef Whole column, row
    cdef public Whole tile

    cpdef void take(self, Nearby nearby, Whole k, double x, double y, double offside) except *
    cdef int copy_from(self, CellHit other) except -1

@cython.final
cdef class TileOverlap:
    cdef public Space space
    cdef Nearby nearby
    cdef CellHit first, last
    cdef double leave
    cdef dict cache, last_cache

    cdef int begin_step(self) except -1
    @cython.locals(cells=Cells)
    cdef int record_all(self, Sweep sweep, Whole kinds) except -1
    cdef bint is_large_and_still(self, Sweep sweep, Cells cells) except -1
    @cython.locals(first=CellHit, last=CellHit)
    cdef int find_cached(self, Sweep sweep, Cells cells, Whole map, Whole kind) except -1
    cdef int find(self, Sweep sweep, Whole map, Whole kind) except -1
    cdef void cross(
        self, Whole k, double x, double y, double dx, double dy, double since, double until
    ) except *
    @cython.locals(map_id=Whole, hit=CellHit, lasting=bint, staying=bint)
    cdef Whole record(self, Sweep sweep, Whole map, Whole kind) except? 987654321
