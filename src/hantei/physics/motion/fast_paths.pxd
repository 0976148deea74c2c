cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.physics.motion.blocker_map cimport BlockerMap
from hantei.physics.motion.face_walk cimport FaceWalk
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.stretches cimport Stretches
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items
from hantei.physics.tiles.cells cimport Cells

cdef double MAX_COORDINATE, TOUCH, CLEARANCE, LARGEST, NEAR
cdef Whole ACTOR, BLOCKER, BOX, FIRST_TILE_ID, GROUND, LASTING, SOLID, SOLID_TILE, TILTED
cdef Whole STANDS_ON_SENSOR_LADDERS

@cython.final
cdef class FastPaths:
    cdef Space space
    cdef BlockerMap blockers
    cdef FaceWalk face_walk
    cdef Stretches stretches
    cdef bint has_solids, tells_end
    cdef Cells cells
    cdef Whole map_count, map, tiles_id
    cdef double per_x, per_y, others_left, others_top, others_right, others_bottom
    cdef double foot_x
    cdef Whole foot_column
    cdef Items found

    @cython.locals(group=Group)
    cdef int begin_step(self) except -1
    @cython.locals(cells=Cells, map_id=Whole)
    cdef int use_map(self, Whole map) except -1
    @cython.locals(cells=Cells, chosen=Whole)
    cdef bint choose_map(self, double left, double top, double right, double bottom) except -1
    @cython.locals(group=Group)
    cdef bint is_near_body(
        self, Whole slot, Whole roles, double left, double top, double right, double bottom
    ) except -1
    cdef bint is_near_actor(
        self, Whole slot, double left, double top, double right, double bottom
    ) except -1
    @cython.locals(walking=bint)
    cdef bint step(self, Whole slot) except -1
    cdef bint walk_on_stretch(
        self, Whole slot, double left, double top, double right, double bottom
    ) except -1
    cdef bint walk_on_tiles(
        self, Whole slot, double left, double top, double right, double bottom
    ) except -1
    @cython.locals(hull=Hull)
    cdef bint find_foot(self, Whole slot, double floor) except -1
    @cython.locals(column=Whole)
    cdef void record_box(
        self, Whole slot, Whole low, Whole high, Whole row, double x, double y
    ) except *
    cdef int record_foot(self, Whole slot, Whole row, double x) except -1
    cdef Whole column_under(self, double x, Whole low, Whole high) except? 987654321
    cdef bint tells_cell(self, Whole i, Whole column, Whole row) except -1
    cdef int fill_row(
        self, Whole i, Whole slot, Whole column, Whole row, double left, double right,
        double point_y
    ) except -1
