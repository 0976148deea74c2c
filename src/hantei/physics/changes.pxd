cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.body cimport Body, checked_speed
from hantei.physics.contacts.report cimport Contacts
from hantei.physics.state.space cimport Space
from hantei.physics.stepper cimport Stepper
from hantei.physics.swarms.members cimport Members

cdef Whole FIRST_TILE_ID, SENSOR, SEPARATE, SOLID

@cython.locals(space=Space, hull=Hull, body=Body, table=object)
cpdef Body add_body(
    object world, Whole role, object shape, object velocity, object layer, object hits,
    object owner, Whole traits, object settings
)
cpdef void remove_body(Space space, Body body) except *
@cython.locals(members=Members)
cpdef void add_swarm(Space space, object swarm, object key) except *
@cython.locals(members=Members)
cpdef void remove_swarm(Space space, object swarm) except *
cdef list tile_group_ids(Whole map_id)
cdef int set_maps(Stepper stepper, list tilemaps, list map_ids) except -1
cpdef void add_map(Stepper stepper, object tilemap) except *
cpdef void remove_map(Stepper stepper, object tilemap) except *
@cython.locals(members=Members)
cpdef Contacts step(Stepper stepper)
