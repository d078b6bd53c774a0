"""Bricks laid end to end in rows along a flow, and then fitted to the room that each has.

Lengths are in samples of a fine grid. A brick is a row of x, y, half length, half width and angle.
"""

import numpy as np

from libc.math cimport atan2f, cosf, fabsf, sinf, sqrtf

include "../common/checks.pxi"
include "../common/ellipses.pxi"
include "../common/numeric.pxi"
include "../common/random.pxi"

# Set by eye.
cdef float FREE_LENGTH = 0.6, FREE_WIDTH = 0.5  # the middle part of a brick, which must be free
cdef float SHARPEST_TURN = 0.75  # the cosine of the most that a row bends between two bricks
cdef float LENGTH_SPREAD = 0.28, WIDTH_SPREAD = 0.08, STAGGER_SPREAD = 0.5
cdef float FARTHEST_CLAIM = 1.5  # times a brick's own size


cdef struct Brick:
    float x, y, rx, ry, cosine, sine


cdef struct Span:
    int first, last


cdef inline Brick brick_at(const float* row) noexcept nogil:
    return Brick(row[<int>X], row[<int>Y], row[<int>RX], row[<int>RY], cosf(row[<int>ANGLE]), sinf(row[<int>ANGLE]))


cdef inline float reach(Brick* brick, float dx, float dy) noexcept nogil:
    """From its centre, in the direction of this unit vector."""
    return (brick.rx * fabsf(brick.cosine * dx + brick.sine * dy)
            + brick.ry * fabsf(brick.cosine * dy - brick.sine * dx))


cdef inline Span span(float middle, float half, int count) noexcept nogil:
    """The samples whose centres are in this range."""
    return Span(<int>clamp(middle - half + <float>0.5, 0, count), <int>clamp(middle + half + <float>0.5, 0, count))


cdef inline float remoteness(Brick* brick, int column, int row) noexcept nogil:
    """Of a sample: 0 at the brick's centre, and 1 on its outline."""
    cdef float dx = column + <float>0.5 - brick.x, dy = row + <float>0.5 - brick.y
    return upper(fabsf(dx * brick.cosine + dy * brick.sine) / brick.rx,
                 fabsf(dy * brick.cosine - dx * brick.sine) / brick.ry)


cdef require_bricks(bricks, double width, double height):
    require_ellipses(bricks, FARTHEST)
    require_points("bricks", bricks, width, height)
    require_within("the sides of bricks", np.asarray(bricks)[:, RX:ANGLE], 1e-9, FARTHEST)


