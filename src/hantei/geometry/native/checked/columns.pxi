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

cdef inline Reals real_part(Reals column, Whole start, Whole length):
    return column[start : start + length]

cdef inline Wholes whole_part(Wholes column, Whole start, Whole length):
    return column[start : start + length]

cdef inline int copy_wholes(
    Wholes source, Whole first, Wholes target, Whole at, Whole count
) except -1:
    cdef Whole i
    for i in range(count):
        i = i if at <= first else count - 1 - i
        target[at + i] = source[first + i]
