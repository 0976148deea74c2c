cimport cython
from hantei.engine.core.object_record cimport ObjectRecord
from hantei.engine.core.object_table cimport ObjectTable, RecordList
from hantei.geometry.native.inline cimport Whole

cdef Whole NO_BODY, TIMERS

@cython.final
cdef class Cursor:
    cdef RecordList source
    cdef Whole index, insertions, number, last_number

    @cython.locals(record=ObjectRecord)
    cdef ObjectRecord advance(self)

@cython.locals(each=RecordList, record=ObjectRecord)
cpdef list begin_step(ObjectTable table)
@cython.locals(cursor=Cursor, record=ObjectRecord)
cpdef void update_objects(ObjectTable table) except *
@cython.locals(record=ObjectRecord)
cpdef void remove_objects_without_their_body(ObjectTable table) except *
@cython.locals(record=ObjectRecord)
cpdef void move_bodiless(ObjectTable table) except *

@cython.final
cdef class ScreenRules:
    cdef double left, top, right, bottom
    cdef list held, views

    cdef int look_through(self, object cameras) except -1
    @cython.locals(best=double, depth=double, west=double, north=double, east=double, south=double)
    cdef int choose_view(self, ObjectRecord record) except -1
    @cython.locals(record=ObjectRecord)
    cpdef void slow_at_edges(self, ObjectTable table, object cameras) except *
    @cython.locals(record=ObjectRecord)
    cpdef void push_inside(self) except *
    @cython.locals(cursor=Cursor, record=ObjectRecord)
    cpdef void remove_leavers(self, ObjectTable table, object cameras) except *
    @cython.locals(gone=bint)
    cdef bint has_left_all(self, ObjectRecord record) except -1
    @cython.locals(across=Whole, down=Whole, leaving=bint)
    cdef bint has_left(self, ObjectRecord record) except -1
