cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.geometry.trig cimport cosine, sine
from hantei.physics.contacts.event_sorter cimport EventSorter
from hantei.physics.contacts.pairs cimport Pairs
from hantei.physics.state.bodies cimport Bends, Bodies
from hantei.physics.state.filters cimport Filters
from hantei.physics.state.group cimport Group
from hantei.physics.state.registry cimport Registry

cdef Whole ABSENT, BETWEEN_STEPS, BLOCKER, BOX, CAUGHT, ENABLED, OWN_GROUPS, TURNED, VOID

@cython.final
cdef class Space:
    cdef public Bodies bodies
    cdef Bends bends
    cdef public Filters filters
    cdef public Registry registry
    cdef dict removed
    cdef public object changed_by
    cdef EventSorter sorter
    cdef list groups, spare_pairs
    cdef dict group_numbers
    cdef public list tilemaps, maps, map_ids, map_versions, swarms
    cdef public Pairs pairs, last_pairs
    cdef public double gravity_x, gravity_y, clock
    cdef public Whole steps, last_id, removals, kills
    cdef public bint has_blockers, has_crowd, has_turned
    cdef Whole tile_kinds

    cdef int begin_change(self) except -1
    cdef int end_change(self) except -1
    cpdef void check_whole(self) except *
    cdef int check_thread(self) except -1
    cpdef void add_handle(self, Whole id, object handle) except *
    cpdef void remove_handle(self, Whole id) except *
    @cython.locals(slot=Whole)
    cdef Whole new_body(self, Whole role, Whole filter, object shape, Hull hull) except? 987654321
    cdef int set_shape(self, Whole slot, object shape, Hull hull) except -1
    @cython.locals(hull=Hull, base=Hull)
    cdef int turn(self, Whole slot, double angle) except -1
    cpdef void put(self, Whole slot, double x, double y) except *
    cpdef void remove_body(self, Whole slot) except *
    @cython.locals(group=Group)
    cdef int disturb(self, Whole slot) except -1
    cdef bint is_present(self, Whole slot, Whole id) except -1
    cdef int set_maps(self, list tilemaps, list map_ids) except -1
    @cython.locals(handles=dict)
    cdef object handle_in(self, Pairs pairs, object id)
    cdef int keep_handles(self, Pairs pairs) except -1
    @cython.locals(spare=Pairs, i=Whole)
    cdef int release_old_pairs(self) except -1
    @cython.locals(new=Pairs)
    cdef Pairs swap_pairs(self, Pairs old, Whole expected)
    cdef bint was_in_contact(self, Whole i) except -1
    @cython.locals(group=Group)
    cpdef void reindex(self) except *
