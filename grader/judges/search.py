"""What the judges of every search share: its result, its credit, and its picture."""

from typing import Any

import numpy as np
from msgspec import Struct

from grader.core.cases import Hint, Verdict, Wrong
from grader.core.figures import Axes, Figure, Layer, curve, span
from grader.core.showing import number, percent
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array

NO_GENERATION_0 = Hint(
    "history-without-generation-0",
    N_("The history leaves out generation 0"),
    N_("Your history starts after the first step. The first population has an entry too."),
)


class Outcome(Struct, frozen=True):
    best: Any
    fitness: float
    history: Array


def outcome(value: Any) -> Outcome:
    best, fitness, history = reading.parts(value, ("best", "fitness", "history"))
    entries = np.atleast_1d(reading.numbers(history, "`history`"))
    if entries.ndim > 1:
        raise Wrong(_("`history` should hold one number for each generation."))
    return Outcome(best, float(reading.shaped(fitness, "`fitness`", ())), entries)


def slack(fitness: Any) -> Any:
    """How far a reported fitness may be off: single precision passes."""
    return 1e-6 * (1 + np.abs(fitness))


def same(reported: Any, true: Any) -> bool:
    if np.shape(reported) != np.shape(true) or not np.isfinite(true).all():
        return False
    return bool(np.all(np.abs(np.subtract(reported, true)) <= slack(true)))


def check_fitness(reported: float, true: float) -> None:
    if not same(reported, true):
        text = _("You return the fitness {reported}, and `fitfun` gives {true} for your `best`.")
        raise Wrong(text.format(reported=number(reported), true=number(true)))


class Scale(Struct, frozen=True):
    """Credit for the share of the way from the first population's best to the optimum."""

    no_credit: float
    full_credit: float

    def verdict(self, start: float, reached: float, optimum: float) -> Verdict:
        gain = (reached - start) / (optimum - start) if optimum > start else 1.0
        summary = _("The run went {gain} of the way to the optimum; full marks need {needed}.")
        summary = summary.format(gain=percent(max(gain, 0)), needed=percent(self.full_credit))
        share = (gain - self.no_credit) / (self.full_credit - self.no_credit)
        return Verdict(min(max(share, 0.0), 1.0), summary=summary)


def made_up(reason: str) -> Verdict:
    return Verdict(0.0, reason, _("What you return is not what happened in the run."))


def convergence(caption: str, found: Outcome, optimum: float) -> list[Figure]:
    history = np.clip(found.history[:200], -1e9, 1e9)
    last = max(len(history) - 1, 1)
    axes = Axes((0, last), span(history, optimum), _("generation"), _("fitness"), whole_x=True)
    layers = (
        Layer("dashed", "grey", (curve([0, last], [optimum] * 2),), _("optimum")),
        Layer("line", "blue", (curve(np.arange(len(history)), history),), _("your history")),
    )
    measures = ((_("Your fitness"), number(found.fitness, 4)), (_("Optimum"), number(optimum, 4)))
    return [Figure(caption, axes, layers, measures)]
