/* The twins of primitives.py, and short cuts through mypyc's commonest calls. setup.py puts this before our code.
 *
 * They return false, -1 or NULL with an exception set, as mypyc expects. Nothing here knows of cards.
 */

static inline bool is_within(PyObject *row, int64_t start, int64_t stop) {
    if (likely(0 <= start && start <= stop && stop <= Py_SIZE(row))) return true;
    PyErr_SetString(PyExc_IndexError, "bytearray index out of range");
    return false;
}

static inline uint8_t *bytes_of(PyObject *row) { return (uint8_t *)((PyByteArrayObject *)row)->ob_start; }

/* The twins. */

static inline int64_t count_bits(int64_t word) { return __builtin_popcountll(word); }

static inline int64_t lowest_bit(int64_t word) { return word ? __builtin_ctzll(word) : -1; }

static inline bool zero(PyObject *row, int64_t start, int64_t stop) {
    if (!is_within(row, start, stop)) return false;
    if (start < stop) memset(bytes_of(row) + start, 0, stop - start);
    return true;
}

static inline bool copy_into(PyObject *target, int64_t start, PyObject *source) {
    if (!is_within(target, start, start + Py_SIZE(source))) return false;
    if (Py_SIZE(source)) memmove(bytes_of(target) + start, bytes_of(source), Py_SIZE(source));
    return true;
}

static inline bool add_where(PyObject *row, int64_t start, uint64_t word, int64_t amount) {
    typedef uint8_t Sixteen __attribute__((vector_size(16)));
    typedef uint64_t Two __attribute__((vector_size(16)));
    const Sixteen bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t in_each_byte = 0x0101010101010101;
    if (!word) return true;
    if (!is_within(row, start, start + 64 - __builtin_clzll(word))) return false;
    uint8_t *at = bytes_of(row) + start, *end = bytes_of(row) + Py_SIZE(row), added = amount < 255 ? amount : 255;
    /* Sixteen bytes at a time: each gets a copy of its eighth of the word, and tests its own bit there. */
    for (; word && end - at >= 16; word >>= 16, at += 16) {
        Sixteen was, now, spread = (Sixteen)(Two){(word & 255) * in_each_byte, (word >> 8 & 255) * in_each_byte};
        memcpy(&was, at, 16);
        now = was + ((Sixteen)((spread & bits) == bits) & added);
        now |= (Sixteen)(now < was); /* 255 where it wrapped round */
        memcpy(at, &now, 16);
    }
    for (; word; word >>= 1, at++)
        if (word & 1) *at = *at + added < 255 ? *at + added : 255;
    return true;
}

/* `row[index]` with a native index, which mypyc would first turn into one of its tagged numbers. */

static inline int64_t get_byte(PyObject *row, int64_t index) {
    if (unlikely(index < 0)) index += Py_SIZE(row);
    return is_within(row, index, index + 1) ? bytes_of(row)[index] : CPY_LL_INT_ERROR;
}

static inline bool set_byte(PyObject *row, int64_t index, int64_t value) {
    if (unlikely((uint64_t)value > 255)) {
        PyErr_SetString(PyExc_ValueError, "byte must be in range(0, 256)");
        return false;
    }
    if (unlikely(index < 0)) index += Py_SIZE(row);
    if (!is_within(row, index, index + 1)) return false;
    bytes_of(row)[index] = value;
    return true;
}

static inline bool set_tagged_byte(PyObject *row, int64_t index, CPyTagged value) {
    return set_byte(row, index, CPyTagged_CheckShort(value) ? CPyTagged_ShortAsSsize_t(value) : -1);
}

/* Python gives back a list's room as it shrinks, and cards come and go all the time. A short list keeps its room. */

#define MOST_ROOM 256
#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)

static inline int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ROOM(list))) return PyList_Append(list, item);
    ITEMS(list)[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline int quick_insert(PyObject *list, CPyTagged index, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list), place = index >> 1;
    if (unlikely(size >= ROOM(list) || CPyTagged_CheckLong(index) || (size_t)place > (size_t)size))
        return CPyList_Insert(list, index, item);
    if (place < size) memmove(ITEMS(list) + place + 1, ITEMS(list) + place, (size - place) * sizeof item);
    ITEMS(list)[place] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline PyObject *quick_pop(PyObject *list, CPyTagged index) {
    Py_ssize_t last = Py_SIZE(list) - 1, place = index >> 1;
    if (unlikely(ROOM(list) > MOST_ROOM || CPyTagged_CheckLong(index) || (size_t)place >= (size_t)Py_SIZE(list)))
        return CPyList_Pop(list, index);
    PyObject *item = ITEMS(list)[place];
    if (place < last) memmove(ITEMS(list) + place, ITEMS(list) + place + 1, (last - place) * sizeof item);
    Py_SET_SIZE(list, last);
    return item;
}

static inline PyObject *quick_pop_last(PyObject *list) {
    return quick_pop(list, CPyTagged_ShortFromSsize_t(Py_SIZE(list) - 1));
}

static inline char quick_clear(PyObject *list) {
    if (unlikely(ROOM(list) > MOST_ROOM || !PyList_CheckExact(list))) return CPyList_Clear(list);
    while (Py_SIZE(list)) {
        Py_SET_SIZE(list, Py_SIZE(list) - 1);
        Py_DECREF(ITEMS(list)[Py_SIZE(list)]);
    }
    return 1;
}

#define PyList_Append quick_append
#define CPyList_Insert quick_insert
#define CPyList_Pop quick_pop
#define CPyList_PopLast quick_pop_last
#define CPyList_Clear quick_clear


/* Events and masks are made and freed in bursts, so the memory of small `acyclic` objects is kept for the next ones.
 * mypyc's own `free_list_len` is quicker still, but keeps only one. */

#define LARGEST_SPARE 160 /* bytes */
#define MOST_SPARES 256 /* of each size */
static struct { int count; void *blocks[MOST_SPARES]; } spares[LARGEST_SPARE / 4 + 1];

static inline bool is_spared(PyTypeObject *type, size_t size) {
    return size <= LARGEST_SPARE && (size_t)type->tp_basicsize == size && type->tp_free == PyObject_Free;
}

static inline PyObject *quick_alloc(PyTypeObject *type, size_t size) {
    if (!is_spared(type, size) || !spares[size / 4].count) return type->tp_alloc(type, 0);
    return PyObject_Init(memset(spares[size / 4].blocks[--spares[size / 4].count], 0, size), type);
}

static inline void quick_free(void *block, size_t size) {
    PyObject *object = block;
    if (!is_spared(Py_TYPE(object), size) || spares[size / 4].count == MOST_SPARES) Py_TYPE(object)->tp_free(object);
    else spares[size / 4].blocks[spares[size / 4].count++] = object;
}
