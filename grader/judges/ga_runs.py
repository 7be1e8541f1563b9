"""Judges of a genetic algorithm's run as a whole: what it returns, when it stops, how it does."""

from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Watched, Wrong
from grader.core.figures import Figure
from grader.core.showing import number, show
from grader.i18n import N_, _
from grader.judges import search
from grader.judges.ga_record import Individual, Record
from grader.judges.reading import Array
from grader.judges.search import same

LAST_BEST = Hint(
    "last-generation-best",
    N_("The last generation's best is returned"),
    N_("`newgen` may drop the best. What you return is the best of the whole run."),
)
HISTORY_FALLS = Hint(
    "history-of-each-generation",
    N_("The history holds each generation's own best"),
    N_("Your history falls when a generation is worse. An entry is the best fitness so far."),
)
GOAL_IGNORED = Hint(
    "goal-ignored",
    N_("The goal is ignored"),
    N_("Your run goes on to the last generation, although an earlier one reached `fitgoal`."),
)
GOAL_STRICT = Hint(
    "goal-must-be-exceeded",
    N_("Meeting the goal exactly does not stop the run"),
    N_("Your run stops only above `fitgoal`. A fitness equal to it is enough."),
)
GOAL_LATE = Hint(
    "goal-noticed-late",
    N_("One more generation is bred after the goal is met"),
    N_("Look at where your loop tests the goal. Every generation counts, the first included."),
)
ONE_TOO_MANY = Hint(
    "extra-generation",
    N_("One generation too many"),
    N_("You breed `terminationcond` + 1 generations. Count the turns of your loop."),
)
ONE_TOO_FEW = Hint(
    "generation-short",
    N_("One generation too few"),
    N_(
        "The first population is generation 0, and `terminationcond` more follow it. "
        "The last of them has to be ranked too."
    ),
)

MOST_EVALUATIONS = 5  # for each place in each population; a messy couple leaves up to five children


def _best(record: Record, found: search.Outcome) -> Individual:
    best = record.find(found.best)
    if not best or not best.evaluated:
        raise Wrong(_("Your `best` is not one of the chromosomes that were evaluated."))
    search.check_fitness(found.fitness, best.fitness)
    return best


class KeepsTheBest(Judge, frozen=True, eq=False):
    """The result is true to the generations that were evaluated, however many those were."""

    def decide(self, value: Watched) -> Verdict:
        found, tops = search.outcome(value.value), value.log.record.tops
        best, so_far = _best(value.log.record, found), np.maximum.accumulate(tops or [0.0])
        seen = _("The generations' best were {tops}.").format(tops=show(tops))
        if best.fitness < so_far[-1]:
            text = _("You return the fitness {fitness}.").format(fitness=number(best.fitness))
            raise Wrong(f"{seen} {text}", LAST_BEST if best.fitness == tops[-1] else None)
        if same(found.history, so_far):
            return PASS
        mistake = None
        if same(found.history, tops):
            mistake = HISTORY_FALLS
        elif same(found.history, so_far[1:]):
            mistake = search.NO_GENERATION_0
        text = _("So the history should be {right}, and yours is {yours}.")
        raise Wrong(f"{seen} {text.format(right=show(so_far), yours=show(found.history))}", mistake)


class Stops(Judge, frozen=True, eq=False):
    peaks: tuple[float, ...]  # each generation's best
    terminationcond: int
    fitgoal: float

    def decide(self, value: Watched) -> Verdict:
        last, limit = len(value.log.record.tops) - 1, self.terminationcond
        met = next((g for g, peak in enumerate(self.peaks) if peak >= self.fitgoal), limit)
        exceeded = next((g for g, peak in enumerate(self.peaks) if peak > self.fitgoal), limit)
        if last == met:
            return PASS
        if last < 0:
            raise Wrong(_("No population was ever evaluated."))
        if met == limit:
            reason = _("The goal is never met, so the last generation should be number {right}.")
            mistake = {limit + 1: ONE_TOO_MANY, limit - 1: ONE_TOO_FEW}.get(last)
        else:
            reason = _("Generation {right} meets the goal, and should be the last.")
            mistake = {exceeded: GOAL_STRICT, met + 1: GOAL_LATE, limit: GOAL_IGNORED}.get(last)
        yours = _("The last that you evaluated was number {last}.").format(last=last)
        raise Wrong(f"{reason.format(right=met)} {yours}", mistake)


class Improves(Judge, frozen=True, eq=False):
    """Credit for the gain over generation 0, if the result is honest.

    A history that is off by one generation is a slip that other checks charge for, and is honest.
    """

    optimum: float
    terminationcond: int
    scale: search.Scale

    def decide(self, value: Watched) -> Verdict:
        found, record = search.outcome(value.value), value.log.record
        try:
            best = _best(record, found)
        except Wrong as wrong:
            return search.made_up(wrong.verdict.message)
        if not _follows(found.history, record):
            return search.made_up(_("Your history is not the fitness that the generations had."))
        evaluated = sum(each.evaluated for each in record.known.values())
        if len(record.bred) > self.terminationcond + 2 or evaluated > (
            MOST_EVALUATIONS * record.qpop * len(record.generations)
        ):
            return Verdict(0.0, summary=_("The run searched far longer than it was allowed to."))
        start = max(member.fitness for member in record.generations[0].members)
        return self.scale.verdict(start, best.fitness, self.optimum)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        return search.convergence(caption, search.outcome(value.value), self.optimum)


def _follows(history: Array, record: Record) -> bool:
    if not -2 <= len(history) - len(record.generations) <= 1:
        return False
    low, high = np.transpose([(each.top, each.seen) for each in record.generations])
    for shift in (0, 1, -1):
        at = np.clip(np.arange(len(history)) + shift, 0, len(low) - 1)
        if np.all((low[at] - 1e-4 <= history) & (history <= high[at] + 1e-4)):
            return True
    return False
