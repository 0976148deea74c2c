from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.string cimport memmove

ctypedef double* Reals
ctypedef Whole* Wholes
ctypedef unsigned short* Shorts
ctypedef unsigned int* Pixels

cdef inline void* address(object buffer) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_WRITABLE)
    cdef void* start = view.buf
    PyBuffer_Release(&view)
    return start

cdef inline Reals reals(object buffer, Whole start, Whole length) except NULL:
    return <Reals>address(buffer) + start

cdef inline Wholes wholes(object buffer, Whole start, Whole length) except NULL:
    return <Wholes>address(buffer) + start

cdef inline Shorts shorts(object buffer, Whole start, Whole length) except NULL:
    return <Shorts>address(buffer) + start

cdef inline Pixels pixels(object buffer, Whole start, Whole length) except NULL:
    return <Pixels>address(buffer) + start

cdef inline Reals real_part(Reals column, Whole start, Whole length) noexcept:
    return column + start

cdef inline Wholes whole_part(Wholes column, Whole start, Whole length) noexcept:
    return column + start

cdef inline void copy_wholes(
    Wholes source, Whole first, Wholes target, Whole at, Whole count
) noexcept:
    if count == 1:
        target[at] = source[first]
    else:
        memmove(target + at, source + first, count * sizeof(Whole))
