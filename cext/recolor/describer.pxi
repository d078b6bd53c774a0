cdef class Describer:
    """Colour properties and theme features, for the factors and for their training alike."""

    cdef const float[:, ::1] names
    cdef HueTables hues
    cdef object hue_arrays  # keeps the memory behind `hues` alive

    def __init__(self, const float[:, ::1] names, const float[:, ::1] wheel, const float[:, ::1] single,
                 const float[:, :, ::1] joint, const float[:, :, ::1] adjacent):
        require_shape("names", names, (GRID * GRID * GRID, NAME_RANK + 1))
        require_shape("wheel", wheel, (2, WHEEL_KNOTS))
        require_shape("single", single, (SOME, 2))
        bins = single.shape[0]
        require_shape("joint", joint, (bins, bins, 2))
        require_shape("adjacent", adjacent, (bins, bins, 2))
        self.names = names
        self.hue_arrays = (wheel, single, joint, adjacent)
        self.hues = HueTables(&wheel[0, 0], &single[0, 0], &joint[0, 0, 0], &adjacent[0, 0, 0],
                              single.shape[0])

    cdef void fill(self, const unsigned char* rgb, Color* color) noexcept nogil:
        describe(rgb, &self.names[0, 0], color)
        place_in_theme_spaces(&self.hues, color)

    def colors(self, const unsigned char[:, ::1] rgb):
        """Scalar properties, name vectors and network inputs of each colour."""
        require_shape("rgb", rgb, (ANY, 3))
        cdef float[:, ::1] unary = np.empty((rgb.shape[0], UNARY), np.float32)
        cdef float[:, ::1] names = np.empty((rgb.shape[0], NAME_RANK), np.float32)
        cdef float[:, ::1] inputs = np.empty((rgb.shape[0], INPUTS), np.float32)
        cdef Color color
        cdef Py_ssize_t i
        with nogil:
            for i in range(rgb.shape[0]):
                describe(&rgb[i, 0], &self.names[0, 0], &color)
                memcpy(&unary[i, 0], color.unary, sizeof(color.unary))
                memcpy(&names[i, 0], color.name, sizeof(color.name))
                group_inputs(&color, &inputs[i, 0])
        return np.asarray(unary), np.asarray(names), np.asarray(inputs)

    def pairs(self, const unsigned char[:, :, ::1] colorings, const int[:, ::1] pairs):
        """Properties and network inputs of the given pairs of groups, in each colouring."""
        require_shape("colorings", colorings, (ANY, ANY, 3))
        require_shape("pairs", pairs, (ANY, 2))
        require_within("pairs", pairs, 0, colorings.shape[1] - 1)
        shape = (colorings.shape[0], pairs.shape[0])
        cdef float[:, :, ::1] pairwise = np.empty((*shape, PAIRWISE), np.float32)
        cdef float[:, :, ::1] inputs = np.empty((*shape, INPUTS), np.float32)
        cdef unsigned char[::1] memory = np.empty(colorings.shape[1] * sizeof(Color), np.uint8)
        cdef Color* colors = <Color*>&memory[0]
        cdef Py_ssize_t i, j
        with nogil:
            for i in range(colorings.shape[0]):
                for j in range(colorings.shape[1]):
                    describe(&colorings[i, j, 0], &self.names[0, 0], colors + j)
                for j in range(pairs.shape[0]):
                    describe_pair(colors + pairs[j, 0], colors + pairs[j, 1], &pairwise[i, j, 0])
                    pair_inputs(colors + pairs[j, 0], colors + pairs[j, 1], &pairwise[i, j, 0],
                                &inputs[i, j, 0])
        return np.asarray(pairwise), np.asarray(inputs)

    def themes(self, const unsigned char[:, :, ::1] themes):
        require_shape("themes", themes, (ANY, 5, 3))
        cdef float[:, ::1] features = np.empty((themes.shape[0], THEME_FEATURES), np.float32)
        cdef Color colors[5]
        cdef const Color* theme[5]
        cdef Py_ssize_t i, j
        with nogil:
            for i in range(themes.shape[0]):
                for j in range(5):
                    self.fill(&themes[i, j, 0], &colors[j])
                    theme[j] = &colors[j]
                theme_features(&self.hues, theme, &features[i, 0])
        return np.asarray(features)
