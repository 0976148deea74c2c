cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, floor_whole, sqrt, truncate
from hantei.physics.state.table cimport Items, Table

cdef double TOUCH
cdef Whole FEW, GOLDEN, LOW_31, LOW_32, NO_LIMIT

cdef class Boxes(Table):
    cdef Reals left, top, right, bottom
    cdef Wholes item, cell

    cdef int bind(self) except -1
    cdef int swap(self, Whole i, Whole j) except -1

@cython.final
cdef class Tier:
    cdef Boxes boxes
    cdef Items starts
    cdef Whole first, end, columns, rows, mask, scan_from, scan_limit
    cdef public double left, top, right, bottom
    cdef double widest, tallest, per_x, per_y

    @cython.locals(alike_x=bint)
    cdef int claim(self, Boxes staged, Whole first, bint everything) except -1
    cdef Whole choose_cells(self, Whole cells_wanted) except? 987654321
    cdef Whole row_start(self, Whole row) except? 987654321
    cdef int sort(self, Boxes staged, Whole cells_wanted) except -1
    cdef int scatter(self, Reals source, Wholes places, Reals target) except -1
    @cython.locals(slanting=bint)
    cdef int find(
        self, double left, double top, double right, double bottom, double dx, double dy,
        Items found
    ) except -1
    @cython.locals(count=Whole, across=bint, down=bint)
    cdef int scan(
        self, Whole first, Whole end, Whole row, double left, double top, double right,
        double bottom, Items found
    ) except -1
    @cython.locals(count=Whole, j=Whole, across=bint, down=bint)
    cdef int find_pairs(self, Items found, Items candidates, Whole most) except -1
