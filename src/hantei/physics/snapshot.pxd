cimport cython
from hantei.physics.body cimport Body
from hantei.physics.changes cimport set_maps, tile_group_ids
from hantei.physics.contacts.pairs cimport Pairs
from hantei.physics.state.registry cimport Registry
from hantei.physics.state.space cimport Space
from hantei.physics.stepper cimport Stepper
from hantei.physics.swarms.members cimport Members

@cython.final
cdef class Snapshot:
    cdef readonly Space _space
    cdef Stepper _stepper
    cdef Registry _registry
    cdef dict _removed
    cdef object _scalars, _forces, _bodies, _pairs, _last_pairs, _lists, __weakref__
    cdef list _tiles, _swarms

    @cython.locals(members=Members)
    cdef int _save(self) except -1
    @cython.locals(members=Members, damaged=bint, differs=bint)
    cpdef void _restore(self) except *
    cdef int _replace_pairs(self, bint damaged) except -1
    @cython.locals(body=Body)
    cdef int _detach_later_ones(self, Registry now) except -1
    @cython.locals(body=Body)
    cdef int _attach_all(self) except -1
    @cython.locals(members=Members)
    cdef int _mark_others(self, bint removed) except -1
