"""Fitting colouring styles. Loads scipy and scikit-learn, so nothing on the run path imports it."""
