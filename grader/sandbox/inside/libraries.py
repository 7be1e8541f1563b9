"""What student code may import: the standard library, numpy and matplotlib."""

import os
import sys
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder

# numpy and matplotlib, and what matplotlib needs.
ALLOWED = (
    "numpy",
    "matplotlib",
    "mpl_toolkits",
    "pylab",
    "contourpy",
    "cycler",
    "dateutil",
    "fontTools",
    "kiwisolver",
    "packaging",
    "PIL",
    "pyparsing",
    "six",
)


@cache
def specs() -> dict[str, ModuleSpec]:
    """Found beforehand, since a confined child cannot list site-packages."""
    return {name: spec for name in ALLOWED if (spec := PathFinder.find_spec(name))}


@cache
def standard_library() -> list[str]:
    home = os.path.dirname(os.__file__)
    return [
        entry
        for entry in sys.path
        if entry == home or os.path.basename(entry) in ("lib-dynload", "DLLs")
    ]


class _AllowedFinder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return specs().get(name)


def hide_the_rest() -> None:
    """Also without confinement, so that a self-check predicts the mark."""
    specs()
    sys.path[:] = standard_library()
    sys.meta_path.insert(0, _AllowedFinder)
