cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.broad_phase cimport BroadPhase
from hantei.physics.crowds.crowd cimport Crowd
from hantei.physics.forces.forces cimport Forces
from hantei.physics.motion.actors cimport Actors
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp
from hantei.physics.swarms.hits cimport SwarmHits
from hantei.physics.swarms.members cimport Members, swarm_with_id
from hantei.physics.tiles.cells cimport Cells

cdef double MAX_COORDINATE
cdef Whole BETWEEN_STEPS, ENABLED, FIRST_TILE_ID, SENSOR, SOLID, VOID

@cython.final
cdef class Stepper:
    cdef public Space space
    cdef public Actors actors
    cdef Crowd crowd
    cdef readonly Forces forces
    cdef BroadPhase broad_phase
    cdef SwarmHits swarm_hits

    cdef int make_parts(self) except -1
    @cython.locals(group=Group, members=Members, solids_move=bint)
    cpdef void step(self) except *
    cdef int prepare(self) except -1
    @cython.locals(members=Members)
    cdef bint exists(self, Whole id, Whole slot, Whole member) except -1
    @cython.locals(group=Group, cells=Cells)
    cdef int notice_tiles(self) except -1
    @cython.locals(group=Group)
    cpdef void move_by(self, Whole slot, double dx, double dy) except *
