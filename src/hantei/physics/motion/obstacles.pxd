cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, sqrt
from hantei.physics.motion.frame cimport Frame
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items
from hantei.physics.tiles.nearby cimport Nearby

cdef double ONE_WAY_UP, TOUCH, SHORT_MOVE
cdef Whole ACTOR, BLOCKER, BOX, ONE_WAY, SOLID, SOLID_TILE, STANDS_ON_LADDERS, TILTED, TURNED
cdef Whole LADDER_TILE, SENSOR, STANDS_ON_SENSOR_LADDERS

cdef class Obstacles(Nearby):
    cdef Whole own_slot, roles, hit_slot
    cdef bint with_tiles, with_one_way, with_sensor_ladders
    cdef double moment, covered_left, covered_top, covered_right, covered_bottom, hit_time
    cdef double hit_nx, hit_ny, hit_left, hit_top, hit_right, hit_bottom, hit_x, hit_y
    cdef Items slots, neighbours
    cdef Whole neighbours_of
    cdef double near_left, near_top, near_right, near_bottom
    cdef Frame frame
    cdef readonly Whole queries

    cdef int of_shape(self, Hull hull, Whole roles) except -1
    cdef int of_actor(self, Whole slot) except -1
    cdef double upwardness(self, double nx, double ny) noexcept
    cdef int limit_to(self, Whole roles) except -1
    cdef int at_moment(self, double moment) except -1
    @cython.locals(group=Group, kept=Whole)
    cdef int find_actors(self, Whole slot, double dx, double dy, double margin, Items found) except -1
    cdef void find_neighbours(self, Whole slot, double dx, double dy, double margin) except *
    cdef int forget_neighbours(self) except -1
    @cython.locals(across=bint)
    cdef bint has_neighbours_in(
        self, double left, double top, double right, double bottom
    ) except -1
    cdef bint is_actor(self, Whole k) except -1
    @cython.locals(across=bint)
    cdef int cover(self, double x, double y, double dx, double dy) except -1
    cdef int expect(self, double x, double y, double dx, double dy) except -1
    @cython.locals(group=Group, roles=Whole)
    cdef int add_bodies(
        self, double left, double top, double right, double bottom, double dx, double dy
    ) except -1
    cdef int add_if_ladder(self, Whole slot) except -1
    cdef int add_body(self, Whole slot) except -1
    @cython.locals(hull=Hull)
    cdef int add_piece(
        self, Whole slot, double x, double y, double move_x, double move_y
    ) except -1
    cdef bint cast(self, double x, double y, double dx, double dy, double span) except -1
    cdef int cast_listed(self, double x, double y, double dx, double dy, double span) except -1
    cdef bint comes_from_above(self, double x, double y) except -1
    cdef int stop_flush(self, Whole k, double elapsed) except -1
    cdef bint sinks_into(self, Whole k, double x, double y) except -1
    cdef bint is_free(self, double x, double y) except -1
