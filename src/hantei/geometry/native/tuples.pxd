# The compiled twin of `new_pair` in __init__.py.

cdef extern from *:
    """
    static CYTHON_INLINE PyObject* hantei_new_pair(PyObject* kind, PyObject* first, PyObject* second) {
        PyObject* pair = ((PyTypeObject*)kind)->tp_alloc((PyTypeObject*)kind, 2);
        if (!pair) return NULL;
    #if PY_VERSION_HEX >= 0x030E0000
        ((PyTupleObject*)pair)->ob_hash = -1;
    #endif
        Py_INCREF(first);
        Py_INCREF(second);
        PyTuple_SET_ITEM(pair, 0, first);
        PyTuple_SET_ITEM(pair, 1, second);
        /* Two floats can be in no cycle, so the garbage collector need not visit them. */
        if (PyFloat_CheckExact(first) && PyFloat_CheckExact(second)) PyObject_GC_UnTrack(pair);
        return pair;
    }
    """
    object new_pair "hantei_new_pair"(object kind, object first, object second)
