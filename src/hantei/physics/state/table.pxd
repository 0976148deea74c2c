cimport cython
from hantei.geometry.native.inline cimport (
    Reals, Whole, Wholes, copy_wholes, real_part, reals, whole_part, wholes
)

cdef class Table:
    cdef public Whole width, count
    cdef Whole capacity, bound
    cdef public object numbers
    cdef Reals all_reals
    cdef Wholes all_wholes

    cdef int bind(self) except -1
    cdef Reals real_column(self) except *
    cdef Wholes whole_column(self) except *
    cdef int resize(self, Whole capacity) except -1
    cdef int adopt(self, object numbers, Whole width, Whole capacity) except -1
    cdef int reshape(self, Whole width, Whole capacity) except -1
    cpdef void reserve(self, Whole rows) except *
    cdef Whole new_row(self) except? 987654321
    cdef int clear_row(self, Whole row) except -1
    cdef int copy_row(self, Whole row, Table source, Whole source_row) except -1
    cpdef object copy_rows(self)
    @cython.locals(width=Whole, count=Whole)
    cpdef void load_rows(self, object rows) except *

cdef class Items(Table):
    cdef Wholes item

    cdef int bind(self) except -1
    cdef int add(self, Whole item) except -1
    cdef int fill(self, Whole count, Whole item) except -1
    cdef int sort(self) except -1

@cython.locals(source_stride=Whole, target_stride=Whole)
cdef int copy_columns(object source, object target, Whole width, Whole count) except -1
cdef double clamp(double value, double limit) except? -1e300
