"""Draws figures with matplotlib, as SVG.

A matplotlib Figure with Axes costs more than grading a submission, so this draws on the renderer
itself. A class shares most axes and layers: each is drawn once, on a sheet of its own, and a
figure is a stack of sheets.
"""

import io
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, lru_cache

import matplotlib
import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.font_manager import FontProperties
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Bbox

from grader.core.figures import Axes, Figure, Layer, Range
from grader.core.showing import number
from grader.reports.palette import COLOURS

WIDTH, HEIGHT = 290, 240  # points
_LEFT, _BOTTOM, _PLOT_WIDTH, _PLOT_HEIGHT = 52, 36, 226, 196

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_GRID = "#e3e6ea"
_WIDTHS = {"region": 0, "bar": 0, "grid": 0.7}
_MARKERS = {"circle": ("o", 7), "plus": ("+", 9), "dot": (".", 2.5), "ring": ("s", 15)}
_OPACITY = {"region": 0.14, "bar": 0.6, "dot": 0.65}

matplotlib.rcdefaults()  # a personal matplotlibrc must not change the reports
matplotlib.rcParams.update(
    {
        "svg.fonttype": "none",
        "font.sans-serif": ["DejaVu Sans", "Verdana"],
        "svg.hashsalt": "labgrade",
    }
)
_FONT = FontProperties(family=["sans-serif"], size=9)


def svg(figure: Figure) -> str:
    layers = sorted(figure.layers, key=lambda layer: layer.mark != "region")
    sheets = [_axes_sheet(figure.axes), *(_layer_sheet(figure.axes, each) for each in layers)]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" stroke-linejoin="round">{"".join(sheets)}</svg>'
    )


@cache
def _canvas() -> tuple[RendererSVG, io.StringIO]:
    text = io.StringIO()
    return RendererSVG(WIDTH, HEIGHT, text, metadata=_NO_METADATA), text


def _sheet(draw: Callable[[RendererSVG], object], with_definitions: bool = False) -> str:
    """A renderer defines each marker and clip once, so a sheet that has them needs its own."""
    renderer, text = _canvas.__wrapped__() if with_definitions else _canvas()
    text.seek(0)
    text.truncate()
    draw(renderer)
    if with_definitions:
        renderer.finalize()
    return text.getvalue().replace("</svg>", "")


@lru_cache(256)
def _axes_sheet(axes: Axes) -> str:
    (left, right), (bottom, top) = _ranges(axes)
    across, up = _ticks(left, right, axes.whole_x), _ticks(bottom, top, axes.log_y)
    grid = [((x, bottom), (x, top)) for x in across] + [((left, y), (right, y)) for y in up]
    frame = ((left, bottom), (right, bottom), (right, top), (left, top), (left, bottom))
    place = _to_sheet(axes)

    def draw(renderer: RendererSVG) -> None:
        renderer.draw_path(_pen("grid", _GRID), _path(grid), place)
        renderer.draw_path(_pen("grid", COLOURS["grey"]), _path([frame]), place)

    texts = [
        _text(axes.x_label, _LEFT + _PLOT_WIDTH / 2, _BOTTOM - 28, 0.5),
        _text(axes.y_label, 10, _BOTTOM + _PLOT_HEIGHT / 2, 0.5, upright=True),
    ]
    for x in across:
        texts.append(_text(_label(x), place.transform((x, bottom))[0], _BOTTOM - 13, 0.5))
    for y in up:
        label = f"1e{_label(y)}" if axes.log_y else _label(y)
        texts.append(_text(label, _LEFT - 5, place.transform((left, y))[1] - 3, 1.0))
    return _sheet(draw) + "".join(texts)


def _ranges(axes: Axes) -> tuple[Range, Range]:
    bottom, top = np.log10(axes.y_range) if axes.log_y else axes.y_range
    return axes.x_range, (bottom, top)


