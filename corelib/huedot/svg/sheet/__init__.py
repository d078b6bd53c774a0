"""Colourways on pages of their own: laid out in a document, or as a sheet."""
