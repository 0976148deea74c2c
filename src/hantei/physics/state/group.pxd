cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, copy_wholes
from hantei.physics.state.bodies cimport Bends, Bodies
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.table cimport Items, clamp
from hantei.physics.state.tier cimport Boxes

cdef double MAX_COORDINATE
cdef Whole ABSENT, AWAKE, ENABLED, LOOSE, RESTING

@cython.final
cdef class Group:
    cdef public Whole number, filter
    cdef Whole role, scanned, idled
    cdef public Bodies bodies
    cdef Bends bends
    cdef Items awake, loose
    cdef Grid awake_grid, resting_grid
    cdef bint indexed, padded
    cdef Boxes homes
    cdef double strayed
    cdef public double left, top, right, bottom

    cdef int forget(self) except -1
    cdef bint is_empty(self) except -1
    cdef void disturb(self, Whole slot) except *
    cdef bint is_at_home(self, Whole slot) except -1
    cdef int begin_step(self) except -1
    cdef int outdate(self) except -1
    @cython.locals(idle=Whole)
    cdef bint drift(self) except -1
    cdef int measure(self, Whole slot) except -1
    cpdef void index(self, Whole cells_per_box) except *
    cdef int measure_axis(
        self, Reals starts, Reals ends, Reals near, Reals far, Reals low, Reals high
    ) except -1
    cdef int index_with_room(self) except -1
    cdef bint rests_here(self, Whole slot) except -1
    cdef int find_resting(
        self, double left, double top, double right, double bottom, double dx, double dy,
        Items found
    ) except -1
    @cython.locals(across=bint, down=bint)
    cdef int find(
        self, double left, double top, double right, double bottom, double dx, double dy,
        Items found
    ) except -1
    @cython.locals(across=bint)
    cdef bint path_meets(
        self, Whole slot, double left, double top, double right, double bottom
    ) except -1
    cdef int wake_all(self) except -1
    @cython.locals(still=bint)
    cdef void let_rest(self) except *
