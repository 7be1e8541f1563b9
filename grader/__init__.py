"""labgrade: a grader for labs on neural networks and genetic algorithms."""

__version__ = "0.1.0"
