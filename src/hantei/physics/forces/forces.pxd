cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, sqrt
from hantei.physics.forces.zone_map cimport SlotTable, ZoneMap
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, clamp

cdef double MAX_SPEED, WIND_RESPONSE, WIND_SETTLED
cdef Whole TILTED, WEIGHTED, ZONE_GRAVITY, COLUMNS, STATE_COLUMNS

cdef class Forces(SlotTable):
    cdef Reals wind_x, wind_y, push_x, push_y, own_up_x, own_up_y, drag, own_x, own_y
    cdef Reals total_x, total_y
    cdef Wholes push_steps, resists_wind
    cdef readonly ZoneMap zones
    cdef Items driven
    cdef double kept_x, kept_y

    cdef int bind(self) except -1
    cdef bint is_in_use(self) except -1
    @cython.locals(blown=bint)
    cdef void enter_zones(self, Items actors) except *
    cdef int set_gravity(self, Whole slot) except -1
    @cython.locals(turned=bint, has_weight=bint, tilted=bint)
    cdef int turn_up(self, Whole slot) except -1
    cdef int follow_wind(self, Whole slot) except -1
    cdef int add_to_velocities(self) except -1
    cdef int take_from_velocities(self) except -1
    @cython.locals(tilted=bint)
    cdef int keep_unblocked(self, Whole slot, double x, double y) except -1
    cdef int fade_push(self, Whole slot) except -1
    cpdef void push(self, Whole slot, double vx, double vy, Whole steps) except *
    cpdef void stop(self, Whole slot) except *
    cpdef void resist_wind(self, Whole slot) except *
    cpdef bint is_water_at(self, Whole slot, double dx, double dy) except -1
    cpdef object zone_at(self, Whole slot)
    @cython.locals(pushed=bint)
    cpdef object acting_on(self, Whole slot)
    cpdef object saved(self)
    cpdef void load(self, object saved) except *
    cpdef object add_to_checksum(self, object total)

cdef double part_left(double part, double before, double after) except? -1e300
