"""Measurements of speed. docs/performance.md gives the method and the figures."""

import compileall
import os

import grader
import reference

# As the command does, and before numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def compile_as_installed() -> None:
    """pip compiles a package as it installs it; a checkout may not be."""
    for package in (grader, reference):
        compileall.compile_dir(package.__path__[0], quiet=1)
