"""What to stipple, how it is seen, and writing dots back.

A result is one plain group, in a layer of its own beside the hidden object that it stands for:

    layer > result > ink (with inks only) > frame > batch > dot

A plotter wants each pen on a top-level layer, so a pen's result is in parts, one in each:

    pen's layer > part > frame > batch > path of dots
"""
