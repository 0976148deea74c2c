cimport cython
from hantei.engine.core.object_record cimport ObjectRecord, record_of
from hantei.geometry.native.inline cimport Whole
from hantei.physics.body cimport Body

cdef object ATTRIBUTES, DICT, OBJECT_TABLE, WORLD, GameObject, _END_OF_DICT

@cython.final
cdef class Keyframe:
    cdef readonly object obstacle
    cdef readonly Whole size
    cdef list undo, dicts, records, owners, tables, worlds

    @cython.locals(i=Py_ssize_t, live=dict, record=ObjectRecord, body=Body)
    cpdef void restore(self) except *

@cython.final
cdef class Walk:
    cdef Keyframe keyframe
    cdef object log, game, last_scene
    cdef Whole serial
    cdef list pending
    cdef dict seen, savers_by_class

    cdef int save_all(self, list roots) except -1
    cdef int hold(self, object value) except -1
    @cython.locals(found=list)
    cdef list savers_of(self, object kind)
    cdef int save_object(self, ObjectRecord record) except -1
    cdef int save(self, object value, ObjectRecord record) except -1
    cdef int save_dict(self, dict live, ObjectRecord record) except -1
    cdef int save_table(self, object table) except -1
    @cython.locals(body=Body)
    cdef int save_world(self, object world) except -1
