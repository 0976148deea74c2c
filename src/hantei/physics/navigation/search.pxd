cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole, sqrt
from hantei.physics.navigation.clearance cimport Clearance
from hantei.physics.navigation.graph cimport Heap, Nodes
from hantei.physics.state.table cimport Items

cdef double GREED, TOUCH
cdef Whole BLOCKED, EMPTY, MAX_SEARCH_NODES, OPEN_GROUND, SEES_ROOT, SETTLED

@cython.final
cdef class Search:
    cdef Clearance clearance
    cdef Nodes nodes
    cdef Heap heap
    cdef double x, y, pitch_x, pitch_y, diagonal, margin_x, margin_y, cell_x, cell_y
    cdef double root_x, root_y, goal_x, goal_y
    cdef object cell
    cdef Whole west, north, east, south
    cdef bint has_goal, root_fits, corners_block
    cdef Items around
    cdef readonly bint met_odd_shape

    cdef double node_x(self, Whole node) noexcept
    cdef double node_y(self, Whole node) noexcept
    cdef Whole node_at(self, Whole column, Whole row) except? 987654321
    cpdef void begin_at(self, Whole column, Whole row) except *
    cdef int reach(self, Whole node, Whole parent, double cost) except -1
    cdef double estimate(self, Whole node) noexcept
    cdef Whole next_node(self) noexcept
    @cython.locals(across=Whole, down=Whole, shared=Whole, other=Whole, inner=bint)
    cdef int expand(self, Whole node, bint inward) except -1
    cdef bint is_clear(self, Whole start, Whole end) except -1
    cdef bint has_odd_shape(self) except -1
    @cython.locals(is_near=bint, column=Whole, row=Whole)
    cpdef object find(self, double goal_x, double goal_y, double within)
    @cython.locals(across=Whole, down=Whole, last_across=Whole, last_down=Whole)
    cdef object turns_to(self, Whole node)
    cpdef bint flood(self, double reach, bint may_give_up) except -1
    @cython.locals(across=Whole, down=Whole, first=bint, second=bint)
    cdef bint sees_root(self, Whole node) except -1
    cdef double slack(self) noexcept

cdef bint is_whole(double number) noexcept
