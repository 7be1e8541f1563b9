"""Leads on copied work. They are for the instructor alone, and never change a mark."""
