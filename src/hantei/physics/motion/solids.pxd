cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.geometry.trig cimport cosine, sine
from hantei.physics.motion.moving_obstacles cimport MovingObstacles
from hantei.physics.motion.piles cimport Piles
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef double CARRY_DEGREES, TOUCH
cdef Whole ACTOR, BLOCKER, SENSOR, SOLID

@cython.final
cdef class Solids:
    cdef Space space
    cdef Piles piles
    cdef MovingObstacles obstacles
    cdef Items moving, spinning, candidates

    @cython.locals(group=Group, hull=Hull)
    cdef bint spin(self) except -1
    @cython.locals(hull=Hull)
    cdef int pose(self, Whole slot, double time) except -1
    @cython.locals(hull=Hull)
    cdef int tighten_bounds(self) except -1
    @cython.locals(group=Group, moved=bint, parts=Whole, part=Whole, fastest_spin=double)
    cdef int carry_all(self, Items actors) except -1
    cdef int carry_for(self, Whole slot) except -1
    cdef int begin(self, bint spinning) except -1
    cdef int end(self) except -1
    @cython.locals(group=Group, kept=Whole)
    cdef Items actors_near(self)
