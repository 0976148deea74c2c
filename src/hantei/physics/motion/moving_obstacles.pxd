cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.geometry.trig cimport cosine, sine
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.plans cimport Plans
from hantei.physics.state.space cimport Space

cdef Whole ALL_ACTORS, FINAL, PUSHERS, SETTLED, SOLID, UNMOVED

cdef class MovingObstacles(Obstacles):
    cdef bint carrying, spinning
    cdef double since, until, from_x, from_y
    cdef Whole meets
    cdef Plans plans
    cdef Hull earlier

    cdef int start_from(self, Whole slot, double x, double y, Whole meets) except -1
    cdef int meet(self, Whole meets) except -1
    cdef int add_body(self, Whole slot) except -1
    cdef int add_actor(self, Whole slot) except -1
    @cython.locals(hull=Hull)
    cdef int add_spinning(self, Whole slot, double x, double y, double dx, double dy) except -1
