cimport cython
from hantei.geometry.native.inline cimport Whole, prefetch_whole
from hantei.physics.contacts.broad_phase cimport BroadPhase
from hantei.physics.contacts.narrow_phase cimport NarrowPhase
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items
from hantei.physics.swarms.bouncer cimport Bouncer, reflect
from hantei.physics.swarms.members cimport Members, swarm_with_id
from hantei.physics.swarms.swarm_pairs cimport SwarmPairs
from hantei.physics.swarms.broad_phase cimport SwarmBroadPhase

cdef double NOT_STOPPED
cdef Whole FIRST_TILE_ID, FROM_INSIDE, LASTING, SOLID, SOLID_TILE, STOPS_MEMBER, VOID

@cython.final
cdef class SwarmHits:
    cdef public Space space
    cdef BroadPhase broad_phase
    cdef NarrowPhase narrow
    cdef Bouncer bouncer
    cdef SwarmPairs swarm_pairs
    cdef Items found
    cdef SwarmBroadPhase search

    @cython.locals(members=Members)
    cdef int find_all(self) except -1
    @cython.locals(group=Group, is_wall=bint)
    cdef int with_bodies(self, Members members) except -1
    @cython.locals(batched=bint)
    cdef int with_grid(self, Members members, Group group, Grid grid) except -1
    @cython.locals(own=Group, members=Members, is_wall=bint, alive=bint)
    cdef int find_for_nudge(self, Whole slot) except -1
    cdef Members swarm_of(self, Whole id, Whole slot)
    @cython.locals(members=Members, a=Members, b=Members)
    cdef void stop_at_first_hits(self) except *
    cdef bint was_stopped(self, Members members, Whole id) except -1
    cdef bint stop(self, Members members, Whole id, Whole row, double side) except -1
