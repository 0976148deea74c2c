cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.carrier cimport Carrier
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.fast_paths cimport FastPaths
from hantei.physics.motion.pusher cimport Pusher
from hantei.physics.state.bodies cimport Bends
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef Whole ACTOR, BLOCKER, CAUGHT, CRUSHED, ENABLED, ZONE_GRAVITY

@cython.final
cdef class Actors:
    cdef public Space space
    cdef Mover mover
    cdef Carrier carrier
    cdef Pusher pusher
    cdef FastPaths fast_paths
    cdef Items slots, affected
    cdef Bends wishes, pushes

    @cython.locals(group=Group)
    cdef int gather(self) except -1
    cdef int carry_all(self) except -1
    cdef int add_gravity(self) except -1
    @cython.locals(group=Group)
    cdef int step_all(self) except -1
    cdef int shift(self, Whole slot, double dx, double dy) except -1
    cpdef bint drop_through(self, Whole slot) except -1
