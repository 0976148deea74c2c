cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.box_batch cimport BoxBatch
from hantei.physics.contacts.narrow_phase cimport NarrowPhase
from hantei.physics.contacts.tile_overlap cimport TileOverlap
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.group cimport Group
from hantei.physics.state.tier cimport Tier
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef Whole ACTOR, BLOCKER, FIRST_TILE_ID, NO_LIMIT, RESTING, SENSOR, SOLID, SOLID_TILE

cdef bint can_overlap(Whole role, Whole other) except -1

@cython.final
cdef class BroadPhase:
    cdef public Space space
    cdef NarrowPhase narrow
    cdef public TileOverlap tiles
    cdef BoxBatch boxes
    cdef Items found, candidates

    cdef bint admits(self, Whole filter, Group group) except -1
    @cython.locals(group=Group, other=Group)
    cdef int find_all(self) except -1
    @cython.locals(few=Group)
    cdef int between(self, Group group, Group other) except -1
    @cython.locals(tier=Tier, other=Tier, few=Tier)
    cpdef void within(self, Group group) except *
    @cython.locals(tier=Tier, resting_in=Group)
    cdef int against(self, Group group, Group other, Grid grid) except -1
    cdef int along_path(self, Group group, Whole slot, Tier tier, Group resting_in) except -1
    cdef int test_candidates(self, bint mixed_filters) except -1
    cdef int test(self, Whole slot, Whole other) except -1
    cdef bint may_overlap_tiles(self, Group group) except -1
    cdef int with_tiles(self, Whole slot) except -1
    cdef bint rests(self, Whole slot, Whole id) except -1
    @cython.locals(group=Group)
    cdef int keep_resting_pairs(self) except -1
    @cython.locals(own=Group, group=Group)
    cdef int find_for_nudge(self, Whole slot) except -1
