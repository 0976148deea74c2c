cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport (
    Reals, Whole, Wholes, copy_wholes, reals, sqrt, whole_part, wholes
)
from hantei.geometry.probe cimport Probe
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, Table, clamp

cdef double KILLED, MAX_COORDINATE, MAX_SPEED, NOT_STOPPED
cdef Whole COLUMNS, COORDINATE_BITS, FLASH_PERIOD, MAGNITUDE, SPEED_BITS, STATE_COLUMNS

cdef class Members(Table):
    cdef Reals x, y, vx, vy, previous_x, previous_y, stop_time
    cdef Wholes age, tag, id, path
    cdef readonly Space space
    cdef readonly Whole swarm_id, filter, next_id, dead
    cdef public Whole lifetime
    cdef readonly Hull hull
    cdef readonly bint removed
    cdef public bint pierce, separate
    cdef public double bounce, ax, ay, turn_cos, turn_sin
    cdef public object homing
    cdef bint has_region, has_bends, has_target
    cdef double region_left, region_top, region_right, region_bottom
    cdef double target_x, target_y, target_cos, target_sin
    cdef Items defaults, culled

    cdef int bind(self) except -1
    cpdef void set_region(self, double left, double top, double right, double bottom) except *
    cpdef void spawn_one(self, double x, double y, double vx, double vy, Whole tag) except *
    @cython.locals(width=Whole, added=Whole)
    cpdef void spawn_many(self, object rows) except *
    cpdef Whole index_of(self, Whole id) except? 987654321
    cpdef Whole kill_id(self, Whole id) except? 987654321
    @cython.locals(count=Whole, killed=Whole)
    cpdef Whole kill_rows(self, object rows) except? 987654321
    cdef Whole mark_killed(self, Whole i) except? 987654321
    cdef bint was_killed(self, Whole id) except -1
    cpdef void compact(self) except *
    @cython.locals(kept=Whole, i=Whole)
    cdef int drop_dead(self) except -1
    @cython.locals(count=Whole)
    cpdef void flash(self, object rows, Whole steps) except *
    cpdef object flashing(self)
    @cython.locals(margins=Whole)
    cdef bint exceeds(self, Whole column, Whole limit_bits) except -1
    cpdef bint is_in_range(self) except -1
    cdef int locate_target(self) except -1
    cdef int steer(self) except -1
    @cython.locals(count=Whole)
    cpdef void measure_gaps(self, Probe probe, double x, double y, object out) except *
    cdef int move(self) except -1
    cdef int advance(self, Whole column, Reals places, Reals previous, Reals speeds) except -1
    @cython.locals(outside=bint, stopped=bint, mortal=bint)
    cdef int age_and_cull(self) except -1
    cpdef object checksum(self, object total)

@cython.locals(low=Whole)
cdef Whole search(Wholes rising, Whole count, Whole wanted) except? 987654321
@cython.locals(low=Whole, high=Whole, members=Members)
cdef Members swarm_with_id(Space space, Whole id)
