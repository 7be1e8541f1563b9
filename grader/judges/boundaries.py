"""Pictures of threshold networks in the plane: points, boundary lines and filled regions."""

import numpy as np

from grader.core.figures import Axes, Colour, Layer, Mark, Path, path
from grader.i18n import _
from grader.judges.network import Layers, threshold_network
from grader.judges.reading import Array

Line = tuple[float, float, float]  # w1, w2, b


def axes_around(X: Array) -> Axes:
    """Round ranges, so that variants share their axes."""
    x1, x2 = X.T.tolist()
    if all(0 <= value <= 1 for value in x1 + x2):
        return Axes((-0.5, 1.5), (-0.5, 1.5))
    x, y = (max(3.0, max(map(abs, values)) // 1 + 1) for values in (x1, x2))
    return Axes((-x, x), (-y, y))


def points(X: Array, T: Array) -> tuple[Layer, ...]:
    """Circles and crosses, as in the manual."""
    return (
        Layer("circle", "blue", (path(X[T[:, 0] == 0]),), _("class 0")),
        Layer("plus", "orange", (path(X[T[:, 0] == 1]),), _("class 1")),
    )


def lines(W: Array, b: Array, axes: Axes, mark: Mark, colour: Colour, label: str) -> Layer:
    segments = [_split(_box(axes), line)[2] for line in _lines(W, b)]
    return Layer(mark, colour, tuple(each for each in segments if each), label)


def regions(layers: Layers, axes: Axes) -> Layer:
    """Where the network answers 1. Its first layer cuts the plane into convex cells."""
    cells = [_box(axes)]
    for line in _lines(*layers[0]):
        cells = [half for cell in cells for half in _split(cell, line)[:2] if len(half) > 2]
    centres = np.array(
        [[sum(axis) / len(cell) for axis in zip(*cell, strict=True)] for cell in cells]
    )
    fires = threshold_network(layers, centres)[:, 0]
    filled = tuple(cell for cell, output in zip(cells, fires, strict=True) if output)
    return Layer("region", "orange", filled, _("output 1"))


def _box(axes: Axes) -> Path:
    (left, right), (bottom, top) = axes.x_range, axes.y_range
    return ((left, bottom), (right, bottom), (right, top), (left, top))


def _lines(W: Array, b: Array) -> list[Line]:
    """Scaled so that huge weights cannot overflow."""
    rows = [(w1, w2, bias) for (w1, w2), bias in zip(W.tolist(), b.tolist(), strict=True)]
    scales = [max(map(abs, row)) or 1.0 for row in rows]
    return [(w1 / s, w2 / s, bias / s) for (w1, w2, bias), s in zip(rows, scales, strict=True)]


def _split(polygon: Path, line: Line) -> tuple[Path, Path, Path]:
    """The part of a convex polygon on each side of a line, and the line's piece inside it."""
    w1, w2, b = line
    sides: list[list[tuple[float, float]]] = [[], [], []]
    above, below, cut = sides
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        start, end = w1 * x0 + w2 * y0 + b, w1 * x1 + w2 * y1 + b
        (above if start >= 0 else below).append((x0, y0))
        if (start >= 0) != (end >= 0):
            share = start / (start - end)
            crossing = (x0 + share * (x1 - x0), y0 + share * (y1 - y0))
            for side in sides:
                side.append(crossing)
    return tuple(above), tuple(below), tuple(cut)