cdef class Wall:
    """The samples, and the coarser cells that say how to cover them."""

    cdef const float[:, ::1] spacing, stretch
    cdef const float[:, :, ::1] flow
    cdef unsigned char[:, ::1] taken
    cdef float[:, ::1] bricks
    cdef int count
    cdef float zoom, width, height
    cdef uint64_t state

    def __cinit__(self, const float[:, ::1] spacing not None, const float[:, ::1] aspect not None,
                  const float[:, :, ::1] flow not None, float zoom):
        """`spacing` is the root of a brick's area, or 0 where none may lie. `flow` is the vector
        of twice the rows' angle. A cell is `zoom` samples a side."""
        require_shape("spacing", spacing, (SOME, SOME))
        require_shape("aspect", aspect, np.shape(spacing))
        require_shape("flow", flow, (spacing.shape[0], spacing.shape[1], 2))
        require_within("spacing", spacing, 0, FARTHEST)
        require_within("aspect", aspect, 1, FARTHEST)
        require_within("flow", flow, -FARTHEST, FARTHEST)
        self.width, self.height = spacing.shape[1] * zoom, spacing.shape[0] * zoom
        require_grid("the wall", self.height, self.width)
        self.spacing, self.stretch, self.flow, self.zoom = spacing, np.sqrt(aspect), flow, zoom

    cdef inline float read(self, const float* cells, float x, float y) noexcept nogil:
        cdef int rows = self.spacing.shape[0], columns = self.spacing.shape[1]
        return cells[min(<int>(y / self.zoom), rows - 1) * columns + min(<int>(x / self.zoom), columns - 1)]

    cdef inline bint holds(self, float x, float y) noexcept nogil:
        return 0 <= x < self.width and 0 <= y < self.height

    cdef inline float spacing_at(self, float x, float y) noexcept nogil:
        return self.read(&self.spacing[0, 0], x, y) if self.holds(x, y) else 0

    cdef float angle_at(self, float x, float y) noexcept nogil:
        x = clamp(x / self.zoom - <float>0.5, 0, self.flow.shape[1] - 1)
        y = clamp(y / self.zoom - <float>0.5, 0, self.flow.shape[0] - 1)
        cdef int left = <int>x, top = <int>y, c
        cdef int right = min(left + 1, self.flow.shape[1] - 1), bottom = min(top + 1, self.flow.shape[0] - 1)
        cdef float vector[2]
        x, y = x - left, y - top
        for c in range(2):
            vector[c] = ((1 - y) * ((1 - x) * self.flow[top, left, c] + x * self.flow[top, right, c])
                         + y * ((1 - x) * self.flow[bottom, left, c] + x * self.flow[bottom, right, c]))
        return atan2f(vector[1], vector[0]) / 2

    cdef inline bint is_taken(self, float x, float y) noexcept nogil:
        return self.holds(x, y) and self.taken[<int>y, <int>x]

    cdef inline float stray(self, float spread) noexcept nogil:
        return 1 + spread * (2 * uniform(&self.state) - 1)

    cdef bint put(self, Brick* brick) noexcept nogil:
        """Lay it, if there is room."""
        cdef int along, across, row, column
        cdef float u, v
        if self.count == self.bricks.shape[0] or self.spacing_at(brick.x, brick.y) == 0:
            return False
        for along in range(-1, 2):
            for across in range(-1, 2):
                u, v = along * FREE_LENGTH * brick.rx, across * FREE_WIDTH * brick.ry
                if self.is_taken(brick.x + u * brick.cosine - v * brick.sine, brick.y + u * brick.sine + v * brick.cosine):
                    return False
        cdef Span rows = span(brick.y, reach(brick, 0, 1), self.taken.shape[0])
        cdef Span columns = span(brick.x, reach(brick, 1, 0), self.taken.shape[1])
        for row in range(rows.first, rows.last):
            for column in range(columns.first, columns.last):
                self.taken[row, column] |= remoteness(brick, column, row) <= 1
        self.taken[<int>brick.y, <int>brick.x] = True  # even if it is smaller than a sample
        cdef float* laid = &self.bricks[self.count, 0]
        laid[0], laid[1], laid[2], laid[3] = brick.x, brick.y, brick.rx, brick.ry
        laid[4] = atan2f(brick.sine, brick.cosine)
        self.count += 1
        return True

    cdef Brick suited(self, float x, float y) noexcept nogil:
        """To a place where bricks may lie."""
        cdef float angle = self.angle_at(x, y), half = self.spacing_at(x, y) / 2
        cdef float stretch = self.read(&self.stretch[0, 0], x, y)
        return Brick(x, y, half * stretch * self.stray(LENGTH_SPREAD), half / stretch * self.stray(WIDTH_SPREAD),
                     cosf(angle), sinf(angle))

    cdef void extend(self, Brick last, int most) noexcept nogil:
        """Carry a row on from the front end of `last`."""
        cdef Brick brick
        cdef float end_x, end_y, x, y, turn
        for _ in range(most):
            end_x, end_y = last.x + last.rx * last.cosine, last.y + last.rx * last.sine
            x, y = 2 * end_x - last.x, 2 * end_y - last.y
            if self.spacing_at(x, y) == 0:
                x, y = end_x, end_y
            if self.spacing_at(x, y) == 0:
                return
            brick = self.suited(x, y)
            turn = brick.cosine * last.cosine + brick.sine * last.sine
            if turn < 0:
                brick.cosine, brick.sine = -brick.cosine, -brick.sine
            brick.x, brick.y = end_x + brick.rx * brick.cosine, end_y + brick.rx * brick.sine
            if fabsf(turn) < SHARPEST_TURN or not self.put(&brick):
                return
            last = brick

    cdef void start_row(self, float x, float y, int most) noexcept nogil:
        if self.spacing_at(x, y) == 0 or self.is_taken(x, y):
            return
        cdef Brick brick = self.suited(x, y)
        if self.put(&brick):
            self.extend(brick, most)
            brick.cosine, brick.sine = -brick.cosine, -brick.sine
            self.extend(brick, most)

    cdef void flank(self, int index) noexcept nogil:
        """Start a row on each side of a brick, with its joints out of step."""
        cdef Brick brick = brick_at(&self.bricks[index, 0])
        cdef float u = brick.rx * self.stray(STAGGER_SPREAD), v, x, y
        cdef int side
        for side in range(-1, 2, 2):
            v = 2 * side * brick.ry
            x, y = brick.x - v * brick.sine, brick.y + v * brick.cosine
            if self.spacing_at(x, y):
                v = side * (brick.ry + self.spacing_at(x, y) / 2 / self.read(&self.stretch[0, 0], x, y))
            x, y = brick.x + u * brick.cosine - v * brick.sine, brick.y + u * brick.sine + v * brick.cosine
            self.start_row(x, y, self.bricks.shape[0])

    def lay(self, const float[:, ::1] starts not None, int guides, int guide_length, int most, uint64_t seed):
        """Up to `most` bricks. Short rows are laid through the first `guides` of `starts`, rows
        beside those, and so on; the other starts begin anew wherever room is left."""
        require_shape("starts", starts, (ANY, 2))
        require_within("guides", guides, 0, starts.shape[0])
        require(most > 0, "most must be positive")
        self.taken = np.zeros((<int>self.height + 1, <int>self.width + 1), np.uint8)
        self.bricks = np.empty((most, ELLIPSE_COLUMNS), np.float32)
        self.count, self.state = 0, seed
        cdef int i, flanked = 0
        with nogil:
            for i in range(starts.shape[0]):
                self.start_row(starts[i, 0], starts[i, 1], guide_length if i < guides else most)
                while i + 1 >= guides and flanked < self.count:
                    self.flank(flanked)
                    flanked += 1
        return np.asarray(self.bricks)[:self.count]

    def fit(self, float[:, ::1] bricks not None):
        """Move and size each brick to the samples that are nearest to it."""
        require_bricks(bricks, self.width, self.height)
        cdef int height = max(<int>(self.height + 0.5), 1), width = max(<int>(self.width + 0.5), 1)
        cdef int[:, ::1] owner = np.zeros((height, width), np.intc)
        cdef float[:, ::1] nearness = np.zeros((height, width), np.float32)
        cdef int i, row, column
        cdef float near
        cdef Brick brick
        cdef Span rows, columns
        with nogil:
            for i in range(bricks.shape[0]):
                brick = brick_at(&bricks[i, 0])
                rows = span(brick.y, FARTHEST_CLAIM * reach(&brick, 0, 1), height)
                columns = span(brick.x, FARTHEST_CLAIM * reach(&brick, 1, 0), width)
                for row in range(rows.first, rows.last):
                    for column in range(columns.first, columns.last):
                        near = FARTHEST_CLAIM - remoteness(&brick, column, row)
                        owner[row, column] = i + 1 if near > nearness[row, column] else owner[row, column]
                        nearness[row, column] = upper(near, nearness[row, column])
            for i in range(bricks.shape[0]):
                self.fill(&bricks[i, 0], owner, i + 1)

    cdef void fill(self, float* laid, int[:, ::1] owner, int number) noexcept nogil:
        """Give a brick the centre, area and proportions of the samples that it owns."""
        cdef Brick brick = brick_at(laid)
        cdef Span rows = span(brick.y, FARTHEST_CLAIM * reach(&brick, 0, 1), owner.shape[0])
        cdef Span columns = span(brick.x, FARTHEST_CLAIM * reach(&brick, 1, 0), owner.shape[1])
        cdef int row, column
        cdef float dx, dy, u, v
        cdef double area = 0, sum_u = 0, sum_v = 0, sum_uu = 0, sum_vv = 0
        for row in range(rows.first, rows.last):
            for column in range(columns.first, columns.last):
                if owner[row, column] == number and self.spacing_at(column + <float>0.5, row + <float>0.5):
                    dx, dy = column + <float>0.5 - brick.x, row + <float>0.5 - brick.y
                    u, v = dx * brick.cosine + dy * brick.sine, dy * brick.cosine - dx * brick.sine
                    area += 1
                    sum_u, sum_v, sum_uu, sum_vv = sum_u + u, sum_v + v, sum_uu + u * u, sum_vv + v * v
        if area == 0:
            return
        u, v = sum_u / area, sum_v / area
        dx, dy = u * brick.cosine - v * brick.sine, u * brick.sine + v * brick.cosine
        if self.spacing_at(brick.x + dx, brick.y + dy):
            laid[0], laid[1] = brick.x + dx, brick.y + dy
        # A sample's own variance is a twelfth.
        cdef float aspect = sqrtf((upper(sum_uu / area - u * u, 0) + 1 / 12.0) / (upper(sum_vv / area - v * v, 0) + 1 / 12.0))
        laid[2], laid[3] = sqrtf(area * aspect) / 2, sqrtf(area / aspect) / 2


