cimport cython
from hantei.geometry.native.inline cimport Whole, Wholes, floor_whole, reals, wholes
from hantei.media.graphics.viewport cimport Viewport

cdef double HALF

@cython.locals(count=Whole, seen=Whole, at=Whole, i=Whole)
cpdef tuple box_rows(Viewport view, object choices, object edges, object feet, double far)
@cython.locals(
    count=Whole, row_count=Whole, length=Whole, first=Whole, done=Whole, k=Whole, i=Whole,
    column=Whole, y=double
)
cpdef tuple merge_by_feet(list parts, object feet, double per_pixel, double nudge, double far)
@cython.locals(lowest=Whole, highest=Whole, shift=Whole, total=Whole, digit=Whole, k=Whole)
cdef Wholes _stable_order(Wholes ranks, Whole count, object work, Whole start) except *
