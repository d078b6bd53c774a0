"""The Recolour job."""
