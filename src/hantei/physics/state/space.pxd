cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.contacts.pairs cimport Pairs
from hantei.physics.state.bodies cimport Bends, Bodies
from hantei.physics.state.filters cimport Filters
from hantei.physics.state.group cimport Group
from hantei.physics.state.registry cimport RemovedHandles, Registry

cdef Whole ABSENT, BETWEEN_STEPS, BLOCKER, BOX, CAUGHT, ENABLED, OWN_GROUPS

@cython.final
cdef class Space:
    cdef public Bodies bodies
    cdef Bends bends
    cdef public Filters filters
    cdef public Registry registry
    cdef public RemovedHandles removed
    cdef list groups, spare_pairs
    cdef dict group_numbers
    cdef public list maps, map_ids, map_versions, swarms
    cdef public Pairs pairs, last_pairs
    cdef public double gravity_x, gravity_y, clock
    cdef public Whole steps, last_id
    cdef public bint has_blockers
    cdef Whole tile_kinds

    cpdef void add_handle(self, Whole id, object handle) except *
    cpdef void remove_handle(self, Whole id) except *
    @cython.locals(slot=Whole)
    cpdef Whole new_body(self, Whole role, Whole filter, object shape) except? 987654321
    @cython.locals(hull=Hull)
    cdef int set_shape(self, Whole slot, object shape) except -1
    cpdef void put(self, Whole slot, double x, double y) except *
    cpdef void remove_body(self, Whole slot) except *
    @cython.locals(group=Group)
    cdef int disturb(self, Whole slot) except -1
    cdef bint is_present(self, Whole slot, Whole id) except -1
    @cython.locals(spare=Pairs)
    cdef Pairs swap_pairs(self, Pairs old, Whole expected)
    cpdef void load_pairs(self, object rows, object last_rows) except *
    cdef bint was_in_contact(self, Whole i) except -1
    @cython.locals(group=Group)
    cpdef void reindex(self) except *
