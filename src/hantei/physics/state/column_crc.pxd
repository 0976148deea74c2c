cimport cython
from hantei.geometry.native.inline cimport Whole, copy_wholes
from hantei.physics.state.table cimport Items, Table

cdef Whole POLYNOMIAL, ONE, FEW_ROWS

cdef class ColumnCrc(Table):
    cdef Items crcs
    cdef Whole shift

    cdef int bind(self) except -1
    @cython.locals(changes=Whole, column=Whole, row=Whole)
    cpdef Whole add_to(self, Whole total, Table table, Whole width) except? 987654321

@cython.locals(product=Whole, bit=Whole)
cdef Whole multiply(Whole a, Whole b) noexcept
@cython.locals(power=Whole, square=Whole)
cdef Whole power_of_x(Whole exponent) noexcept
