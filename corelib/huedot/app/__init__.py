"""The jobs, and the fronts that run them."""
