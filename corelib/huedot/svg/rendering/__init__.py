"""Pixels, by way of a flattened copy that resvg draws as Inkscape would."""