def _ticks(low: float, high: float, whole: bool) -> list[float]:
    ticks = MaxNLocator(7, steps=[1, 2, 5, 10], integer=whole).tick_values(low, high)
    return [float(tick) for tick in ticks if low <= tick <= high]


def _label(value: float) -> str:
    return number(round(value, 12)).replace("-", "−")


def _text(text: str, x: float, y: float, anchor: float, upright: bool = False) -> str:
    """`anchor` is the share of the text that comes before the point."""
    sheet, width = _text_sheet(text)
    place = f"translate({x:.2f} {HEIGHT - y:.2f}){' rotate(-90)' * upright}"
    return f'<g transform="{place} translate({-anchor * width:.2f})">{sheet}</g>'


@lru_cache(1024)
def _text_sheet(text: str) -> tuple[str, float]:
    """At the origin, and with its width. Axes that differ still share most of their labels."""
    pen = _pen("text", COLOURS["black"])
    width = _canvas()[0].get_text_width_height_descent(text, _FONT, False)[0]
    return _sheet(lambda renderer: renderer.draw_text(pen, 0, 0, text, _FONT, 0)), width


def _path(pieces: Sequence[Sequence[tuple[float, float]]]) -> Path:
    codes = [Path.LINETO if step else Path.MOVETO for each in pieces for step in range(len(each))]
    return Path([point for each in pieces for point in each], codes)


@lru_cache(256)
def _to_sheet(axes: Axes) -> Affine2D:
    (left, right), (bottom, top) = _ranges(axes)
    scales = _PLOT_WIDTH / (right - left), _PLOT_HEIGHT / (top - bottom)
    return Affine2D().translate(-left, -bottom).scale(*scales).translate(_LEFT, _BOTTOM)


@cache
def _pen(mark: str, colour: str) -> GraphicsContextBase:
    pen = GraphicsContextBase()
    pen.set_foreground(colour)
    pen.set_alpha(_OPACITY.get(mark))  # type: ignore[arg-type]
    pen.set_linewidth(_WIDTHS.get(mark, 1.5))
    if mark == "dashed":
        pen.set_dashes(0, [6, 3])
    return pen


def _is_within(layer: Layer, axes: Axes) -> bool:
    (left, right), (bottom, top) = axes.x_range, axes.y_range
    return all(left <= x <= right and bottom <= y <= top for each in layer.paths for x, y in each)


@lru_cache(1024)
def _layer_sheet(axes: Axes, layer: Layer) -> str:
    if not any(layer.paths):
        return ""
    # One path for a whole region, so that no seam shows between its cells.
    path, place, pen = _path(layer.paths), _to_sheet(axes), _pen(layer.mark, COLOURS[layer.colour])
    if axes.log_y:
        points = np.array(path.vertices)
        points[:, 1] = np.log10(np.maximum(points[:, 1], 1e-300))
        path = Path(points, path.codes)
    if clipped := not _is_within(layer, axes):
        # Drawn far outside, a path would spill over the labels, or overflow the renderer.
        (left, right), (bottom, top) = _ranges(axes)
        reach = 1000 * np.array([right - left, top - bottom])
        points = np.clip(
            path.vertices, np.subtract((left, bottom), reach), np.add((right, top), reach)
        )
        path, pen = Path(points, path.codes), copy(pen)
        pen.set_clip_rectangle(Bbox.from_bounds(_LEFT, _BOTTOM, _PLOT_WIDTH, _PLOT_HEIGHT))
    if layer.mark in _MARKERS:
        symbol, size = _MARKERS[layer.mark]
        marker = MarkerStyle(symbol)
        shape = marker.get_path(), marker.get_transform() + Affine2D().scale(size)
        return _sheet(lambda renderer: renderer.draw_markers(pen, *shape, path, place), True)
    fill = pen.get_rgb() if layer.mark in ("region", "bar") else None
    return _sheet(lambda renderer: renderer.draw_path(pen, path, place, fill), clipped)
