"""Rebuilds and evaluates the bundled styles from their public data sets. Not installed."""
