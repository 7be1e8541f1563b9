"""Figures as data. Judges and keys describe them, and `reports` draws them."""

from math import ceil, floor, log10
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

Path = tuple[tuple[float, float], ...]
Range = tuple[float, float]
Mark = Literal["region", "bar", "line", "dashed", "circle", "plus", "dot", "ring"]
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
    log_y: bool = False
    whole_x: bool = False  # ticks only at whole numbers


class Figure(Struct, frozen=True, tag=True):
    caption: str
    axes: Axes
    layers: tuple[Layer, ...]
    measures: tuple[tuple[str, str], ...] = ()  # names and values, shown beside it

    def overlaid(self, other: "Figure") -> "Figure":
        if other is self:
            return self
        layers = tuple(dict.fromkeys(self.layers + other.layers))
        return Figure(self.caption, self.axes, layers, self.measures + other.measures)


class Table(Struct, frozen=True, tag=True):
    caption: str
    header: list[str]
    rows: list[list[str]]
    marked: list[tuple[int, int]] = []  # the row and column of each cell that stands out


def span(*values: ArrayLike, log: bool = False) -> Range:
    """A round range with room for the values, so that similar figures share their axes."""
    numbers = np.concatenate([np.ravel(each) for each in values]).astype(float)
    numbers = numbers[(np.abs(numbers) < 1e100) & (numbers > 1e-100 if log else True)]
    low, high = (float(numbers.min()), float(numbers.max())) if numbers.size else (1.0, 1.0)
    if log:
        return 10.0 ** floor(log10(low)), 10.0 ** (floor(log10(high)) + 1)
    width = max(high - low, abs(high) * 1e-6, 1e-9) if high > low else abs(high) or 1.0
    step = 10.0 ** floor(log10(width)) / 4
    low, high = low - width / 40, high + width / 40
    return floor(low / step) * step, ceil(high / step) * step


def curve(x: ArrayLike, y: ArrayLike) -> Path:
    return path(np.column_stack([np.ravel(x), np.ravel(y)]))


def bars(x: ArrayLike, heights: ArrayLike, width: float) -> tuple[Path, ...]:
    """The paths of a "bar" layer."""
    half = width / 2
    return tuple(
        ((at - half, 0.0), (at - half, top), (at + half, top), (at + half, 0.0))
        for at, top in curve(x, heights)
    )


def path(points: ArrayLike) -> Path:
    return tuple(map(tuple, np.asarray(points, dtype=float).reshape(-1, 2).tolist()))
