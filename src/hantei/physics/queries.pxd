cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.state.space cimport Space

cdef double TOUCH
cdef Whole SOLID, SOLID_TILE, EVERY_ROLE

@cython.final
cdef class Queries:
    cdef public Space space
    cdef Obstacles near
    cdef Manifold manifold
    cdef public Whole ignored

    cdef int list_bodies(
        self, Hull hull, double x, double y, double dx, double dy, double margin
    ) except -1
    cdef bint is_on(self, Whole k, object layers) except -1
    cpdef object within(self, Hull hull, double x, double y, double gap, object layers)
    cpdef object cast(
        self, Hull hull, double x, double y, double dx, double dy, object layers, bint first_only
    )
    cdef bint meets(self, Whole k, double x, double y, double dx, double dy, double by) except -1
    cdef object crossing(self, Whole k, double x, double y, double dx, double dy, Whole map)
    cpdef object true_normal(self, Hull hull, double x, double y, double dx, double dy)
    cpdef bint fits(self, Whole slot, Hull hull, double x, double y) except -1
    cpdef object first_block(self, Whole slot, double x, double y, double dx, double dy)
    cpdef object tile_in(self, Hull hull, double x, double y, Whole kind)
