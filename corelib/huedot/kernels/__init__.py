"""Compiled inner loops; their sources are in cext/."""
