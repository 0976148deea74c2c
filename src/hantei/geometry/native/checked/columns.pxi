ctypedef double[::1] Reals
ctypedef Whole[::1] Wholes
ctypedef unsigned short[::1] Shorts
ctypedef unsigned int[::1] Pixels

cdef inline Reals reals(object buffer, Whole start, Whole length):
    return memoryview(buffer).cast("B").cast("d")[start : start + length]

cdef inline Wholes wholes(object buffer, Whole start, Whole length):
    return memoryview(buffer).cast("B").cast("q")[start : start + length]

cdef inline Shorts shorts(object buffer, Whole start, Whole length):
    return memoryview(buffer).cast("B").cast("H")[start : start + length]

cdef inline Pixels pixels(object buffer, Whole start, Whole length):
    return memoryview(buffer).cast("B").cast("I")[start : start + length]
