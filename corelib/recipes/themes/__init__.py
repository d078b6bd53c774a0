"""Fits the table of words' colours."""
