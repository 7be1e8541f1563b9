"""Pictures of radial basis nets: a curve through points, and the regions of classes."""

from itertools import groupby

import numpy as np

from grader.core.figures import Axes, Colour, Figure, Layer, Mark, Path, curve, path
from grader.core.showing import number
from grader.i18n import _
from grader.judges.radial_network import RadialNet
from grader.judges.reading import Array

CLASS_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "red")
_CELLS = 64


def _around(values: Array) -> tuple[float, float]:
    room = np.ptp(values) / 8 or 1.0
    return float(values.min() - room), float(values.max() + room)


def response(
    caption: str, net: RadialNet, X: Array, T: Array, spread: float, colour: Colour, *new: float
) -> Figure:
    """The output of a net with one input and one output, over its samples and any new inputs."""
    axes = Axes(_around(np.append(X, new)), _around(T), "x", "y")
    x = np.linspace(*axes.x_range, 100)
    y = np.nan_to_num(net.outputs(x[:, None]))
    label = _("spread {spread}").format(spread=number(spread, 3))
    samples = Layer("plus", "black", (curve(X, T),), _("targets"))
    return Figure(caption, axes, (samples, Layer("line", colour, (curve(x, y),), label)))


def grown(caption: str, net: RadialNet, X: Array, T: Array, spread: float) -> Figure:
    """The same, with the centres marked on the curve."""
    figure = response(caption, net, X, T, spread, "blue")
    heights = np.nan_to_num(net.outputs(net.W1))
    centres = Layer("circle", "orange", (curve(net.W1, heights),), _("centres"))
    measures = (
        (_("Neurons"), str(len(net.W1))),
        (_("Mean squared error"), number(net.error(X, T), 3)),
    )
    return Figure(caption, figure.axes, (*figure.layers, centres), measures)


def regions(caption: str, net: RadialNet, X: Array, T: Array) -> Figure:
    """The class at each place. With one input, a sample is drawn at the height of its label."""
    labels, inputs = T.argmax(axis=1) + 1, X.shape[1]
    points = np.column_stack([X, labels])[:, :2]
    axes = Axes(
        _around(points[:, 0]), _around(points[:, 1]), "x1", "x2" if inputs > 1 else _("class")
    )
    across = np.linspace(*axes.x_range, _CELLS + 1 if inputs > 1 else 400)
    up = np.linspace(*axes.y_range, _CELLS + 1 if inputs > 1 else 2)
    middles = np.dstack(np.meshgrid(*((each[1:] + each[:-1]) / 2 for each in (across, up))))
    classes = net.outputs(middles.reshape(-1, 2)[:, :inputs]).argmax(axis=1) + 1
    strips = _strips(classes.reshape(len(up) - 1, -1).tolist(), across.tolist(), up.tolist())
    layers = []
    for label, colour in enumerate(CLASS_COLOURS[: T.shape[1]], 1):
        mark: Mark = "circle" if label % 2 else "plus"
        name = _("class {label}").format(label=label)
        layers.append(Layer("region", colour, tuple(strips.get(label, []))))
        layers.append(Layer(mark, colour, (path(points[labels == label]),), name))
    return Figure(caption, axes, tuple(layers))


def _strips(cells: list[list[int]], across: list[float], up: list[float]) -> dict[int, list[Path]]:
    """By class: a rectangle for each run of equal cells in a row."""
    strips: dict[int, list[Path]] = {}
    for row, low, high in zip(cells, up, up[1:], strict=False):
        end = 0
        for label, run in groupby(row):
            left, right = across[end], across[end := end + len(list(run))]
            corners = ((left, low), (right, low), (right, high), (left, high))
            strips.setdefault(label, []).append(corners)
    return strips
