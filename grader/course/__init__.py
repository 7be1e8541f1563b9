"""A course: its settings and its secret."""
