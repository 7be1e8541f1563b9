"""Measurements of speed. docs/performance.md gives the method and the figures."""

import os

# As the command does, and before numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
