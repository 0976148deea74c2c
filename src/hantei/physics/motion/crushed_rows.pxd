cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.plans cimport Plans
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef Whole CRUSHED, SOLID

@cython.final
cdef class CrushedRows:
    cdef Space space
    cdef Obstacles obstacles
    cdef Manifold manifold
    cdef Plans plans
    cdef Items row
    cdef Whole search

    @cython.locals(i=Whole)
    cdef int spread(self, Items actors, Whole traits) except -1
    cdef void find_direction(self, Whole slot) except *
    cdef int collect(self, Whole slot) except -1
    cdef int add_those_ahead(self, Whole slot) except -1
    cdef bint is_held(self, Whole slot) except -1
