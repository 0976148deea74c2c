cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.broad_phase cimport BroadPhase
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp
from hantei.physics.swarms.members cimport Members

cdef double MAX_COORDINATE, MAX_SPEED
cdef Whole MAX_BOUNCES, FROM_INSIDE, REBOUND, SOLID_TILE

cdef int reflect(Members members, Whole i, double nx, double ny) except -1

@cython.final
cdef class Bouncer:
    cdef public Space space
    cdef BroadPhase broad_phase
    cdef Obstacles walls
    cdef Manifold manifold
    cdef public double time, x, y

    cdef int bend_paths(self, Members members) except -1
    @cython.locals(group=Group)
    cdef Whole first_body(self, Members members, Whole i) except? 987654321
    cdef bint bounce_once(self, Members members, Whole i) except -1
    cdef int off_tiles(self, Members members, Whole i) except -1
