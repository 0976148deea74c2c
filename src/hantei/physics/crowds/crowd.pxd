cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.crowds.separation cimport Separation
from hantei.physics.crowds.slider cimport Slider
from hantei.physics.motion.actors cimport Actors
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, clamp
from hantei.physics.swarms.members cimport Members

cdef double MAX_COORDINATE, MAX_SPEED
cdef Whole ACTOR, BLOCKER, CRUSHED, SEPARATE, SOLID, SPRUNG, TILTED, WEIGHTED, ZONE_GRAVITY

@cython.final
cdef class Crowd:
    cdef Space space
    cdef Actors actors
    cdef Separation separation
    cdef Slider slider
    cdef Items slots
    cdef bint has_walls

    @cython.locals(members=Members)
    cdef int step(self) except -1
    @cython.locals(group=Group)
    cdef int list_actors(self) except -1
    @cython.locals(hull=Hull)
    cdef int add_actor(self, Whole slot) except -1
    cdef int shift_actor(self, Whole slot, double dx, double dy) except -1
    cdef int move_members(self, Members members, Whole first) except -1
