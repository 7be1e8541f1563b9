"""The lab's variants, and data on which a trained net is far better than an untrained one."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.judges import clusters
from grader.judges.clusters import FindsClusters, OrderedMap
from reference import kohonen
from reference.kohonen import Array

Shape = Literal["square", "arc", "wave", "bend"]
CURVED: list[Shape] = ["arc", "wave", "bend"]

SCATTER, EACH, LAYER_EPOCHS = 0.08, 12, 36  # enough wins to bring a neuron 98% of its way
MAP_SAMPLES, MAP_EPOCHS = 100, 13  # the ordering phase, and a little tuning
# Long ones: a lattice that is nearly square, such as 3×5, now and then folds inside a band.
LATTICES = [(6, 2), (7, 2), (5, 3), (6, 3), (8, 2), (3, 6)]

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[Coordinate, Coordinate]
Side = Annotated[int, Meta(ge=2, le=8)]


class Clusters(Struct, frozen=True, forbid_unknown_fields=True):
    centres: Annotated[list[Point], Meta(min_length=2, max_length=8)]
    scatter: Annotated[float, Meta(ge=0, le=100)]  # the standard deviation around a centre
    each: Annotated[int, Meta(ge=1, le=50)]  # samples in a cluster
    neurons: Annotated[int, Meta(ge=2, le=8)]
    epochs: Annotated[int, Meta(ge=1, le=500)]

    def __post_init__(self) -> None:
        if len(set(self.centres)) < len(self.centres):
            raise ValueError(_("one centre is given twice"))
        if 0 < self.scatter < 0.001:
            raise ValueError(_("scatter must be 0, or at least 0.001"))


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    shape: Shape
    angle: Annotated[float, Meta(ge=-360, le=360)]
    samples: Annotated[int, Meta(ge=20, le=1000)]
    d1: Side
    d2: Side
    epochs: Annotated[int, Meta(ge=1, le=100)]
    new: Point  # an input for the trained map


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A variant describes two data sets: clusters for the layer, and a shape for the map."""

    seed: Annotated[int, Meta(ge=0)]
    layer: Clusters
    map: Map

    @property
    def layer_X(self) -> Array:
        own = self.layer
        rng = np.random.default_rng([self.seed, 0])
        return around(rng, np.array(own.centres), own.scatter, own.each)

    @property
    def map_X(self) -> Array:
        own = self.map
        return cloud(np.random.default_rng([self.seed, 1]), own.shape, own.angle, own.samples)


def new_variant(rng: Generator) -> Variant:
    seed, count = int(rng.integers(10_000)), int(rng.integers(4, 6))
    centres = [(x1, x2) for x1, x2 in cluster_centres(rng, count, 2).tolist()]
    layer = Clusters(centres, SCATTER, EACH, count, LAYER_EPOCHS)
    shape, angle = (
        CURVED[rng.integers(len(CURVED))],
        int(rng.choice([30, 45, 60]) + 90 * rng.integers(4)),
    )
    d1, d2 = LATTICES[rng.integers(len(LATTICES))]
    x1, x2 = cloud(rng, shape, angle, 50)[0].round(2).tolist()
    return Variant(seed, layer, Map(shape, angle, MAP_SAMPLES, d1, d2, MAP_EPOCHS, (x1, x2)))


def lattice(d1: int, d2: int) -> Array:
    return kohonen.linkdist(kohonen.hextop(d1, d2))


def values(rng: Generator, *shape: int) -> Array:
    return rng.uniform(-3, 3, shape).round(2)


def winding_positions(rng: Generator) -> Array:
    """A horseshoe in random order: its ends are near in the plane, and many hops apart."""
    depth = int(rng.integers(2, 4))
    nodes = [(i, j) for i in (0, 2) for j in range(1, depth + 1)] + [(0, 0), (1, 0), (2, 0)]
    return np.asarray(rng.permutation(nodes) * rng.uniform(0.8, 0.95) + values(rng, 2)).round(2)


