cimport cython
from hantei.geometry.native.inline cimport Whole, prefetch_whole, truncate
from hantei.physics.state.bodies cimport Bends
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.tier cimport Boxes
from hantei.physics.state.cell_lookup cimport CellLookup
from hantei.physics.state.table cimport Items
from hantei.physics.swarms.members cimport Members

cdef Whole BATCH

@cython.final
cdef class SwarmBroadPhase:
    cdef Bends bends
    cdef CellLookup lookup
    cdef bint use_lookup
    cdef Items near, found, candidates
    cdef public Items cells
    cdef public double left, top, right, bottom

    cdef int measure(self, Members members, Whole i) except -1
    cdef int begin(self, Members members, Grid grid) except -1
    @cython.locals(bent=bint, count=Whole, across=bint, down=bint)
    cdef Whole batch(self, Members members, Grid grid, Whole first) except? 987654321
    cdef int ask_grid(self, Members members, Grid grid, Whole i) except -1
    @cython.locals(kept=Whole)
    cdef int ask_lookup(self, Members members, Grid grid, Whole count) except -1
    @cython.locals(total=Whole, across=bint, down=bint)
    cdef int test_listed(self, Members members, Boxes boxes, Whole i, Whole at, Whole end) except -1
