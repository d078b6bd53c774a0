"""Stippling in a few inks."""
