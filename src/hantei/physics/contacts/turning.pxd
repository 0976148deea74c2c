cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, sqrt
from hantei.geometry.probe cimport Probe
from hantei.geometry.trig cimport cosine, sine
from hantei.physics.contacts.sweep cimport Sweep
from hantei.physics.state.space cimport Space

cdef double RADIANS_PER_DEGREE, SWEEP_DEGREES, TOUCH
cdef Whole FROM_INSIDE, LASTING

@cython.final
cdef class TurningSweep:
    cdef Space space
    cdef Probe probe
    cdef Hull hull_a, hull_b, spare_a, spare_b
    cdef double time, leave, nx, ny, point_x, point_y
    cdef Whole flags

    cdef double spin_of(self, Sweep sweep) except? -1e300
    cdef Hull hull_at(self, Sweep sweep, Hull spare, double time)
    cdef double gap_at(self, Sweep a, Sweep b, double time) except? -1e300
    cdef bint find(self, Sweep a, Sweep b, double since) except -1
    @cython.locals(lasts=bint, rim_speed=double, time=double, speed=double, until=double)
    cdef bint find_in_order(self, Sweep a, Sweep b, double since) except -1
    cdef int sweep_leg(
        self, Sweep a, Sweep b, double since, double until, double gap, double ax, double ay,
        double bx, double by
    ) except -1
    cdef int note_hit(self, Sweep a, Sweep b, double time) except -1
