cimport cython
from libc.math cimport fabs, fmod
from hantei.geometry.native.inline cimport sqrt

cdef double MAX_ANGLE, PI
cdef list _SINE_TERMS, _COSINE_TERMS, _ARCTANGENT_TERMS

@cython.locals(total=double, term=double)
cdef double _series(list terms, double square) except? -1e300
cdef double _first_quarter_sine(double degrees) except? -1e300
@cython.locals(number=double)
cdef double _checked(object degrees) except? -1e300
cdef double sine(double degrees) except? -1e300
cdef double cosine(double degrees) except? -1e300
cpdef double sin(object degrees) except? -1e300
cpdef double cos(object degrees) except? -1e300
cpdef double angle_of(double x, double y) except? -1e300
