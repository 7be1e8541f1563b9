"""Judges a trained competitive layer or map by how it serves held-out points."""

from typing import Any

import numpy as np
from msgspec import Struct

from grader.core.cases import Hint, Judge, Verdict
from grader.core.figures import Axes, Colour, Figure, Layer, path
from grader.core.showing import number, percent
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array

DISCLOSES = N_("runs a network's weights on samples")

DEAD_NEURONS = Hint(
    "dead-neurons",
    N_("Some neurons never get to win"),
    N_(
        "The first winners keep winning, and other neurons stay where they started. The conscience "
        "prevents that: `b` takes part in choosing the winner, and changes after every sample."
    ),
)
SIDES_SWAPPED = Hint(
    "sides-swapped",
    N_("The sides of the lattice are swapped"),
    N_(
        "Your result belongs to a lattice with `d1` and `d2` the other way round. "
        "`d1` counts the neurons in one row, and the rows follow one another."
    ),
)

_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "red")


class Scale(Struct, frozen=True):
    """A measure earns everything at `full`, nothing at `none`, and in proportion between."""

    full: float
    none: float

    def credit(self, measure: float) -> float:
        return min(max((measure - self.none) / (self.full - self.none), 0.0), 1.0)


# The errors are multiples of a judge's `par`. docs/labs/kohonen.md has the measured margins.
LAYER_ERROR = Scale(1.35, 1.8)
MAP_ERROR = Scale(1.3, 1.6)
MAP_DEAD = Scale(0.1, 0.25)
MAP_ORDER = Scale(0.65, 0.45)


def read_weights(value: Any, neurons: int, inputs: int) -> Array:
    """Clipped, so that distances cannot overflow."""
    W, _no_bias = reading.layer(reading.returned(value), np.zeros(neurons), "", neurons, inputs)
    return np.clip(W, -1e50, 1e50)


def _distances(W: Array, X: Array) -> Array:
    return np.asarray(np.linalg.norm(X[:, None] - W, axis=2))


def quantisation_error(W: Array, X: Array) -> float:
    """The mean distance from a point to its nearest neuron."""
    return float(_distances(W, X).min(axis=1).mean())


def dead_share(W: Array, X: Array, strays: float = 0) -> float:
    """The share of the neurons that are nearest to no point, or only to so many stray ones."""
    wins = np.bincount(_distances(W, X).argmin(axis=1), minlength=len(W))
    return float(np.mean(wins <= strays))


def order(W: Array, D: Array) -> float:
    """The correlation between the neurons' distances on the lattice and in the input space."""
    pairs = np.triu_indices(len(W), 1)
    apart, hops = (each - each.mean() for each in (_distances(W, W)[pairs], D[pairs]))
    size = np.linalg.norm(apart) * np.linalg.norm(hops)
    return float(apart @ hops / size) if size else 0.0


def clusters_figure(caption: str, W: Array, X: Array) -> Figure:
    """Each point in the colour of its nearest neuron."""
    colours = _distances(W, X).argmin(axis=1) % len(_COLOURS)
    points = (Layer("plus", c, (path(X[colours == i]),)) for i, c in enumerate(_COLOURS))
    return _figure(caption, W, X, (*points, Layer("circle", "black", (path(W),), _("neurons"))))


def map_figure(caption: str, W: Array, X: Array, D: Array) -> Figure:
    links = tuple(path(W[pair]) for pair in np.argwhere(np.triu(D == 1)))
    layers = (
        Layer("dot", "green", (path(X),), _("samples")),
        Layer("line", "blue", links, _("neighbours on the lattice")),
        Layer("circle", "black", (path(W),), _("neurons")),
    )
    return _figure(caption, W, X, layers, (_("Order"), f"{order(W, D):.2f}"))


def _figure(
    caption: str, W: Array, X: Array, layers: tuple[Layer, ...], *more: tuple[str, str]
) -> Figure:
    measures = (
        (_("Quantisation error"), number(quantisation_error(W, X), 3)),
        (_("Dead neurons"), percent(dead_share(W, X))),
    )
    low, high, room = X.min(axis=0), X.max(axis=0), np.ptp(X, axis=0).max() / 20
    across, up = zip((low - room).tolist(), (high + room).tolist(), strict=True)
    return Figure(caption, Axes(across, up), layers, measures + more)


class _Trained(Judge, frozen=True, eq=False):
    X: Array
    held_X: Array
    neurons: int
    par: float  # the quantisation error on `held_X` that others are measured against

    def decide(self, value: Any) -> Verdict:
        W = self._read(value)
        if not _distances(W, self.X).min(axis=0).any():
            return Verdict(0.0, summary=_("The weights are copies of samples, and not trained."))
        return self._rate(W, quantisation_error(W, self.held_X) / self.par)

    def _read(self, value: Any) -> Array:
        return read_weights(value, self.neurons, self.X.shape[1])

    def _rate(self, W: Array, error: float) -> Verdict:
        raise NotImplementedError


class FindsClusters(_Trained, frozen=True, eq=False):
    """A neuron for each cluster, in any order. `par` is the error of the true centres."""

    def _rate(self, W: Array, error: float) -> Verdict:
        dead = dead_share(W, self.held_X, strays=0.1 * len(self.held_X) / len(W))
        summary = _(
            "The quantisation error is {error} times that of the true centres (full marks up to "
            "{limit}). Dead neurons: {dead}."
        ).format(error=number(error, 3), limit=number(LAYER_ERROR.full), dead=percent(dead))
        if not dead:
            return Verdict(LAYER_ERROR.credit(error), summary=summary)
        unmoved = np.isclose(W, (self.X.min(axis=0) + self.X.max(axis=0)) / 2).all(axis=1)
        left_behind = unmoved.any() and not unmoved.all()
        return Verdict(0.0, summary=summary, mistake=DEAD_NEURONS if left_behind else None)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        return [clusters_figure(caption, self._read(value), self.X)]


class OrderedMap(_Trained, frozen=True, eq=False):
    """Near the data, with every neuron in use, and not tangled. The worst of the three counts."""

    D: Array
    swapped_D: Array  # of the lattice with its sides the other way round

    def _rate(self, W: Array, error: float) -> Verdict:
        dead, ordered = dead_share(W, self.held_X), order(W, self.D)
        summary = _(
            "The quantisation error is {error} times the usual one (full marks up to {most_error})."
            " Dead neurons: {dead} (up to {most_dead}). Order: {order} (at least {least_order})."
        ).format(
            error=number(error, 3),
            most_error=number(MAP_ERROR.full),
            dead=percent(dead),
            most_dead=percent(MAP_DEAD.full),
            order=f"{ordered:.2f}",
            least_order=number(MAP_ORDER.full),
        )
        score = min(MAP_ERROR.credit(error), MAP_DEAD.credit(dead), MAP_ORDER.credit(ordered))
        swapped = ordered < MAP_ORDER.full <= order(W, self.swapped_D)
        return Verdict(score, summary=summary, mistake=SIDES_SWAPPED if swapped else None)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        return [map_figure(caption, self._read(value), self.X, self.D)]
