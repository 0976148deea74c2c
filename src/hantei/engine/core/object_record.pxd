cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.physics.body cimport (
    Body, body_angle, body_vx, body_vy, body_x, body_y, is_turned, previous_x,
    previous_y, set_body_velocity
)

@cython.final
cdef class Interpolation:
    cdef public double blend

@cython.final
cdef class ClassGroup:
    cdef public object kind, name
    cdef public dict members
    cdef public Whole duties

@cython.final
cdef class ObjectRecord:
    cdef public object thing, scene, table, outline, style, last_change
    cdef public ClassGroup group
    cdef public Interpolation interpolation
    cdef public Body body
    cdef public Whole number, own_duties, lists, saved_by, animation_began, flash_began, flash_ends
    cdef public double x, y, previous_x, previous_y, vx, vy, inset_x, inset_y, pivot_x, pivot_y
    cdef public Whole animation_runs, blink_began, blink_ends, blink_every
    cdef public double animation_start, animation_speed
    cdef public double left, top, width, height
    cdef public bint present, is_box, placed, has_velocity, has_visible, visible, was_on_screen
    cdef public bint drawn_by_scene, attached

    @cython.locals(other=ObjectRecord)
    cdef ObjectRecord copy(self)
    cdef int load(self, ObjectRecord other) except -1
    cpdef Whole animation_age(self, Whole now) noexcept
    cdef bint blinked_out(self, Whole now) noexcept
    cdef bint has_turned(self) noexcept
    cpdef double to_body_x(self) noexcept
    cpdef double to_body_y(self) noexcept
    cdef double shown_angle(self) noexcept
    cpdef double actual_x(self) noexcept
    cpdef double actual_y(self) noexcept
    cdef double earlier_x(self) noexcept
    cdef double earlier_y(self) noexcept
    cdef double shown_x(self) noexcept
    cdef double shown_y(self) noexcept
    cdef double center_x(self) noexcept
    cdef double center_y(self) noexcept
    cdef double velocity_x(self) noexcept
    cdef double velocity_y(self) noexcept
    cdef int set_velocity(self, double vx, double vy) except -1
    cpdef void take_over_motion(self) except *

@cython.locals(record=ObjectRecord)
cpdef ObjectRecord record_of(object thing)
@cython.locals(record=ObjectRecord)
cpdef ObjectRecord own_record(object thing)
