cimport cython
from hantei.engine.core.object_record cimport ObjectRecord, own_record, record_of
from hantei.geometry.native.tuples cimport item
from hantei.geometry.vec cimport new_vec

@cython.locals(number=double)
cdef double _number(object name, object value) except? -1e300
