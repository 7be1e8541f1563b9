"""Runs student code, and knows nothing of labs. `Program` is the way in."""
