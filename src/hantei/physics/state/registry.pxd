cimport cython
from hantei.geometry.native.inline cimport Whole

@cython.final
cdef class Registry:
    cdef public dict by_id
    cdef public list shapes, handles
    cdef list hulls, free_slots, freed_slots
    cdef public bint shared

    cdef Registry own_copy(self)

@cython.final
cdef class RemovedHandles:
    cdef public dict by_id
    cdef list later

    cpdef RemovedHandles followed_by(self, dict by_id)
