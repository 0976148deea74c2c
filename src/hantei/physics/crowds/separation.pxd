cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, sqrt
from hantei.physics.state.grid cimport Grid
from hantei.physics.state.table cimport Items, Table
from hantei.physics.state.tier cimport Tier

cdef double CORE, FRICTION, FRICTION_FROM, FRICTION_FULL, MAX_STIFFNESS, STIFFNESS
cdef Whole COLUMNS, LOW_28, MAX_NEIGHBOURS, MAX_SCANNED

cdef class Separation(Table):
    cdef Reals x, y, half_w, half_h, vx, vy, side_x, side_y, share, push_x, push_y, load
    cdef Reals stiffness, nearest, area
    cdef Wholes is_box
    cdef bint alike
    cdef Grid grid
    cdef Items found, candidates
    cdef double dx, dy

    cdef int bind(self) except -1
    @cython.locals(same_size=bint)
    cdef int add(
        self, Hull hull, double x, double y, double vx, double vy, double down_x, double down_y
    ) except -1
    @cython.locals(tier=Tier, other=Tier)
    cdef int solve(self) except -1
    cdef int pair_tiers(self, Tier small, Tier large) except -1
    @cython.locals(
        boxes=bint, mixed=Whole, x=double, y=double, distance=double, gain_x=double, gain_y=double
    )
    cdef inline int interact(self, Whole i, Whole j) except -1
    @cython.locals(x=double, y=double, distance=double, closing=double)
    cdef int interact_alike(self) except -1
    cdef inline int block(self, Whole i, double closing, double room) except -1
    cdef inline int push(
        self, Whole i, double x, double y, double distance, double stiffness, double tie
    ) except -1
    cdef int correction(self, Whole i) except -1
