"""The fitness functions that an evolution strategy is given, and the judges of its run."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Watched, Watcher, Wrong
from grader.core.figures import Figure
from grader.core.showing import number
from grader.i18n import N_, _
from grader.judges import reading, search
from grader.judges.reading import Array
from grader.sandbox.values import Callback

FITFUN = Callback("fitfun", ("x",))
MOST_CALLS = 20_000
STEP_FACTOR = 15  # self-adaptation may change `sigma` severalfold before the very first step
DRIFT = 0.75  # about 0.4 while the parent stays, and 0.9 once it has wandered off
LEAST_KURTOSIS = 2.25  # normal steps have 3, and uniform ones 1.8
_ROUNDING = 1e-6  # single precision moves `x0` itself a little

MINIMISES = Hint(
    "strategy-minimises",
    N_("The strategy minimises"),
    N_("You return the worst point that you evaluated. Fitness is maximised."),
)
TOO_MANY_EVALUATIONS = Hint(
    "too-many-evaluations",
    N_("`fitfun` is called too often"),
    N_("Keep each point's fitness beside it, so that no point has to be evaluated again."),
)
SIGMA_IGNORED = Hint(
    "steps-not-sigma",
    N_("The first steps are not of the size `sigma`"),
    N_("`sigma` is the standard deviation of each coordinate's step, until your rule adapts it."),
)
ONE_WAY = Hint(
    "steps-one-way",
    N_("Steps go one way only"),
    N_("A Gaussian step is as often negative as positive. Check which generator you call."),
)
ONE_DRAW = Hint(
    "one-draw-for-all-coordinates",
    N_("All coordinates take the same step"),
    N_("Your search never leaves one line. Each coordinate needs a draw of its own."),
)
NOT_GAUSSIAN = Hint(
    "steps-not-gaussian",
    N_("The steps are not Gaussian"),
    N_("Your steps look uniform, or all of one size. Check which generator you call."),
)
PARENTS_DIE = Hint(
    "parents-discarded",
    N_("Parents do not compete with their offspring"),
    N_("Yours is the (μ, λ) strategy. In (μ + λ) the next parents are the best of both."),
)


class Hill(Watcher, frozen=True, eq=False):
    """Fitness is `height` less the squared distance from `peak`."""

    peak: Array
    height: float

    def fitness(self, x: Any) -> float:
        offset = x - self.peak
        return self.height - float(offset @ offset)

    def start(self) -> "Evaluations":
        return Evaluations(self)


class Decline(Hill, frozen=True, eq=False):
    """Each new point is worse than all before it, wherever it lies."""

    def start(self) -> "Evaluations":
        return _Declining(self)


@dataclass
class Evaluations:
    _hill: Hill
    points: list[Array] = field(default_factory=list)
    values: list[float] = field(default_factory=list)

    def fitfun(self, x: Any) -> float:
        if len(self.points) >= MOST_CALLS:
            raise Wrong(_("the run has made far more calls than it needs; does a loop never end?"))
        self.points.append(_point(x, "`x`", self._hill))
        self.values.append(self._fitness(self.points[-1]))
        return self.values[-1]

    def _fitness(self, x: Array) -> float:
        return self._hill.fitness(x)


@dataclass
class _Declining(Evaluations):
    _places: dict[bytes, int] = field(default_factory=dict)

    def _fitness(self, x: Array) -> float:
        return self._hill.height - self._places.setdefault(x.tobytes(), len(self._places))


def _point(x: Any, name: str, hill: Hill) -> Array:
    return np.minimum(np.maximum(reading.shaped(x, name, hill.peak.shape), -1e100), 1e100)


def _firsts(log: Evaluations) -> list[int]:
    """The index of each point's first evaluation."""
    firsts: dict[bytes, int] = {}
    for index, x in enumerate(log.points):
        firsts.setdefault(x.tobytes(), index)
    return list(firsts.values())


class Strategy(Judge, frozen=True, eq=False):
    """The arguments of the run."""

    hill: Hill
    x0: Array
    sigma: float
    mu: int
    lam: int
    generations: int

    def allowed(self, generations: Any) -> Any:
        """Evaluations up to the end of a generation, and one to read off the result."""
        return self.mu + generations * (self.mu + self.lam) + 1

    def checked(self, value: Watched) -> search.Outcome:
        """The result, if its fitness is that of its point, and that point was evaluated."""
        found = search.outcome(value.value)
        search.check_fitness(
            found.fitness, self.hill.fitness(_point(found.best, "`best`", self.hill))
        )
        if not _among([found.fitness], value.log.values):
            raise Wrong(_("Your `best` is not one of the points that were evaluated."))
        return found

    def follows(self, history: Array, log: Evaluations, first: int) -> bool:
        """Whether it can be the best so far after the generations from `first` on.

        Where a generation ends is not seen, but it takes from `lam` to `mu + lam` evaluations.
        """
        so_far = np.maximum.accumulate([log.values[index] for index in _firsts(log)])
        numbers = np.maximum(np.arange(len(history)) + first, 0)
        least = np.maximum.accumulate(log.values).take(numbers * self.lam, mode="clip")
        most = so_far.take(self.allowed(numbers) - 1, mode="clip")
        within = (least - search.slack(least) <= history) & (history <= most + search.slack(most))
        return bool(within.all()) and _among(history, log.values)


def _among(reported: Any, values: list[float]) -> bool:
    true = np.array(values)
    return all(np.any(np.abs(true - each) <= search.slack(true)) for each in reported)


