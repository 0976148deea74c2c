cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Shorts, Whole, Wholes, floor_whole, shorts
from hantei.physics.state.table cimport Items, Table

cdef Whole LOW_28

cdef class Palette(Table):
    cdef Wholes kind, one_way, first_part, end_part, fingerprint, plain
    cdef Reals spring, conveyor, grip

    cdef int bind(self) except -1

cdef class Parts(Table):
    cdef Reals x, y, left, top, right, bottom
    cdef Wholes is_box

    cdef int bind(self) except -1

cdef class Chunks(Table):
    cdef Wholes column, row, filled

    cdef int bind(self) except -1

@cython.final
cdef class Cells:
    cdef public double x, y, width, height
    cdef double overhang
    cdef Palette palette
    cdef Parts parts
    cdef list hulls
    cdef public Chunks chunks
    cdef Items buckets
    cdef public object numbers
    cdef Shorts cells
    cdef Whole kinds, empty_chunks
    cdef public Whole west, north, east, south, version, digest

    cdef int adopt(self, object numbers) except -1
    @cython.locals(hull=Hull)
    cpdef Whole define(
        self, Whole kind, object tile, object shapes, Whole fingerprint, bint plain
    ) except? 987654321
    cdef Whole bucket(self, Whole chunk_column, Whole chunk_row) except? 987654321
    cpdef Whole number_at(self, Whole column, Whole row) except? 987654321
    cdef bint is_empty_in(self, double left, double top, double right, double bottom) except -1
    @cython.locals(floor=Whole, above=Whole, first=Whole, second=Whole)
    cdef Whole floor_under(self, Whole west, Whole north, Whole east, Whole south) except? 987654321
    cdef Whole share_of_digest(self, Whole column, Whole row, Whole number) except? 987654321
    cpdef void put(self, Whole column, Whole row, Whole number) except *
    cdef int drop_empty_chunks(self) except -1
    cdef int set_chunks(self, object rows, object numbers) except -1
    cpdef void put_many(self, Items places) except *
    cpdef object saved(self)
    cpdef void load(self, object rows) except *
