/* Rules spend their time in looking up the engine's attributes and methods, which Cython does afresh each time.
   Here each place in the code remembers what it found, for as long as it meets the same, unchanged class. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#ifdef Py_GIL_DISABLED
#error "A site is not safe among free threads."
#endif

typedef struct {
    unsigned int version; /* of the class. Python gives it a new one at any change, and 0 is none */
    Py_ssize_t slot;
    PyGetSetDef *field;
    PyObject *method; /* which the class keeps alive */
    int has_dict;
} Site;

static void learn(Site *site, PyTypeObject *type, PyObject *name) {
    PyObject *found = _PyType_Lookup(type, name);
    *site = (Site){.version = type->tp_version_tag};
    site->has_dict = type->tp_dictoffset || PyType_HasFeature(type, Py_TPFLAGS_MANAGED_DICT);
    if (!found || type->tp_getattro != PyObject_GenericGetAttr) return;
    if (Py_IS_TYPE(found, &PyMemberDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
        if (member->type == T_OBJECT_EX) site->slot = member->offset;
    } else if (Py_IS_TYPE(found, &PyGetSetDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyGetSetDef *field = ((PyGetSetDescrObject *)found)->d_getset;
        if (field->get) site->field = field;
    } else if (PyType_HasFeature(Py_TYPE(found), Py_TPFLAGS_METHOD_DESCRIPTOR)) {
        site->method = found;
    }
}

static inline int knows(Site *site, PyObject *object, PyObject *name) {
    if (site->version && site->version == Py_TYPE(object)->tp_version_tag) return 1;
    learn(site, Py_TYPE(object), name);
    return 0;
}

static inline PyObject *read_at(Site *site, PyObject *object, PyObject *name) {
    if (knows(site, object, name)) {
        if (site->field) return site->field->get(object, site->field->closure);
        PyObject *value = site->slot ? *(PyObject **)((char *)object + site->slot) : NULL;
        if (value) return Py_NewRef(value);
    }
    return PyObject_GetAttr(object, name);
}

/* Compiled methods that call one another for ever must raise RecursionError, and not overrun the stack. */
#define GUARDED(call, ...) ({ \
    PyObject *guarded = NULL; \
    if (!Py_EnterRecursiveCall("")) { guarded = call(__VA_ARGS__); Py_LeaveRecursiveCall(); } \
    guarded; })

static inline int may_hide(PyObject *object, PyObject *name) {
    PyObject *own = PyObject_GenericGetDict(object, NULL);
    int hides = !own || (PyDict_GET_SIZE(own) && PyDict_Contains(own, name));
    if (own) Py_DECREF(own); else PyErr_Clear();
    return hides;
}

static PyObject *call_at(Site *site, PyObject *name, PyObject *const *args, size_t count) {
    if (!knows(site, args[0], name) || !site->method || (site->has_dict && may_hide(args[0], name)))
        return GUARDED(PyObject_VectorcallMethod, name, args, count, NULL);
    PyObject *method = Py_NewRef(site->method);
    count = PyVectorcall_NARGS(count);
    PyObject *result = Py_IS_TYPE(method, &PyMethodDescr_Type) /* which guards itself */
        ? ((PyMethodDescrObject *)method)->vectorcall(method, args, count, NULL)
        : GUARDED(PyObject_Vectorcall, method, args, count, NULL);
    Py_DECREF(method);
    return result;
}

#define READ(object, name) ({ static Site site; read_at(&site, object, name); })
#define CALL(name, args, count) ({ static Site site; call_at(&site, name, args, count); })
