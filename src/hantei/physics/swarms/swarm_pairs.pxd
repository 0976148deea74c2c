cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.narrow_phase cimport NarrowPhase
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.space cimport Space
from hantei.physics.swarms.broad_phase cimport SwarmBroadPhase
from hantei.physics.swarms.members cimport Members

cdef Whole FEW_PAIRS

@cython.final
cdef class SwarmPairs:
    cdef Space space
    cdef NarrowPhase narrow
    cdef SwarmBroadPhase search
    cdef Grid grid

    @cython.locals(members=Members)
    cdef int find_all(self) except -1
    cdef int within(self, list swarms) except -1
    @cython.locals(a=Members, b=Members)
    cdef void between(self, list first, list second) except *
    @cython.locals(a=Members, b=Members)
    cdef list meeting_any(self, list swarms, list others)
    @cython.locals(members=Members, total=Whole)
    cdef Whole count_members(self, list swarms) except? 987654321
    @cython.locals(members=Members, place=Whole, item=Whole)
    cdef int search_both(self, list few, list many) except -1
    @cython.locals(other=Members, first=Whole, item=Whole)
    cdef int look_up(self, Members members, list indexed) except -1
