cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.state.table cimport Table

cdef double ONE_WAY_UP, PARALLEL, TOUCH

cdef class Faces(Table):
    cdef Wholes piece, real
    cdef Reals nx, ny, length, radius, world_nx, world_ny

    cdef int bind(self) except -1

@cython.final
cdef class Manifold(Faces):
    cdef bint rotated
    cdef Obstacles obstacles
    cdef public double x, y
    cdef Whole sunk

    @cython.locals(has_corner=bint, first_real=bint, second_real=bint)
    cdef int collect(self, double x, double y) except -1
    cdef int collect_local(self, double x, double y) except -1
    cdef int add(
        self, Whole piece, bint real, double nx, double ny, double length, double radius
    ) except -1
    cdef bint is_corner(self, Whole i) except -1
    cdef bint repeats(self, Whole i) except -1
    cdef bint is_curve(self, Whole i) except -1
    @cython.locals(curves=Whole)
    cdef int hide_seams(self) except -1
    cdef bint opposes(self, Whole i, double dx, double dy) except -1
    cdef bint stops(self, Whole i, double dx, double dy) except -1
    cdef bint blocks(self, double dx, double dy) except -1
    cdef bint is_like(self, Whole i, Whole j) except -1
    cdef bint is_better(self, Whole i, Whole best) except -1
    cdef Whole best_like(self, Whole face) except? 987654321
    cdef Whole next_flush(self, Whole after, Whole face) except? 987654321
    cdef bint is_partial(self, Whole i) except -1
    cdef Whole ground(self, double min_up) except? 987654321
    cdef Whole wedge(self) except? 987654321
    cdef Whole walkable_face(self, double way, double min_up) except? 987654321
    cpdef Whole facing(self, double dx, double dy) except? 987654321
