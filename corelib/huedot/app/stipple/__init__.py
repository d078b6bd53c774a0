"""The Stipple job."""
