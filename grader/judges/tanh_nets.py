"""Any trained tanh net is right whose error on hidden data is small enough."""

from itertools import product
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from grader.core.cases import Hint, Judge, Verdict
from grader.core.showing import percent
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.network import Layers, tanh_network
from grader.judges.reading import Array

FAIR = 0.4  # data can be graded on if the reference's error is at most this share of the trivial
_RAMP = 0.15  # credit falls from all to none over this share of the trivial error
# A plane leaves less of a net's variance unexplained. The slowest descent tried leaves far more.
_FLAT = 1e-6

_ON_OPEN_DATA = N_(
    "On the data that you were given, the error is {share} of that of a trivial answer; this "
    "check allows {limit}. The mark comes from hidden data, which the kit does not hold."
)

EQUAL_START = Hint(
    "equal-start-weights",
    N_("All hidden neurons are alike"),
    N_(
        "Your hidden neurons all have the same weights. Neurons that start alike get the same "
        "updates and stay alike, so together they do the work of one at most."
    ),
)
PLANE = Hint(
    "net-is-a-plane",
    N_("The net is only a plane"),
    N_(
        "Your net's output is a linear function of its inputs, so its tanh neurons do nothing, "
        "and this table bends. Train all the weights from a random start."
    ),
)
NOT_FOLDED = Hint(
    "scaling-not-folded",
    N_("The net is for scaled data"),
    N_(
        "Your net works on scaled data, but it is run on the data as they are. "
        "Scaling is linear, so it can be folded into the weights and biases."
    ),
)
NO_SCALING = Hint(
    "no-scaling",
    N_("The data are not scaled"),
    N_(
        "Your hidden neurons are saturated: values this large put tanh where it is flat, and "
        "no gradient gets through. Scale the data for training."
    ),
)


def read_net(value: Any, inputs: int, hidden: int, outputs: int) -> Layers:
    W1, b1, W2, b2 = reading.fields(value, ("W1", "b1", "W2", "b2"))
    return [reading.layer(W1, b1, "1", hidden, inputs), reading.layer(W2, b2, "2", outputs, hidden)]


class Sample(Struct, frozen=True, eq=False):
    X: Array
    T: Array

    def read(self, value: Any, hidden: int) -> Layers:
        return read_net(value, self.X.shape[1], hidden, self.T.shape[1])

    def error_of(self, Y: Array) -> float:
        """The mean of all squared errors; infinite if the net overflows."""
        with np.errstate(all="ignore"):
            misses = self.T - Y
            error = float(np.vdot(misses, misses)) / misses.size
        return np.inf if np.isnan(error) else error

    def error(self, layers: Layers) -> float:
        return self.error_of(tanh_network(layers, self.X))

    def plane_error(self, on: "Sample") -> float:
        """The error, on that sample, of the linear function that fits this one best."""
        own, other = (np.column_stack([each.X, np.ones(len(each.X))]) for each in (self, on))
        return on.error_of(other @ np.linalg.lstsq(own, self.T)[0])


class Trained(Judge, frozen=True, eq=False):
    """Credit for a net, by where its error on `held` lies between the reference's and `trivial`."""

    training: Sample
    held: Sample
    hidden: int
    trivial: float  # the error of the best answer that needs no training
    reference: float
    allowance: float  # how far past the reference's error full marks reach, as a share of `trivial`
    # `trivial` and `reference` on the training data. Given if `held` is real data, which are the
    # same in every course: a kit must then do without them.
    open_errors: tuple[float, float] | None = None
    bends: bool = False  # the data are known not to lie on a plane

    def for_kit(self) -> "Trained":
        if self.open_errors is None:
            return self
        trivial, reference = self.open_errors
        return replace(self, held=self.training, trivial=trivial, reference=reference)

    @property
    def is_open(self) -> bool:
        return self.open_errors is not None and self.held is self.training

    @property
    def limit(self) -> float:
        return self.reference + self.allowance * self.trivial

    @property
    def is_fair(self) -> bool:
        return self.reference <= FAIR * self.trivial and self.trivial > 0

    def decide(self, value: Any) -> Verdict:
        return self.assess(self.training.read(value, self.hidden))

    def held_error(self, layers: Layers) -> float:
        """Outputs are kept to the targets' range: a well-trained net may spike at one row."""
        Y, T = tanh_network(layers, self.held.X), self.held.T
        return self.held.error_of(Y.clip(T.min(axis=0), T.max(axis=0)))

    def assess(self, layers: Layers) -> Verdict:
        error = self.held_error(layers)
        score = min(max(1 - (error - self.limit) / (_RAMP * self.trivial), 0.0), 1.0)
        summary = (_(_ON_OPEN_DATA) if self.is_open else self.wording()).format(
            share=percent(min(error / self.trivial, 9.99)), limit=percent(self.limit / self.trivial)
        )
        if _all_alike(*layers[0]):
            return Verdict(score / 2, _(EQUAL_START.title) + ".", summary, EQUAL_START)
        if score and self.bends and self.bend(layers) < _FLAT:
            return Verdict(score / 2, _(PLANE.title) + ".", summary, PLANE)
        if score == 1:
            return Verdict(1.0, summary=summary)
        return Verdict(score, summary, summary, self._symptom(layers))

    def wording(self) -> str:
        return _(
            "The error on hidden rows is {share} of that of answering the mean; "
            "full marks allow {limit}."
        )

    @np.errstate(all="ignore")
    def bend(self, layers: Layers) -> float:
        """The share of the variance of the net's outputs that no plane explains."""
        own = Sample(self.training.X, tanh_network(layers, self.training.X))
        spread = own.error_of(own.T.mean(axis=0))
        return own.plane_error(own) / spread if 0 < spread < np.inf else 1.0

    def _symptom(self, layers: Layers) -> Hint | None:
        X, T = self.training.X, self.training.T
        spread = float(T.var(axis=0).mean())
        if self.training.error(layers) < spread * self.limit / self.trivial / 2:
            return None  # it fits the training data as they are
        with np.errstate(all="ignore"):
            for (centre, unit), (level, size) in product(_scalings(X), _scalings(T)):
                Y = tanh_network(layers, (X - centre) / unit) * size + level
                if self.training.error_of(Y) < min(self.limit, self.training.error(layers) / 4):
                    return NOT_FOLDED
            W1, b1 = layers[0]
            saturated = np.mean(np.abs(X @ W1.T + b1) > 3) > 0.95
        # Without scaling, only the output layer learns, and all it can learn is the mean.
        return NO_SCALING if saturated and self.training.error(layers) < 1.2 * spread else None


def _all_alike(W1: Array, b1: Array) -> bool:
    return len(b1) > 1 and bool((W1[0] == W1).all() and (b1[0] == b1).all())


def _scalings(data: Array) -> list[tuple[Any, Any]]:
    """The usual centres and units: none, standard scores, 0…1 and −1…1."""
    low, width = data.min(axis=0), np.ptp(data, axis=0)
    standard = (data.mean(axis=0), data.std(axis=0))
    return [(0, 1), standard, (low, width), (low + width / 2, width / 2)]
