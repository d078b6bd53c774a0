# Disjoint sets in which the lowest index of a set is its root.

cdef inline int find(int* parent, int i) noexcept nogil:
    while parent[i] != i:
        parent[i] = parent[parent[i]]
        i = parent[i]
    return i


cdef inline int join(int* parent, int a, int b) noexcept nogil:
    a, b = find(parent, a), find(parent, b)
    parent[max(a, b)] = min(a, b)
    return min(a, b)


cdef inline int number_sets(int* parent, int count) noexcept nogil:
    """Replace each entry by its set's number, from 0; return how many sets there are."""
    cdef int i, sets = 0
    for i in range(count):
        if parent[i] == i:
            parent[i] = sets
            sets += 1
        else:
            parent[i] = parent[parent[i]]
    return sets
