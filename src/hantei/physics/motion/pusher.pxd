cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes
from hantei.geometry.probe cimport Probe
from hantei.physics.motion.blocker_map cimport BlockerMap
from hantei.physics.motion.frame cimport Frame
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.plans cimport SlotTable
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, Table

cdef double TOUCH
cdef Whole MAX_CHAIN, MAX_PUSHES, BLOCKER, GROUND, MOVED, SOLID, STALLED, WAITING

cdef class Turns(SlotTable):
    cdef Wholes round, state, pushes, weighted
    cdef Reals drive_x, drive_y
    cdef Wholes corrections, move
    cdef Reals from_x, from_y, jam_x, jam_y

    cdef int bind(self) except -1

cdef class Riders(Table):
    cdef Wholes slot
    cdef Reals x, y

    cdef int bind(self) except -1

@cython.final
cdef class Pusher:
    cdef public Space space
    cdef Mover mover
    cdef BlockerMap blockers
    cdef Frame frame
    cdef Probe probe
    cdef Turns turns
    cdef Riders riders
    cdef Items above
    cdef Whole round, move
    cdef double move_x, move_y
    cdef bint by_blocker

    cdef int begin_round(self) except -1
    cdef int look_up(self, Whole slot) except -1
    cdef int begin_turn(self, Whole slot) except -1
    cdef int begin_move(self, Whole slot, double dx, double dy) except -1
    cdef int involve(self, Whole slot) except -1
    cdef double share_left(self, Whole slot, double dx, double dy) except? -1e300
    cdef bint was_pushed(self, Whole slot) except -1
    @cython.locals(same_way=bint)
    cdef bint add_leaders(self, Whole slot, Items stack) except -1
    cdef double center_x(self, Whole slot) except? -1e300
    cdef double center_y(self, Whole slot) except? -1e300
    @cython.locals(pushes=bint, keeps_vx=bint, keeps_vy=bint, fell_short=bint, gave_way=Whole)
    @cython.locals(x=double, y=double)
    cdef int step(self, Whole slot) except -1
    cdef int move_by(self, Whole slot, double dx, double dy) except -1
    cdef int note_move(self, Whole slot) except -1
    cdef Whole crate_against(self, double dx, double dy) except? 987654321
    cdef bint push_on(self, Whole slot, double vx, double left) except -1
    cdef bint yields(self, Whole slot, double dx, double dy) except -1
    cdef double shove(
        self, Whole slot, double dx, double dy, Whole pusher, Whole depth
    ) except? -1e300
    @cython.locals(x=double, y=double)
    cdef int shift(self, Whole slot, double dx, double dy, Whole pusher, Whole depth) except -1
    @cython.locals(lifting=bint, sideways=bint, upright=bint, may_carry=bint, gave_way=Whole)
    cdef Whole clear_way(self, Whole slot, double side, double down, Whole depth) except? 987654321
    cdef bint may_push(self, Whole slot, Whole other, double dx, double dy) except -1
    @cython.locals(gave_way=bint, has_gap=bint)
    cdef bint push(
        self, Whole slot, double dx, double dy, bint sideways, bint lifting, Whole depth
    ) except -1
    cdef double reach_of(self, Whole slot, double dx, double dy, bint sideways) except? -1e300
    cdef bint gets_to(self, Whole slot, Whole other, double dx, double dy) except -1
    cdef int list_riders(self, Whole slot) except -1
    @cython.locals(side=double)
    cdef int bring_along(self, Whole first_rider, double dx, double dy, Whole depth) except -1
