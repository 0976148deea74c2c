cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, prefetch_item, prefetch_real, prefetch_whole
from hantei.physics.state.bodies cimport Bends, Bodies
from hantei.physics.state.space cimport Space
from hantei.physics.swarms.members cimport Members

@cython.final
cdef class Sweep:
    cdef public Space space
    cdef public Bodies bodies
    cdef Bends bends
    cdef public Whole id, member, tag
    cdef Whole slot, first_bend, end_bend
    cdef bint stops_on_hit
    cdef public Hull hull
    cdef double start_x, start_y, end_x, end_y, until
    cdef public double x, y

    cdef int prefetch(self, Whole slot) except -1
    cdef int of_body(self, Whole slot) except -1
    cdef int of_swarm(self, Members members) except -1
    cdef int of_member(self, Members members, Whole i) except -1
    cdef int stand_still(self) except -1
    cdef int seek(self, double time) except -1
