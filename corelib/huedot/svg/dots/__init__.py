"""What to stipple, how it is seen, and writing dots back.

A result is one plain group, in a layer of its own beside the hidden object that it stands for:

    layer > result > ink (with inks only) > frame > batch > dot
"""
