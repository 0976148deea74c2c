cimport cython
from hantei.geometry.native.inline cimport Whole

@cython.final
cdef class Roster:
    cdef public dict by_id
    cdef public list shapes, handles
    cdef list hulls, free_slots, leaving_slots
    cdef public bint shared

    cdef Roster own_copy(self)

@cython.final
cdef class Departed:
    cdef public dict by_id
    cdef list later

    cpdef Departed followed_by(self, dict by_id)
