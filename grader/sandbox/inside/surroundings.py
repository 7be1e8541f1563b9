"""The world as student code finds it: silent, and without a keyboard or a screen."""

import os
import site
import sys
import warnings

from grader.sandbox.inside import randomness


def prepare() -> None:
    sys.dont_write_bytecode = True
    site.setquit()
    warnings.simplefilter("ignore")
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    # Held here too, or wrapping sys.stdout.buffer anew would close it.
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    randomness.route_entropy()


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
