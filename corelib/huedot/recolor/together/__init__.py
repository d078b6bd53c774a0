"""One colouring for several templates that share groups."""
