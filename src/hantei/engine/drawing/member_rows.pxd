cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole, reals, wholes
from hantei.media.graphics.texture cimport Texture, Timeline
from hantei.media.graphics.viewport cimport Viewport
from hantei.physics.swarms.members cimport Members

@cython.locals(
    members=Members, timeline=Timeline, texture=Texture, textures=list, flip=bint,
    is_white=bytes, to_white=Whole, side=Whole, seen=Whole, near=Whole, i=Whole,
    k=Whole, picture=Whole, first=Whole, choice=Whole, at=Whole, frames=Whole, pictures=Whole,
    shift_x=double, shift_y=double, bottom=double, x=double, y=double, world_y=double
)
cpdef object member_rows(Viewport view, object swarm, object style, double blend)
cdef list _timelines(Viewport view, object style)
