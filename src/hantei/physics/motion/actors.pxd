cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.blocker_map cimport BlockerMap
from hantei.physics.motion.carrier cimport Carrier
from hantei.physics.motion.crushed_rows cimport CrushedRows
from hantei.physics.motion.fast_paths cimport FastPaths
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.moving_obstacles cimport MovingObstacles
from hantei.physics.motion.piles cimport Piles
from hantei.physics.motion.plans cimport Plans
from hantei.physics.motion.pusher cimport Pusher
from hantei.physics.motion.solids cimport Solids
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef Whole ACTOR, BLOCKER, CAUGHT, CROWDED, CRUSHED, ENABLED, MOVED, STARTED, WAITING, ZONE_GRAVITY

@cython.final
cdef class Actors:
    cdef public Space space
    cdef readonly MovingObstacles obstacles
    cdef Plans plans
    cdef Mover mover
    cdef Piles piles
    cdef Solids solids
    cdef BlockerMap blockers
    cdef Pusher pusher
    cdef CrushedRows crushed_rows
    cdef FastPaths fast_paths
    cdef public bint use_fast_paths
    cdef bint any_crushed
    cdef Items slots, stack

    @cython.locals(group=Group, count=Whole)
    cdef int gather(self) except -1
    @cython.locals(count=Whole)
    cdef void sort_slots(self) except *
    @cython.locals(group=Group)
    cdef int step_all(self) except -1
    cdef int add_gravity(self) except -1
    cdef bint step_fast(self, Whole slot) except -1
    cdef int recall_push(self, Whole slot) except -1
    cdef int report_crush(self, Whole slot) except -1
    @cython.locals(group=Group)
    cdef int step_among_blockers(self) except -1
    cdef int step_blocker(self, Whole first) except -1
    cdef int step_and_push(self, Whole slot) except -1
    cdef int shift(self, Whole slot, double dx, double dy) except -1
    cdef int carry_for(self, Whole solid) except -1
    cpdef bint drop_through(self, Whole slot) except -1
