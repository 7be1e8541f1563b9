"""A variant describes two data sets: clusters for the layer, and a shape for the map."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.labs.kohonen import data
from reference.kohonen import Array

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
    shape: data.Shape
    angle: Annotated[float, Meta(ge=-360, le=360)]
    samples: Annotated[int, Meta(ge=20, le=1000)]
    d1: Side
    d2: Side
    epochs: Annotated[int, Meta(ge=1, le=100)]
    new: Point  # an input for the trained map


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Annotated[int, Meta(ge=0)]
    layer: Clusters
    map: Map

    @property
    def layer_X(self) -> Array:
        own = self.layer
        rng = np.random.default_rng([self.seed, 0])
        return data.around(rng, np.array(own.centres), own.scatter, own.each)

    @property
    def map_X(self) -> Array:
        own = self.map
        return data.cloud(np.random.default_rng([self.seed, 1]), own.shape, own.angle, own.samples)


def new_variant(rng: Generator) -> Variant:
    seed, count = int(rng.integers(10_000)), int(rng.integers(4, 6))
    centres = [(x1, x2) for x1, x2 in data.cluster_centres(rng, count, 2).tolist()]
    layer = Clusters(centres, data.SCATTER, data.EACH, count, data.LAYER_EPOCHS)
    shape, angle = (
        data.CURVED[rng.integers(len(data.CURVED))],
        int(rng.choice([30, 45, 60]) + 90 * rng.integers(4)),
    )
    d1, d2 = data.LATTICES[rng.integers(len(data.LATTICES))]
    x1, x2 = data.cloud(rng, shape, angle, 50)[0].round(2).tolist()
    return Variant(
        seed, layer, Map(shape, angle, data.MAP_SAMPLES, d1, d2, data.MAP_EPOCHS, (x1, x2))
    )
