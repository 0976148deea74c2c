cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, Wholes, floor_whole, reals
from hantei.geometry.probe cimport Probe
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, Table
from hantei.physics.tiles.cells cimport Cells

cdef double TOUCH
cdef Whole BOX, SCALE, SETS_GRAVITY, GRAVITY_X, GRAVITY_Y, DRAG, WIND_X, WIND_Y, WATER, ZONE_NUMBERS

cdef class SlotTable(Table):
    cdef Wholes id
    cdef Space space

    cdef int bind(self) except -1
    cdef bint has_row(self, Whole slot) noexcept
    cdef int claim_row(self, Whole slot) except -1
    cdef object checksum(self, object total, Whole columns)

cdef class ZoneMap(SlotTable):
    cdef Reals values
    cdef list groups
    cdef public list tile_zones
    cdef Items zoned_maps, found
    cdef Probe probe
    cdef double left, top, right, bottom, scale, gravity_x, gravity_y, drag, wind_x, wind_y
    cdef bint sets_gravity, water

    cdef int bind(self) except -1
    cdef bint is_in_use(self) except -1
    cdef double value(self, Whole slot, Whole number) except? -1e300
    cpdef object get_zone(self, Whole slot)
    cpdef void set_zone(self, Whole slot, object numbers) except *
    cdef int measure(self) except -1
    cdef bint may_hold(self, Whole slot) except -1
    cdef double center_x(self, Whole slot) noexcept
    cdef double center_y(self, Whole slot) noexcept
    @cython.locals(cells=Cells)
    cdef Whole tile_at(self, Whole map, double x, double y) except? 987654321
    cdef bint sample_near(self, Whole slot, double dx, double dy) except -1
    @cython.locals(inside=bint)
    cdef bint sample(self, double x, double y) except -1
    cdef bint add_tile(self, Whole map, double x, double y) except -1
    @cython.locals(group=Group, inside=bint, newest=Whole)
    cdef bint add_sensors(self, double x, double y) except -1
    @cython.locals(across=bint, down=bint)
    cdef bint holds(self, Whole slot, double x, double y) except -1
    cdef int add(
        self, double scale, double drag, double wind_x, double wind_y, double water
    ) except -1
