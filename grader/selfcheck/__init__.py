"""The self-check, which `labgrade check` and a kit share. It needs no solution."""
