"""Fit the two forests that recognise patterns and skin."""