cdef inline float parting(Brick* a, Brick* b) noexcept nogil:
    """The scale at which two bricks just touch, by the separating axis theorem."""
    cdef float[4] across = [a.cosine, -a.sine, b.cosine, -b.sine], down = [a.sine, a.cosine, b.sine, b.cosine]
    cdef float scale = 0, distance
    cdef int axis
    for axis in range(4):
        distance = fabsf((b.x - a.x) * across[axis] + (b.y - a.y) * down[axis])
        scale = upper(scale, distance / (reach(a, across[axis], down[axis]) + reach(b, across[axis], down[axis])))
    return scale


def scales_apart(const float[:, ::1] bricks not None, int width, int height):
    """By how much to shrink each brick, so that no two overlap. Cells should hold about one each."""
    require_grid("the grid", height, width)
    require_bricks(bricks, width, height)
    cdef int[:, ::1] first = np.full((height + 1, width + 1), -1, np.intc)
    cdef int[::1] following = np.empty(bricks.shape[0], np.intc)
    cdef float[::1] scales = np.ones(bricks.shape[0], np.float32)
    cdef int i, j, row, column
    cdef float around, scale
    cdef Brick brick, other
    cdef Span rows, columns
    with nogil:
        for i in range(bricks.shape[0]):
            row, column = <int>bricks[i, Y], <int>bricks[i, X]
            following[i], first[row, column] = first[row, column], i
        for i in range(bricks.shape[0]):
            brick = brick_at(&bricks[i, 0])
            # Far enough for the larger of any two that meet to find the smaller.
            around = 2 * sqrtf(brick.rx * brick.rx + brick.ry * brick.ry) + 1
            rows, columns = span(brick.y, around, height + 1), span(brick.x, around, width + 1)
            for row in range(rows.first, rows.last):
                for column in range(columns.first, columns.last):
                    j = first[row, column]
                    while j >= 0:
                        if j != i:
                            other = brick_at(&bricks[j, 0])
                            scale = parting(&brick, &other)
                            scales[i], scales[j] = lower(scales[i], scale), lower(scales[j], scale)
                        j = following[j]
    return np.asarray(scales)