def cluster_centres(rng: Generator, count: int, inputs: int) -> Array:
    """Well apart, on a scale at which the conscience frees dead neurons and then lets go."""
    while True:
        centres = rng.uniform(0, 2, (count, inputs)).round(2)
        if kohonen.dist(centres, centres)[np.triu_indices(count, 1)].min() > 0.7:
            return centres


def around(rng: Generator, centres: Array, scatter: float, each: int) -> Array:
    places = np.repeat(centres, each, axis=0)
    return np.asarray(places + rng.normal(0, scatter, places.shape)).round(4)


def layer_judge(rng: Generator, X: Array, centres: Array, scatter: float) -> FindsClusters:
    held_X = around(rng, centres, scatter, 60)
    return FindsClusters(X, held_X, len(centres), clusters.quantisation_error(centres, held_X))


def layer_problem(rng: Generator, count: int, inputs: int) -> FindsClusters:
    centres = cluster_centres(rng, count, inputs) + values(rng, inputs)
    return layer_judge(rng, rng.permutation(around(rng, centres, SCATTER, EACH)), centres, SCATTER)


def cloud(rng: Generator, shape: Shape, angle: float, count: int) -> Array:
    """Points of a shape that is turned by `angle` degrees, and fitted into the unit square."""
    along, across = rng.random((2, count))
    points = {
        "square": along + 1j * across,
        "arc": (1 + 0.3 * across) * np.exp(0.75j * np.pi * along),
        "wave": along + 1j * (0.1 * np.sin(2 * np.pi * along) + 0.15 * across),
        "bend": along + 1j * ((along - 0.5) ** 2 + 0.2 * across),
    }[shape] * np.exp(1j * np.radians(angle))
    X = np.column_stack([points.real, points.imag])
    return np.asarray(0.5 + (X - kohonen.midpoint(X, 1)) / np.ptp(X, axis=0).max()).round(4)


def map_judge(X: Array, held_X: Array, d1: int, d2: int, par: float) -> OrderedMap:
    return OrderedMap(X, held_X, d1 * d2, par, lattice(d1, d2), lattice(d2, d1))


def untrained_lattices(X: Array, d1: int, d2: int) -> list[Array]:
    """Regular lattices over the data's ranges, lying each way."""
    cells = (kohonen.gridtop(d1, d2) + 0.5) / (d1, d2)
    return [X.min(axis=0) + each * np.ptp(X, axis=0) for each in (cells, cells[:, ::-1])]


def map_problem(rng: Generator, shape: Shape, d1: int, d2: int) -> OrderedMap:
    """Par is the median error of three runs of the reference."""
    while True:
        angle = rng.uniform(30, 60) + 90 * rng.integers(4)
        points = cloud(rng, shape, angle, MAP_SAMPLES + 400) * rng.uniform(2, 6) + values(rng, 2)
        X, held_X = np.split(points.round(3), [MAP_SAMPLES])
        dead = [clusters.dead_share(W, held_X) for W in untrained_lattices(X, d1, d2)]
        if min(dead) >= clusters.MAP_DEAD.none:
            break
    seeds = rng.integers(2**32, size=3).tolist()
    maps = [kohonen.train_som(X, d1, d2, MAP_EPOCHS, seed=seed) for seed in seeds]
    par = float(np.median([clusters.quantisation_error(W, held_X) for W in maps]))
    return map_judge(X, held_X, d1, d2, par)


def telling_layer(rng: Generator, neurons: int, inputs: int, norm: float) -> tuple[Array, Array]:
    """Weights and a sample whose winner is clear, and is clearly another one by that norm."""
    while True:
        W, x = values(rng, neurons, inputs), values(rng, inputs)
        right, other = kohonen.dist(W, x)[0], kohonen.dist(W, x, norm=norm)[0]
        nearest, second = np.sort(right)[:2]
        if second - nearest > 0.01 and other[right.argmin()] - other.min() > 0.01:
            return W, x
