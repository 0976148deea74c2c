cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.depenetration cimport Depenetration
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.state.group cimport Group
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp
from hantei.physics.swarms.members cimport Members
from hantei.physics.tiles.cells cimport Cells

cdef double MAX_COORDINATE, ONE_WAY_UP, TOUCH
cdef Whole MAX_SLIDES, SOLID

@cython.final
cdef class Slider:
    cdef Space space
    cdef Obstacles walls
    cdef Manifold manifold
    cdef Depenetration depenetration
    cdef Members members
    cdef double x, y, dx, dy
    cdef bint only_tiles

    @cython.locals(group=Group)
    cdef int begin(self, Members members) except -1
    @cython.locals(is_short=bint, is_free=bint, x=double, y=double)
    cdef int move(self, Whole i, double dx, double dy) except -1
    @cython.locals(cells=Cells)
    cdef bint is_clear_of_tiles(self, double x, double y, double dx, double dy) except -1
    @cython.locals(in_the_way=bint, pusher=Whole)
    cdef bint give_way(self) except -1
    cdef bint get_free(self, Whole i, bint squeezed) except -1
    cdef int slide(self, Whole i, double dx, double dy) except -1
    cdef void project(self, double dx, double dy) except *
