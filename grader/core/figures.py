"""Figures as data. Judges and keys describe them, and `reports` draws them."""

from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

Path = tuple[tuple[float, float], ...]
Range = tuple[float, float]
Mark = Literal["region", "line", "dashed", "circle", "plus", "dot", "ring"]
Colour = Literal["blue", "orange", "green", "purple", "red", "grey", "black"]


class Layer(Struct, frozen=True):
    """Polygons, lines or points in one style. A label puts it in the legend."""

    mark: Mark
    colour: Colour
    paths: tuple[Path, ...]
    label: str = ""


class Axes(Struct, frozen=True):
    x_range: Range
    y_range: Range
    x_label: str = "x1"
    y_label: str = "x2"


class Figure(Struct, frozen=True):
    caption: str
    axes: Axes
    layers: tuple[Layer, ...]
    measures: tuple[tuple[str, str], ...] = ()  # names and values, shown beside it

    def overlaid(self, other: "Figure") -> "Figure":
        layers = tuple(dict.fromkeys(self.layers + other.layers))
        return Figure(self.caption, self.axes, layers, self.measures + other.measures)


def path(points: ArrayLike) -> Path:
    return tuple(map(tuple, np.asarray(points, dtype=float).reshape(-1, 2).tolist()))
