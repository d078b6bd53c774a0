"""Merging a drawing's many colours into the few groups that a person would see."""
