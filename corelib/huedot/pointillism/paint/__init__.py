"""Painting in divided colour."""