class ReportsTruly(Strategy, frozen=True, eq=False):
    def decide(self, value: Watched) -> Verdict:
        found, log = self.checked(value), value.log
        if not search.same(found.fitness, max(log.values)):
            text = _("You return the fitness {yours}, and the best that you evaluated was {best}.")
            text = text.format(yours=number(found.fitness), best=number(max(log.values)))
            raise Wrong(text, MINIMISES if search.same(found.fitness, min(log.values)) else None)
        history = found.history
        if len(history) != self.generations + 1:
            text = _("The length of the history should be {right}, and yours is {yours}.")
            # With fewer evaluations than this, the run itself may be a generation short.
            ran_all = len(log.values) > self.generations * self.lam
            once = len(_firsts(log)) >= len(log.values) - 1
            late = len(history) == self.generations and ran_all and once
            raise Wrong(
                text.format(right=self.generations + 1, yours=len(history)),
                search.NO_GENERATION_0 if late and self.follows(history, log, 1) else None,
            )
        rises = np.all(history[1:] >= history[:-1])
        if not (
            rises and self.follows(history, log, 0) and search.same(history[-1], found.fitness)
        ):
            raise Wrong(_("Your history is not the best fitness so far after each generation."))
        return PASS


class KeepsToBudget(Strategy, frozen=True, eq=False):
    def decide(self, value: Watched) -> Verdict:
        calls, least = len(value.log.values), self.generations * self.lam + 1
        most = self.allowed(self.generations)
        if least <= calls <= most:
            return PASS
        text = _("This run needs from {least} to {most} calls of `fitfun`, and yours made {calls}.")
        repeats = calls > most >= len(_firsts(value.log))
        mistake = TOO_MANY_EVALUATIONS if repeats else None
        raise Wrong(text.format(least=least, most=most, calls=calls), mistake)


class StepsFromTheStart(Strategy, frozen=True, eq=False):
    """In one generation from one parent, the points scatter normally, by about `sigma`."""

    def decide(self, value: Watched) -> Verdict:
        moves = [value.log.points[index] - self.x0 for index in _firsts(value.log)]
        steps = np.array([move for move in moves if np.abs(move).max() > _ROUNDING][: self.lam])
        if len(steps) < self.lam // 2:
            raise Wrong(_("Too few different points were evaluated."))
        # Only the first few, since a rule may adapt after every one.
        size = float(
            np.median([np.abs(step[np.abs(step) > _ROUNDING]).mean() for step in steps[:7]])
        )
        if not 1 / STEP_FACTOR <= size / self.sigma <= STEP_FACTOR:
            text = _("`sigma` is {sigma}, and your first points lie about {size} from `x0`.")
            raise Wrong(text.format(sigma=number(self.sigma), size=number(size, 2)), SIGMA_IGNORED)
        if np.ptp(steps[-1] - steps[-2]) < size / 1000:
            raise Wrong(_("Your points differ by the same amount in every coordinate."), ONE_DRAW)
        if steps.min() >= 0 or steps.max() <= 0:
            raise Wrong(_("All your points lie on one side of `x0`."), ONE_WAY)
        if kurtosis(steps) < LEAST_KURTOSIS:
            raise Wrong(_("Your steps have none of a normal distribution's tails."), NOT_GAUSSIAN)
        return PASS


def kurtosis(steps: Array) -> float:
    """Of the scatter around the points' mean. Each is scaled alone: its `sigma` may differ."""
    return float(np.mean(_directions(steps - steps.mean(axis=0)) ** 4) * steps.shape[1] ** 2)


def _directions(steps: Array) -> Any:
    return steps / np.maximum(np.linalg.norm(steps, axis=1, keepdims=True), 1e-100)


class KeepsParents(Strategy, frozen=True, eq=False):
    """On a `Decline` with one parent, the last offspring must still surround the first parent.

    In many dimensions their steps are nearly at right angles, so their mean direction is short.
    """

    def decide(self, value: Watched) -> Verdict:
        points = np.array([value.log.points[index] for index in _firsts(value.log)])
        if len(points) <= 2 * self.lam:
            raise Wrong(_("Too few different points were evaluated."))
        for parent in points[:2]:  # `x0` may be evaluated before a parent that lies near it
            directions = _directions(points[-self.lam :] - parent)
            # Steps that are all alike, or all positive, are another check's matter.
            directions -= directions.mean(axis=1, keepdims=True)
            if np.linalg.norm(directions.mean(axis=0)) <= DRIFT:
                return PASS
        text = _("No offspring beat the first parent, and yet your search moved away from it.")
        # A strategy that minimises is right to move here.
        minimises = search.same(search.outcome(value.value).fitness, min(value.log.values))
        raise Wrong(text, None if minimises else PARENTS_DIE)


class Climbs(Strategy, frozen=True, eq=False):
    """Credit for the gain over `x0`, if the result is honest and no more points were tried."""

    scale: search.Scale

    def decide(self, value: Watched) -> Verdict:
        search.outcome(value.value)
        try:
            found = self.checked(value)
        except Wrong as wrong:
            return search.made_up(wrong.verdict.message)
        if len(_firsts(value.log)) > self.allowed(self.generations + 1):
            return Verdict(0.0, summary=_("The run searched far longer than it was allowed to."))
        history, start = found.history, self.hill.fitness(self.x0)
        verdict = self.scale.verdict(start, found.fitness, self.hill.height)
        about_right = abs(len(history) - self.generations - 1) <= 1
        if verdict.score and not (
            about_right and any(self.follows(history, value.log, first) for first in (0, 1, -1))
        ):
            return search.made_up(_("Your history is not the fitness that the generations had."))
        return verdict

    def draw(self, value: Any, caption: str) -> list[Figure]:
        return search.convergence(caption, search.outcome(value.value), self.hill.height)
