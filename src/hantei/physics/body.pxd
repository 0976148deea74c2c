cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.state.bodies cimport Bodies
from hantei.physics.state.space cimport Space

cdef double MAX_COORDINATE, MAX_SPEED, MAX_SPIN
cdef Whole CEILING, CRUSHED, ENABLED, GROUND, RESTING, SENSOR, SOLID, WALL_LEFT, WALL_RIGHT
cdef Whole TILTED, TURNED

@cython.locals(speed=double)
cdef double checked_speed(object name, object value) except? -1e300

cdef double checked_coordinate(object name, object value) except? -1e300
cdef int refuse_assignment(object name) except -1

@cython.final
cdef class Body:
    cdef public object owner
    cdef readonly object _world, _layer
    cdef readonly Space _space
    cdef readonly Bodies _table
    cdef readonly Whole _slot, _id
    cdef object _last_shape

    cpdef void _attach(self, Whole slot) except *
    cpdef void _detach(self) except *
    cdef int _require(self, object verb) except -1
    cdef int _prepare_to_turn(self, object name) except -1
    cdef int _turn(self, double angle) except -1
    cdef int _wake(self) except -1
    cdef object _in_its_place(self, object shape, object anchor)
    cpdef object _path(self)

cdef double body_x(Body body) noexcept
cdef double body_y(Body body) noexcept
cdef double body_vx(Body body) noexcept
cdef double body_vy(Body body) noexcept
cdef double previous_x(Body body) noexcept
cdef double previous_y(Body body) noexcept
cpdef Whole slot_of(Body body) noexcept
cpdef Bodies table_of(Body body)
cpdef object after_reshape(Body body, object shape, object anchor)
cdef bint is_turned(Body body) noexcept
cdef double body_angle(Body body, double steps_ago) noexcept
cdef int set_body_velocity(Body body, double vx, double vy) except -1
