cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, reals, wholes

cdef class Table:
    cdef public Whole width, count
    cdef Whole capacity, bound
    cdef public object numbers

    cdef int bind(self) except -1
    cdef Reals real_column(self) except *
    cdef Wholes whole_column(self) except *
    cdef int resize(self, Whole capacity) except -1
    cpdef void reserve(self, Whole rows) except *
    cdef Whole new_row(self) except? 987654321
    cpdef object copy_rows(self)
    cpdef void load_rows(self, object rows) except *

cdef class Items(Table):
    cdef Wholes item

    cdef int bind(self) except -1
    cdef int add(self, Whole item) except -1
    cdef int fill(self, Whole count, Whole item) except -1
    cdef int sort(self) except -1

cdef double clamp(double value, double limit) except? -1e300
