"""Judges of training in random order, on so few samples that each order can be worked out."""

from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.showing import show
from grader.i18n import N_, _
from grader.judges.clusters import read_weights
from grader.judges.reading import Array

NOT_SHUFFLED = Hint(
    "not-shuffled",
    N_("The samples are not shuffled"),
    N_("You show the samples in the order of the rows. Each epoch takes them in random order."),
)


def _gaps(value: Any, outcomes: Array) -> Array:
    """How far the weights are from each of a stack of weight matrices."""
    W = read_weights(value, outcomes.shape[1], outcomes.shape[2])
    return np.asarray(np.abs(outcomes - W).max(axis=(1, 2)))


class Reachable(Judge, frozen=True, eq=False):
    """The weights are those of some order of the samples."""

    outcomes: Array
    mistaken: dict[Hint, Array]  # the outcomes of each known mistake
    tolerance: float = 1e-4

    def decide(self, value: Any) -> Verdict:
        gaps = _gaps(value, self.outcomes)
        if gaps.min() <= self.tolerance:
            return PASS
        fitting = [
            hint
            for hint, outcomes in self.mistaken.items()
            if _gaps(value, outcomes).min() <= self.tolerance
        ]
        text = _("No order of the samples leads to your weights. The nearest result is `{W}`.")
        nearest = show(self.outcomes[gaps.argmin()])
        raise Wrong(text.format(W=nearest), fitting[0] if len(fitting) == 1 else None)


class Shuffled(Judge, frozen=True, eq=False):
    """The weights are not those of the rows' own order, which chance all but never draws."""

    in_row_order: Array  # a stack of outcomes

    def decide(self, value: Any) -> Verdict:
        if _gaps(value, self.in_row_order).min() <= 1e-7:
            raise Wrong(_("Your weights are those of taking the rows in order."), NOT_SHUFFLED)
        return PASS
