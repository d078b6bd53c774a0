# The factors, in the order of every array of terms or weights. recolor/factors.py reads the names.
# Styles store weights by name, so a new factor may go anywhere after COMPATIBILITY_TERM.

cpdef enum:
    # The group, segment and pair terms follow the order of `Color.unary` and `describe_pair`.
    GROUP_LIGHTNESS_TERM
    GROUP_SATURATION_TERM
    GROUP_NAME_SALIENCY_TERM
    GROUP_NAMES_TERM
    SEGMENT_LIGHTNESS_TERM
    SEGMENT_SATURATION_TERM
    SEGMENT_NAME_SALIENCY_TERM
    SEGMENT_NAMES_TERM
    PAIR_DIFFERENCE_TERM
    PAIR_LIGHTNESS_TERM
    PAIR_SATURATION_TERM
    PAIR_CHROMATIC_DIFFERENCE_TERM
    PAIR_NAME_SIMILARITY_TERM
    COMPATIBILITY_TERM
    COMPOSITION_TERM
    VISIBILITY_TERM
    SEPARATION_TERM
    RANGE_TERM
    TONE_TERM
    NEAR_TERM
    MATCH_TERM
    COLOR_VISION_TERM
    RESTRAINT_TERM
    GROUND_TERM
    EDGES_TERM
    ORDER_TERM
    SHADING_TERM
    KINSHIP_TERM
    CLASH_TERM
    ANCHORS_TERM
    CHANGE_TERM
    TEXT_TERM
    OVERLAYS_TERM
    TERMS  # their number
