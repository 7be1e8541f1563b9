"""The world as student code finds it: silent, without a screen, and repeatably random."""

import hashlib
import os
import random
import site
import sys
import warnings
from typing import Any

import numpy as np
import numpy.random.bit_generator


class _Entropy:
    """Stands in for the system's randomness. Unlike a generator, it costs nothing to seed."""

    seed = draws = 0

    def randbytes(self, count: int) -> bytes:
        self.draws += 1
        return hashlib.shake_128(b"%d %d" % (self.seed, self.draws)).digest(count)

    def getrandbits(self, count: int) -> int:
        return int.from_bytes(self.randbytes(count // 8 + 1)) % (1 << count)


_entropy = _Entropy()


def prepare() -> None:
    sys.dont_write_bytecode = True
    site.setquit()
    warnings.simplefilter("ignore")
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    _route_entropy()


def _route_entropy() -> None:
    """Generators made without a seed take one from the case's seed, not from the system."""
    seed_generator = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_generator(self, _entropy.getrandbits(64) if a is None else a, version)

    replacements: list[tuple[object, str, object]] = [
        (random.Random, "seed", seed),
        (random, "seed", seed.__get__(vars(random)["_inst"])),
        (random, "_urandom", _entropy.randbytes),
        (os, "urandom", _entropy.randbytes),
        (numpy.random.bit_generator, "randbits", _entropy.getrandbits),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def reseed(seed: int) -> None:
    _entropy.seed, _entropy.draws = seed, 0
    random.seed(seed + 1)
    np.random.seed(seed)


def load_pyplot() -> None:
    """The real pyplot, less what waits for a person or only costs time."""
    import matplotlib
    import matplotlib.pyplot as plt
    from matplotlib import font_manager
    from matplotlib.backend_bases import FigureCanvasBase
    from matplotlib.figure import Figure

    plt.switch_backend("agg")
    idle = {
        plt: ("show", "pause", "savefig", "tight_layout", "waitforbuttonpress", "switch_backend"),
        Figure: ("show", "savefig", "tight_layout", "waitforbuttonpress"),
        FigureCanvasBase: ("draw_idle",),
        matplotlib: ("use",),
    }
    for owner, names in idle.items():
        for name in names:
            setattr(owner, name, lambda *args, **kwargs: None)
    # System fonts cannot be read from the sandbox.
    fonts, own = font_manager.fontManager, matplotlib.get_data_path()
    fonts.ttflist = [font for font in fonts.ttflist if font.fname.startswith(own)]
