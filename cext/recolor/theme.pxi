# O'Donovan et al.'s features of a five-colour theme: 24 rows over the 12 channels of CHSV,
# Lab, HSV and RGB, then 24 hue statistics. Their plane fits and hue entropy are left out:
# those need three eigendecompositions at every step.

cdef enum:
    THEME_ROWS = 24
    HUE_STATISTICS = 24
    HUE_CHANNEL = 6

cpdef enum:
    THEME_FEATURES = THEME_ROWS * THEME_CHANNELS + HUE_STATISTICS
    WHEEL_KNOTS = 361

cdef struct HueTables:
    const float* wheel  # (2, WHEEL_KNOTS): cosine and negated sine of the warped hue
    const float* single  # (bins, 2): probability and its logarithm
    const float* joint  # (bins, bins, 2)
    const float* adjacent  # (bins, bins, 2)
    int bins


cdef void place_in_theme_spaces(const HueTables* hues, Color* color) noexcept nogil:
    cdef int i
    for i in range(3):
        color.theme[6 + i] = color.hsv[i]
        color.theme[9 + i] = color.rgb[i] / <float>255
    for i in range(2):
        color.theme[i] = color.hsv[1] * interpolate(
            hues.wheel + i * WHEEL_KNOTS, WHEEL_KNOTS, color.hsv[0])
    color.theme[2] = color.hsv[2]
    # Their Lab skips gamma decoding.
    linear_to_lab(&color.theme[9], &color.theme[3])
    color.theme[3] /= 100
    color.theme[4] /= 128
    color.theme[5] /= 128


cdef inline void order_rows(float* high, float* low) noexcept nogil:
    cdef int c
    cdef float a, b
    for c in range(THEME_CHANNELS):
        a, b = high[c], low[c]
        high[c] = upper(a, b)
        low[c] = lower(a, b)


cdef inline void sort_rows_descending(float* rows, int count) noexcept nogil:
    cdef int i, j
    for i in range(1, count):
        for j in range(i, 0, -1):
            order_rows(rows + (j - 1) * THEME_CHANNELS, rows + j * THEME_CHANNELS)


cdef inline void summarise_hues(const float** entries, int count, float* out) noexcept nogil:
    """Mean, deviation, minimum and maximum of the probabilities, then of their logarithms."""
    cdef int column, i
    cdef float mean, spread, low, high
    for column in range(2):
        mean = spread = low = high = 0
        if count:
            low = high = entries[0][column]
            for i in range(count):
                mean += entries[i][column]
                low = lower(low, entries[i][column])
                high = upper(high, entries[i][column])
            mean /= count
            for i in range(count):
                spread += (entries[i][column] - mean) * (entries[i][column] - mean)
            spread = sqrtf(spread / max(count - 1, 1))
        out[4 * column] = mean
        out[4 * column + 1] = spread
        out[4 * column + 2] = low
        out[4 * column + 3] = high


cdef inline bint shows_hue(const Color* color) noexcept nogil:
    return lower(color.hsv[1], color.hsv[2]) >= <float>0.2


cdef inline void hue_features(const HueTables* hues, const Color** theme, float* out) noexcept nogil:
    cdef int bins[5]
    cdef const float* entries[15]
    cdef int shown = 0, count = 0, i, j
    for i in range(5):
        if shows_hue(theme[i]):
            bins[shown] = <int>(theme[i].hsv[0] * (hues.bins - 1) + <float>0.5)
            entries[shown] = hues.single + 2 * bins[shown]
            shown += 1
    summarise_hues(entries, shown, out)
    for i in range(shown):
        for j in range(i, shown):
            entries[count] = hues.joint + 2 * (bins[j] * hues.bins + bins[i])
            count += 1
    summarise_hues(entries, count, out + 8)
    for i in range(shown - 1):
        entries[i] = hues.adjacent + 2 * (bins[i] * hues.bins + bins[i + 1])
    summarise_hues(entries, max(shown - 1, 0), out + 16)


cdef void theme_features(const HueTables* hues, const Color** theme, float* out) noexcept nogil:
    cdef float rows[THEME_ROWS][THEME_CHANNELS]
    cdef float ranked[5][THEME_CHANNELS]
    cdef int i, j, c, rank
    cdef float step, mean, spread
    for i in range(5):
        for c in range(THEME_CHANNELS):
            rows[i][c] = ranked[i][c] = theme[i].theme[c]
    for c in range(0, THEME_CHANNELS, 3):
        for i in range(5):
            rank = 0
            for j in range(i):
                rank += rows[j][c + 2] <= rows[i][c + 2]
            for j in range(i + 1, 5):
                rank += rows[j][c + 2] < rows[i][c + 2]
            for j in range(3):
                rows[5 + rank][c + j] = rows[i][c + j]
    for i in range(4):
        for c in range(THEME_CHANNELS):
            rows[10 + i][c] = rows[i + 1][c] - rows[i][c]
        step = fabsf(rows[10 + i][HUE_CHANNEL])
        rows[10 + i][HUE_CHANNEL] = (
            lower(step, 1 - step) if shows_hue(theme[i]) and shows_hue(theme[i + 1]) else 0)
    memcpy(rows[14], rows[10], 4 * THEME_CHANNELS * sizeof(float))
    sort_rows_descending(rows[14], 4)
    sort_rows_descending(ranked[0], 5)
    for c in range(THEME_CHANNELS):
        mean = (rows[0][c] + rows[1][c] + rows[2][c] + rows[3][c] + rows[4][c]) / 5
        spread = 0
        for i in range(5):
            spread += (rows[i][c] - mean) * (rows[i][c] - mean)
        rows[18][c] = mean
        rows[19][c] = sqrtf(spread / 4)
        rows[20][c] = ranked[2][c]
        rows[21][c] = ranked[0][c]
        rows[22][c] = ranked[4][c]
        rows[23][c] = ranked[0][c] - ranked[4][c]
    memcpy(out, rows, sizeof(rows))
    hue_features(hues, theme, out + THEME_ROWS * THEME_CHANNELS)
