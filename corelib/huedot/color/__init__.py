"""Colour spaces, spellings, clusters and palettes."""
