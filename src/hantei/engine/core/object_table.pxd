cimport cython
from hantei.engine.core.duties cimport duties_gained, duties_in, duties_of_class
from hantei.engine.core.object_record cimport ClassGroup, Interpolation, ObjectRecord
from hantei.geometry.native.inline cimport Whole

cdef Whole NO_BODY, REMOVE_OFF_SCREEN, STAY_ON_SCREEN, TIMERS, UPDATE

@cython.final
cdef class RecordList:
    cdef Whole duty, insertions
    cdef readonly list records
    cdef bint stale

    cdef int add(self, ObjectRecord record) except -1
    @cython.locals(record=ObjectRecord, low=Whole, high=Whole)
    cdef Whole index_after(self, Whole number) except? 987654321
    @cython.locals(record=ObjectRecord)
    cdef int compact(self) except -1

@cython.final
cdef class ObjectTable:
    cdef readonly dict records
    cdef dict groups
    cdef RecordList updated, kept_on_screen, removed_off_screen, timed, bodiless
    cdef list lists
    cdef readonly Interpolation interpolation
    cdef public Whole added
    cdef object names

    @cython.locals(group=ClassGroup, record=ObjectRecord)
    cpdef void reindex(self, list records) except *
    cpdef void add(self, ObjectRecord record) except *
    @cython.locals(group=ClassGroup)
    cdef int index(self, ObjectRecord record) except -1
    cpdef void notice_attributes(self, ObjectRecord record) except *
    @cython.locals(each=RecordList)
    cpdef void enlist(self, ObjectRecord record) except *
    @cython.locals(each=RecordList)
    cdef int relieve(self, ObjectRecord record, Whole duties) except -1
    cpdef void remove(self, ObjectRecord record) except *
    @cython.locals(group=ClassGroup)
    cpdef void notice_classes(self) except *
    @cython.locals(group=ClassGroup)
    cpdef void change_class(self, ObjectRecord record) except *
    cpdef list all(self, object kind)
    @cython.locals(members=dict)
    cpdef object first(self, object kind)
    @cython.locals(group=ClassGroup)
    cdef list members_of(self, object kind)
    @cython.locals(group=ClassGroup)
    cpdef list newest_of_each_class(self)
    @cython.locals(record=ObjectRecord)
    cpdef object class_names(self)
    @cython.locals(record=ObjectRecord, found=bint)
    cpdef object add_bodiless_positions(self, double x, double y)
