cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.queries cimport Queries
from hantei.physics.tiles.cells cimport Cells

cdef double TOUCH
cdef Whole ENABLED, SOLID, SOLID_TILE

@cython.final
cdef class Clearance:
    cdef Obstacles near
    cdef bint has_solids

    cpdef void borrow(self, Queries queries, Hull hull, Whole own_slot) except *
    cpdef void as_actor(self, Whole slot) except *
    cpdef void ignore_one_ways(self) except *
    cpdef bint is_free(self, double x, double y) except -1
    cpdef bint is_clear(self, double x, double y, double dx, double dy) except -1
    cpdef object first_hit(self, double x, double y, double dx, double dy)
    cdef Whole list_near(
        self, double x, double y, double margin_x, double margin_y
    ) except? 987654321
    cdef bint is_inside_listed(self, double x, double y) except -1
    @cython.locals(cells=Cells, west=Whole, north=Whole, east=Whole, south=Whole)
    cpdef object survey(self)

@cython.locals(west=Whole, north=Whole, east=Whole, south=Whole, i=Whole)
cdef object solid_cells_extent(Cells cells)
