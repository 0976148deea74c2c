cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.state.space cimport Space

cdef double CEILING_DOWN
cdef Whole CEILING, FIRST_TILE_ID, GROUND, LASTING, REBOUND, SENSOR, SOLID_TILE
cdef Whole WALL_LEFT, WALL_RIGHT
cdef Whole FIND, OPEN, OPEN_FIRST

cdef Whole side_of(double nx, double ny, double min_up) except? 987654321

@cython.final
cdef class StopRecorder:
    cdef public Space space
    cdef Obstacles obstacles
    cdef Manifold manifold
    cdef bint muted

    @cython.locals(map_id=Whole)
    cdef Whole row_for(self, Whole k, Whole side, Whole how) except? 987654321
    @cython.locals(best_is_tile=bint, other=Whole)
    cdef void record(self, Whole face, double time, Whole flags) except *
    cdef void record_piece(
        self, Whole k, double x, double y, double nx, double ny, double time, Whole flags
    ) except *
    cdef int record_floor(self, Whole k, double x, double y, double nx, double ny) except -1
    @cython.locals(moved_on=bint, is_a=bint)
    cdef void fill_row(
        self, Whole i, Whole k, double x, double y, double nx, double ny, double time, Whole flags
    ) except *
    cdef int record_overlaps(self, double x, double y, Whole flags) except -1
    cdef int keep_touching(self) except -1
