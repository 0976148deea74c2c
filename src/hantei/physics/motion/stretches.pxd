cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.plans cimport SlotTable
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Table
from hantei.physics.tiles.cells cimport Cells

cdef double TOUCH, OFF_LINE
cdef Whole FIRST_TILE_ID, GROUND, LASTING, REBOUND, SOLID_TILE

cdef class Stretches(SlotTable):
    cdef Wholes edition, traits, map, column, row, tile, part
    cdef Reals min_up, from_x, from_y, least_x, most_x, nx, ny, piece_x, piece_y, piece_top
    cdef Reals foot, reach
    cdef list subjects, maps
    cdef Space space
    cdef Whole versions, present_edition
    cdef bint is_lasting

    cdef int bind(self) except -1
    @cython.locals(versions=Whole, cells=Cells)
    cdef int begin_step(self) except -1
    cdef int begin(self, Whole slot, Obstacles obstacles, Whole k, double nx, double ny) except -1
    cdef Whole piece_in(self, Whole slot, Obstacles obstacles) except? 987654321
    cdef int finish(self, Whole slot, double x, double y, double across) except -1
    cdef bint covers(self, Whole slot) except -1
    cdef double descent(self, Whole slot) except? -1e300
    @cython.locals(cells=Cells)
    cdef int walk(self, Whole slot, double dy) except -1
    @cython.locals(map_id=Whole, moved_on=bint)
    cdef void record(self, Whole slot, double x, double y) except *
