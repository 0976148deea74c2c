cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Whole, real_part, whole_part
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Table
from hantei.physics.swarms.members cimport Members

cdef double TOUCH
cdef Whole COLUMNS, FROM_INSIDE, LASTING, STOPS_MEMBER

@cython.locals(ax=double, ay=double, bx=double, by=double, enter_x=double, enter_y=double)
cdef int sweep_boxes(Reals numbers, Whole count) except -1

cdef class BoxBatch(Table):
    cdef Space space
    cdef Whole pending

    cdef int bind(self) except -1
    cdef bint is_open(self) except -1
    @cython.locals(side=Whole)
    cdef bint offer_bodies(self, Whole slot, Whole other) except -1
    @cython.locals(side=Whole)
    cdef bint offer_member(self, Members members, Whole i, Whole slot) except -1
    @cython.locals(hull=Hull)
    cdef inline bint put_body(self, Whole side, Whole slot) except -1
    cdef inline int put_member(self, Whole side, Members members, Whole i) except -1
    cdef inline int put_box(self, Whole at, Hull hull, double x, double y) except -1
    cdef inline int put_names(
        self, Whole side, Whole id, Whole slot, Whole member, Whole tag
    ) except -1
    cdef inline int accept(self, Whole flags) except -1
    @cython.locals(i=Whole, flags=Whole)
    cdef int flush(self) except -1
