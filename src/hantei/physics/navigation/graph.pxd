cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.state.table cimport Items, Table

cdef Whole LOW_28

cdef class Nodes(Table):
    cdef Wholes column, row, parent, flags
    cdef Reals cost
    cdef dict chunks
    cdef Items index, recent

    cdef int bind(self) except -1
    cdef Whole chunk_of(self, Whole column, Whole row, bint create) except? 987654321
    cdef Whole new_chunk(self) except? 987654321
    cdef Whole find(self, Whole column, Whole row) except? 987654321
    cdef Whole add(self, Whole column, Whole row) except? 987654321

cdef class Heap(Table):
    cdef Reals priority
    cdef Wholes node

    cdef int bind(self) except -1
    @cython.locals(place=Whole, above=Whole)
    cdef int push(self, double priority, Whole node) except -1
    @cython.locals(place=Whole, below=Whole)
    cdef Whole pop(self) noexcept
