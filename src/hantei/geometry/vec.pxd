cimport cython
from hantei.geometry.native.inline cimport sqrt
from hantei.geometry.native.tuples cimport item, new_pair
from hantei.geometry.trig cimport angle_of, cos, sin

cdef object _VEC

cdef object new_vec(object x, object y)
