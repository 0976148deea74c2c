cimport cython
from hantei.geometry.native.inline cimport Whole, prefetch_real, prefetch_whole
from hantei.physics.contacts.contact cimport Contact
from hantei.physics.contacts.pairs cimport Pairs
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items
from hantei.physics.swarms.members cimport Members, swarm_with_id

cdef extern from "Python.h":
    Py_ssize_t count_references "Py_REFCNT"(object)

cdef tuple STATES
cdef Whole AHEAD, DELIVERED, FIRST_TILE_ID, KNOWN, LASTING, SKIPPED, VOID

@cython.final
cdef class Contacts:
    cdef readonly Space _space
    cdef readonly Pairs _pairs
    cdef bint _is_sorted
    cdef Whole _removals, _recent_id
    cdef object _recent

    @cython.locals(count=Whole)
    cdef Items _sorted(self)
    cdef object _handle(self, Whole id)
    cdef object _handle_at(self, Whole id, Whole slot)
    cdef bint _is_latest(self) except -1
    @cython.locals(members=Members)
    cdef bint _has_gone(self, Whole id, Whole slot, Whole member) except -1
    cdef bint _is_skipped(self, Whole event) except -1
    cdef bint _deliver(self, Whole event) except -1
    @cython.locals(contact=Contact)
    cdef Contact _contact(self, Whole event)
    @cython.locals(known=Whole, with_tiles=bint)
    cdef int _fill(self, Contact contact, Whole event) except -1
    cdef object _handles(self, object ids)

@cython.final
cdef class ContactReader:
    cdef Contacts contacts
    cdef Items events
    cdef Whole position, event
    cdef Contact last, spare
    cdef object unshared

    cdef bint advance(self) except -1
    cdef int prefetch(self, Pairs pairs, Whole i) except -1
    cdef Whole state(self) noexcept
    cdef object side_a(self)
    cdef object side_b(self)
    cdef Contact contact(self)
