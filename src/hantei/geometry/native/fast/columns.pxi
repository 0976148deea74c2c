from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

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
