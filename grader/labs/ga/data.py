"""The lab's problems. A variant is one of each, and the hidden ones are drawn in the same way."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.judges.strategy import Hill

BITS, MESSY_BITS, COORDINATES = 32, 16, 6
STEPS_AWAY = 7  # how far the peak is from the start, in units of the first `sigma`


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    weights: Annotated[
        list[Annotated[int, Meta(ge=-9, le=9)]], Meta(min_length=BITS, max_length=BITS)
    ]
    peak: Annotated[
        list[Annotated[float, Meta(ge=-100, le=100)]],
        Meta(min_length=COORDINATES, max_length=COORDINATES),
    ]

    def __post_init__(self) -> None:
        if 0 in self.weights:
            raise ValueError(_("no weight may be 0"))
        if np.linalg.norm(self.peak) < 1:
            raise ValueError(_("the peak must be at least 1 away from the origin"))

    @property
    def hill(self) -> Hill:
        return Hill(np.array(self.peak), 0.0)

    @property
    def sigma(self) -> float:
        """For a search that starts at the origin."""
        return round(float(np.linalg.norm(self.peak)) / STEPS_AWAY, 2)


def new_variant(rng: Generator) -> Variant:
    weights = rng.choice([-3, -2, -1, 1, 2, 3], BITS)
    direction = rng.normal(size=COORDINATES)
    peak = direction / np.linalg.norm(direction) * rng.uniform(3, 12)
    return Variant(weights.tolist(), (peak.round(1) + 0.0).tolist())


def peaks(rng: Generator, ranks: list[int]) -> tuple[float, ...]:
    """Each generation's best fitness, in this order of size. Eighths are exact in any precision."""
    levels = 3 + np.cumsum(rng.integers(1, 17, max(ranks) + 1)) / 8
    return tuple(levels[ranks].tolist())


def seed(rng: Generator) -> int:
    return int(rng.integers(2**62))
