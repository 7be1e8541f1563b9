"""Sheets for the oral defence: one printed page a student. No student code runs here."""
