"""Finding and replacing paints, their coverage, and contact sheets."""
