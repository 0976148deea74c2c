cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.physics.state.table cimport Items, Table

cdef Whole FINAL, PLANNED, UNMOVED

cdef class SlotTable(Table):
    cdef int fit(self, Whole count) except -1

cdef class Links(Table):
    cdef Wholes slot, next

    cdef int bind(self) except -1
    cdef Whole prepend(self, Whole first, Whole slot) except? 987654321
    cdef bint holds(self, Whole first, Whole slot) except -1

cdef class Plans(SlotTable):
    cdef Wholes stage, attempts, queued, pushers, waits_for, pushing, carried, visited
    cdef Reals from_x, from_y, path_x, path_y, ride_x, ride_y, drive, pushed_x, pushed_y
    cdef Reals crush_x, crush_y, solid_x, solid_y, found_x, found_y
    cdef Wholes caught, out_of_reach, in_heap, parent, jam
    cdef Links links
    cdef Items enrolled

    cdef int bind(self) except -1
    cdef int clear(self) except -1
    cdef int enrol(self, Whole slot, double x, double y) except -1
    cdef bint is_pushing(self, Whole pusher, Whole slot) except -1
    cdef int mark_pushers(self, Whole slot) except -1
