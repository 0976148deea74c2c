# The compiled twins of the functions in __init__.py.

ctypedef long long Whole

include "columns.pxi"

cdef extern from "<math.h>" nogil:
    double sqrt(double x)

cdef inline Whole floor_whole(double x) noexcept:
    cdef Whole towards_zero = <Whole>x
    return towards_zero - (towards_zero > x)

cdef extern from *:
    """
    #if defined(__GNUC__)
    #define hantei_prefetch(address) __builtin_prefetch(address)
    #else
    #define hantei_prefetch(address)
    #endif
    #define hantei_prefetch_item(items, index) hantei_prefetch(&PyList_GET_ITEM(items, index))
    """
    void prefetch_item "hantei_prefetch_item"(list items, Whole index) noexcept
    void hantei_prefetch(const void* address) noexcept nogil

cdef inline void prefetch_real(Reals column, Whole index) noexcept:
    hantei_prefetch(&column[index])

cdef inline void prefetch_whole(Wholes column, Whole index) noexcept:
    hantei_prefetch(&column[index])

cdef inline void prefetch_pixel(Pixels column, Whole index) noexcept:
    hantei_prefetch(&column[index])

cdef inline Whole truncate(double x) noexcept:
    return <Whole>x
