cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.state.table cimport Table

cdef double PARALLEL
cdef Whole ONE_WAY, SPRUNG, STANDS_ON_LADDERS, WEIGHTED, COLUMNS, STATE_COLUMNS
cdef Whole OPTIONAL_COLUMNS_END, STANDS_ON_SENSOR_LADDERS, TILTED, TURNED

cdef class Bodies(Table):
    cdef Wholes id, role, traits, footing, fingerprint, nudged_at, filter, group, place
    cdef Wholes first_bend, bends
    cdef Reals x, y, vx, vy, bounce, max_vx, max_vy, gravity_scale, min_up, spring, conveyor
    cdef Reals grip, left, top, right, bottom, start_x, start_y, before_x, before_y, move_x
    cdef Reals move_y, floor_vx, floor_vy, floor_grip, up_x, up_y, spin, angle, gravity_x, gravity_y

    cdef int bind(self) except -1
    cpdef void make_actor(
        self, Whole slot, double bounce, double max_vx, double max_vy, double gravity_scale,
        double min_up
    ) except *
    cpdef void make_solid(
        self, Whole slot, bint one_way, double spring, double conveyor, double grip
    ) except *
    cpdef void take_control(self, Whole slot, Whole traits, bint flat_only) except *
    cpdef void set_up(self, Whole slot, double x, double y) except *
    cpdef object underfoot(self, Whole slot)
    cpdef Whole filter_of(self, Whole slot) except? 987654321
    cpdef Whole state_width(self) except? 987654321
    @cython.locals(in_use=Whole)
    cdef bint uses_optional_columns(self) except -1
    cdef Bodies lone_copy(self, Whole slot)

cdef class Bends(Table):
    cdef Reals time, x, y

    cdef int bind(self) except -1
    cdef int add(self, double time, double x, double y) except -1
