cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.geometry.probe cimport Probe
from hantei.physics.motion.carrier cimport Carrier
from hantei.physics.motion.jams cimport Jams
from hantei.physics.motion.plans cimport Plans
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items

cdef double MAX_COORDINATE, PARALLEL, TOUCH
cdef Whole MAX_PUSHES, CAUGHT, CRUSHED, FINAL, NO_ACTORS, ORDERING, PLANNED, PUSHERS
cdef Whole PUSHERS_AND_SETTLED, SLOT_BITS, UNMOVED

@cython.final
cdef class Piles:
    cdef public Space space
    cdef Carrier carrier
    cdef Plans plans
    cdef Probe probe
    cdef Jams jams
    cdef Whole calls, earlier_pairs
    cdef Items order, queue, stack, near, touched

    cdef int forget_touched(self) except -1
    cdef int carry(self, Items candidates) except -1
    @cython.locals(i=Whole)
    cdef int move_all(self) except -1
    @cython.locals(found=bint, link=Whole)
    cdef bint find_unreached(self) except -1
    cdef int take_back(self) except -1
    cdef int release(self, Whole slot) except -1
    @cython.locals(fastest=double, along=double)
    cdef Whole place_in_row(self, Whole slot) except? 987654321
    cdef int carry_alone(self, Whole slot) except -1
    cdef int touch(self, Whole slot) except -1
    cdef int note_outcome(self, Whole slot, double ride_end_x, double ride_end_y) except -1
    cdef int enrol(self, Whole slot) except -1
    cdef int enqueue(self, Whole slot) except -1
    @cython.locals(changed=bint, rode=bint)
    cdef bint move(self, Whole slot, Whole meets, bint final) except -1
    cdef int plan(self, Whole slot) except -1
    cdef int wait_for(self, Whole slot, Whole other) except -1
    cdef bint moves_into(self, Whole slot, Whole other, double other_dx, double other_dy) except -1
    cdef void relate(self, Whole slot, Whole other) except *
    cdef bint may_ride(self, Whole rider, Whole floor) except -1
    cdef void push(self, Whole pusher, Whole pushed) except *
    cdef int settle_from(self, Whole first) except -1
