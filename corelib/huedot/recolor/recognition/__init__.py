"""What a drawing shows, told from a small rendering of it."""
