cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items
from hantei.physics.tiles.cells cimport Cells

cdef double MAX_COORDINATE, TOUCH
cdef Whole BOX, FIRST_TILE_ID, GROUND, LASTING, SOLID, SOLID_TILE, TILTED
cdef Whole STANDS_ON_SENSOR_LADDERS

@cython.final
cdef class FastPaths:
    cdef public Space space
    cdef public Cells cells
    cdef Whole tiles_id
    cdef double per_x, per_y
    cdef list solids
    cdef Items found

    @cython.locals(cells=Cells, map_id=Whole, group=Group)
    cdef bint begin_step(self) except -1
    @cython.locals(group=Group)
    cdef bint is_near_a_solid(self, double left, double top, double right, double bottom) except -1
    @cython.locals(walking=bint)
    cpdef bint step(self, Whole slot) except -1
    cdef int record_floor(
        self, Whole slot, Whole low, Whole high, Whole row, double floor
    ) except -1
