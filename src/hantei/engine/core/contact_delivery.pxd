cimport cython
from hantei.engine.core.object_record cimport ObjectRecord, record_of
from hantei.geometry.native.inline cimport Whole
from hantei.physics.body cimport Body
from hantei.physics.contacts.report cimport ContactReader

cdef Whole ENTER, STAY, ON_COLLISION, ON_EXIT, ON_STAY

@cython.final
cdef class Delivery:
    cdef object object_class
    cdef readonly object finish_due

    @cython.locals(reader=ContactReader)
    cpdef void deliver(self, object contacts, object scene_hook) except *
    cdef int tell(
        self, object contact, object a, object b, object tell_a, object tell_b, object tell_scene
    ) except -1
    @cython.locals(body=Body)
    cdef object party(self, object side)
    @cython.locals(record=ObjectRecord)
    cdef object listener(self, object party, Whole duty)

@cython.locals(reader=ContactReader)
cpdef list changes_in(object contacts, Whole most)
