# The compiled twins of `new_pair` and `item` in __init__.py.

cdef extern from *:
    """
    /* Most pairs live for one expression. As `zip` does with its tuple, the latest few are kept, and
       one that nobody else holds any more is filled again instead of being freed. */
    static CYTHON_INLINE PyObject* hantei_new_pair(PyObject* kind, PyObject* first, PyObject* second) {
        static PyObject* recent[8];
        static unsigned turn;
        int plain = PyFloat_CheckExact(first) && PyFloat_CheckExact(second);
        PyObject** place = &recent[turn++ & 7];
        PyObject* pair = *place;
        if (plain && pair && Py_REFCNT(pair) == 1 && (PyObject*)Py_TYPE(pair) == kind) {
            Py_INCREF(pair);
            Py_INCREF(first);
            Py_INCREF(second);
            Py_DECREF(PyTuple_GET_ITEM(pair, 0));
            Py_DECREF(PyTuple_GET_ITEM(pair, 1));
        } else {
            pair = ((PyTypeObject*)kind)->tp_alloc((PyTypeObject*)kind, 2);
            if (!pair) return NULL;
            Py_INCREF(first);
            Py_INCREF(second);
            if (plain) {
                /* Two floats can be in no cycle, so the garbage collector need not visit them. */
                PyObject_GC_UnTrack(pair);
                Py_INCREF(pair);
                Py_XSETREF(*place, pair);
            }
        }
        PyTuple_SET_ITEM(pair, 0, first);
        PyTuple_SET_ITEM(pair, 1, second);
    #if PY_VERSION_HEX >= 0x030E0000
        ((PyTupleObject*)pair)->ob_hash = -1;
    #endif
        return pair;
    }

    /* Cython's own short cut is for exact tuples only. */
    static CYTHON_INLINE PyObject* hantei_item(PyObject* items, Py_ssize_t index) {
        PyObject *key, *found;
        PyMappingMethods* methods = Py_TYPE(items)->tp_as_mapping;
        if (PyTuple_Check(items) && index < PyTuple_GET_SIZE(items)
            && methods->mp_subscript == PyTuple_Type.tp_as_mapping->mp_subscript) {
            found = PyTuple_GET_ITEM(items, index);
            Py_INCREF(found);
            return found;
        }
        key = PyLong_FromSsize_t(index);
        found = key ? PyObject_GetItem(items, key) : NULL;
        Py_XDECREF(key);
        return found;
    }
    """
    object item "hantei_item"(object items, Py_ssize_t index)
    object new_pair "hantei_new_pair"(object kind, object first, object second)
