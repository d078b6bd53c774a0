"""The cascade, computed values and selectors, with where each value stands in the file."""
