"""Draws figures with matplotlib, as SVG.

Axes cost about a hundred times more to draw than a line, and a class shares most of both. So the
axes and each layer are drawn once, on sheets of the same size, and a figure is a stack of sheets.
"""

import io
from functools import cache, lru_cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes as Plot
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure as Canvas
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from grader.core.figures import Axes, Figure, Layer
from grader.reports.palette import COLOURS

WIDTH, HEIGHT = 290, 240  # points
_LEFT, _BOTTOM, _PLOT_WIDTH, _PLOT_HEIGHT = 46, 36, 234, 196

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_STYLES: dict[str, dict[str, Any]] = {
    "line": {"linewidth": 1.5},
    "dashed": {"linewidth": 1.7, "linestyle": "--"},
    "circle": {"marker": "o", "markersize": 7, "markerfacecolor": "none", "markeredgewidth": 1.6},
    "plus": {"marker": "+", "markersize": 9, "markeredgewidth": 1.8},
    "dot": {"marker": ".", "markersize": 5, "markeredgewidth": 0, "alpha": 0.65},
    "ring": {"marker": "s", "markersize": 15, "markerfacecolor": "none", "markeredgewidth": 1.2},
}

matplotlib.rcdefaults()  # a personal matplotlibrc must not change the reports
matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "labgrade", "font.size": 9})


def svg(figure: Figure) -> str:
    layers = sorted(figure.layers, key=lambda layer: layer.mark != "region")
    sheets = [_axes_sheet(figure.axes), *(_layer_sheet(figure.axes, each) for each in layers)]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}">{"".join(sheets)}</svg>'
    )


def _sheet(artist: Artist) -> str:
    text = io.StringIO()
    renderer = RendererSVG(WIDTH, HEIGHT, text, metadata=_NO_METADATA)
    artist.draw(renderer)
    renderer.finalize()
    document = text.getvalue()
    return document[document.index(">", document.index("<svg")) + 1 : document.rindex("</svg>")]


@cache
def _plot() -> Plot:
    canvas = Canvas((WIDTH / 72, HEIGHT / 72), dpi=72)
    box = (_LEFT / WIDTH, _BOTTOM / HEIGHT, _PLOT_WIDTH / WIDTH, _PLOT_HEIGHT / HEIGHT)
    plot = canvas.add_axes(box)
    plot.grid(color="#e3e6ea", linewidth=0.6)
    plot.locator_params(nbins=6, steps=[1, 2, 5, 10])
    plot.spines[:].set_color(COLOURS["grey"])
    return plot


@lru_cache(256)
def _axes_sheet(axes: Axes) -> str:
    plot = _plot()
    plot.set(xlim=axes.x_range, ylim=axes.y_range, xlabel=axes.x_label, ylabel=axes.y_label)
    return _sheet(plot)


@lru_cache(1024)
def _layer_sheet(axes: Axes, layer: Layer) -> str:
    if not any(layer.paths):
        return ""
    (left, right), (bottom, top) = axes.x_range, axes.y_range
    to_sheet = (
        Affine2D()
        .translate(-left, -bottom)
        .scale(_PLOT_WIDTH / (right - left), _PLOT_HEIGHT / (top - bottom))
        .translate(_LEFT, _BOTTOM)
    )
    colour = COLOURS[layer.colour]
    if layer.mark == "region":
        # One path, so that no seam shows between cells.
        cells = Path.make_compound_path(*(Path([*c, c[0]], closed=True) for c in layer.paths))
        return _sheet(PathPatch(cells, transform=to_sheet, color=colour, alpha=0.14, linewidth=0))
    gap = (np.nan, np.nan)
    x, y = np.array([point for path in layer.paths for point in (*path, gap)]).T
    style = _STYLES[layer.mark]
    joined = {"linestyle": "none"} if "marker" in style else {}
    return _sheet(Line2D(x, y, transform=to_sheet, color=colour, **style, **joined))
