"""Colour suggestions (Lin et al. 2013), over arrays."""
