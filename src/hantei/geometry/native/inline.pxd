# The compiled twins of the functions in __init__.py.

ctypedef long long Whole

include "columns.pxi"

cdef extern from "<math.h>" nogil:
    double sqrt(double x)

cdef inline Whole floor_whole(double x) noexcept:
    cdef Whole towards_zero = <Whole>x
    return towards_zero - (towards_zero > x)
