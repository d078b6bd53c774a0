"""The steps of tools/bundle.py."""
