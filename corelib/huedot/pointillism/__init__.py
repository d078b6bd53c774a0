"""Pointillism (Wu et al. 2013), over arrays."""
