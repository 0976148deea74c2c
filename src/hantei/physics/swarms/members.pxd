cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, reals, sqrt
from hantei.geometry.probe cimport Probe
from hantei.physics.state.table cimport Table, clamp

cdef double MAX_COORDINATE, MAX_SPEED, NOT_STOPPED
cdef Whole COLUMNS, STATE_COLUMNS

cdef class Members(Table):
    cdef Reals x, y, vx, vy, previous_x, previous_y, stop_time
    cdef Wholes age, tag, id, path
    cdef public Whole swarm_id, filter, next_id, lifetime
    cdef public Hull hull
    cdef public bint pierce
    cdef public double bounce, ax, ay, turn_cos, turn_sin
    cdef bint has_region
    cdef double region_left, region_top, region_right, region_bottom
    cdef Whole stopped

    cdef int bind(self) except -1
    cpdef void set_region(self, double left, double top, double right, double bottom) except *
    cpdef void spawn_one(self, double x, double y, double vx, double vy, Whole tag) except *
    cdef Whole index_of(self, Whole id) except? 987654321
    @cython.locals(faults=Whole, placed=bint)
    cpdef bint is_in_range(self) except -1
    cpdef void home(self, double target_x, double target_y, double cosine, double sine) except *
    cpdef void measure_gaps(self, Probe probe, double x, double y, object out) except *
    cdef int move(self) except -1
    @cython.locals(strays=Whole)
    cdef int advance(self, Reals places, Reals previous, Reals speeds) except -1
    cdef void age_and_cull(self) except *
    cpdef object checksum(self, object total)
