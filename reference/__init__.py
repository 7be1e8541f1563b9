"""Right solutions of the labs, in numpy. Samples are rows."""
