cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.geometry.probe cimport Probe
from hantei.physics.contacts.sweep cimport Sweep
from hantei.physics.contacts.turning cimport TurningSweep
from hantei.physics.state.space cimport Space

cdef double TOUCH
cdef Whole FROM_INSIDE, LASTING, STOPS_MEMBER

@cython.final
cdef class NarrowPhase:
    cdef public Space space
    cdef public Probe probe
    cdef TurningSweep turning
    cdef Sweep a
    cdef public Sweep b
    cdef public double time, nx, ny
    cdef double leave, point_x, point_y
    cdef public Whole flags

    cdef bint find(self, double since) except -1
    @cython.locals(straight=bint)
    cdef bint find_in_order(self, Sweep a, Sweep b, double since) except -1
    cdef bint find_turning(self, Sweep a, Sweep b, double since) except -1
    @cython.locals(sideways=double, leftward=double, upward=double)
    cdef bint find_for_boxes(self, Sweep a, Sweep b) except -1
    cdef int locate_boxes(
        self, Hull a, double ax, double ay, Hull b, double bx, double by
    ) except -1
    cdef void leg(
        self, Sweep a, Sweep b, double since, double until, double ax, double ay, double bx,
        double by
    ) except *
    @cython.locals(a=Sweep, b=Sweep, in_order=bint)
    cdef int record(self, bint first) except -1
