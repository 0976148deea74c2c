cimport cython

@cython.final
cdef class Registry:
    cdef public dict by_id
    cdef public list shapes, handles
    cdef list hulls, free_slots, freed_slots
    cdef public bint shared

    cdef Registry own_copy(self)
