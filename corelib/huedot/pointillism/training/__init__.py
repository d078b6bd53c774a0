"""Learning a painter's style from photographs of paintings."""
