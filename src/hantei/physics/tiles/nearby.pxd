cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, floor_whole
from hantei.geometry.probe cimport Probe
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Table
from hantei.physics.tiles.cells cimport Cells

cdef double TOUCH
cdef Whole LADDER_TILE, COLUMNS

cdef class Nearby(Table):
    cdef Reals x, y, left, top, right, bottom, move_x, move_y
    cdef Wholes is_box, one_way, slot, map, column, row, tile, part
    cdef public Space space
    cdef public Probe probe
    cdef Hull subject
    cdef bint ladder_tops
    cdef Whole up_columns, up_rows
    cdef double origin_x, origin_y, slice_start, slice_end, slice_time, last_time

    cdef int bind(self) except -1
    @cython.locals(cells=Cells)
    cdef Hull hull_of(self, Whole k)
    cdef int set_pair(self, Whole k) except -1
    cdef bint is_apart(self, Whole k, double x, double y, double dx, double dy) except -1
    cdef double distance_from_center(self, Whole k, double x, double y) except? -1e300
    cdef int locate(self, Whole k, double x, double y, double nx, double ny) except -1
    @cython.locals(cells=Cells)
    cdef void add_tiles(
        self, Whole map, Whole kinds, double left, double top, double right, double bottom
    ) except *
    cdef int add_block(
        self, Cells cells, Whole map, Whole kinds, Whole west, Whole north, Whole east,
        Whole south
    ) except -1
    cdef int add_parts(
        self, Cells cells, Whole map, Whole column, Whole row, Whole tile, Whole one_way
    ) except -1
    @cython.locals(cells=Cells)
    cdef int begin_slices(self, Whole map, double x, double y, double dx, double dy) except -1
    cpdef void clip(self, double low, double high, double move, double stride) except *
    cdef bint next_slice(
        self, Whole map, Whole kinds, double x, double y, double dx, double dy
    ) except -1
