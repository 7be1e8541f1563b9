"""Judges a random function by many calls: what must hold of each result, then how often."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from grader.core.cases import PASS, Hint, Judge, Verdict, Watched, Wrong
from grader.core.figures import Axes, Figure, Layer, bars
from grader.core.showing import percent
from grader.i18n import N_, _
from grader.judges import statistics
from grader.judges.chromosomes import brief
from grader.judges.reading import Array

# A known mistake is named only if the counts fit it at this level. It decides no mark.
NAMING_ALPHA = 1e-4
SHOWN_RESULTS = 3

SAME_EVERY_CALL = Hint(
    "same-every-call",
    N_("Every call gives the same result"),
    N_(
        "Either the generator is seeded inside the function, which restarts it at every call, "
        "or nothing is drawn at all. Seed it once, outside your functions, or not at all."
    ),
)


class Tally(Struct, frozen=True, kw_only=True):
    """How often some events were seen. For right code, each count is binomial or steadier."""

    counts: NDArray[np.int64]
    trials: int
    chances: ArrayLike
    # Templates for one count: {0}, {1} are its place; {count}, {trials} and {chance} its figures.
    seen: str
    never: str = ""  # in place of `seen`, for a count of zero
    first: tuple[int, ...] = (1,)  # the number of the first place along each axis
    label: str = ""  # of the picture's axis; a tally without one is not drawn
    expected_label: str = ""
    rivals: Sequence[tuple[Hint, ArrayLike]] = ()  # known mistakes, with each event's weight

    @property
    def expected(self) -> Array:
        return np.broadcast_to(np.asarray(self.chances, float), self.counts.shape)

    def complaint(self, alpha: float) -> str:
        """What was seen that right code would not show; empty if nothing was."""
        worst = statistics.misfit(self.counts, self.trials, self.chances, alpha)
        if worst is None:
            return ""
        count, chance = int(self.counts.flat[worst]), float(self.expected.flat[worst])
        place = np.add(np.unravel_index(worst, self.counts.shape), self.first)
        seen = (self.never if self.never and not count else self.seen).format(
            *place, count=count, trials=self.trials, chance=percent(chance)
        )
        if chance == 0:
            return seen + " " + _("That should never happen.")
        low, high = statistics.binomial_range(self.trials, chance, alpha / self.counts.size)
        text = _("About {mean} is right, and anything from {low} to {high} passes.")
        return seen + " " + text.format(mean=round(chance * self.trials), low=low, high=high)

    def likeliest_rival(self) -> Hint | None:
        """Of the known mistakes that the counts fit, the one that explains them best."""
        seen, likelihoods = self.counts > 0, {}
        for index, (_hint, weights) in enumerate(self.rivals):
            chances = np.asarray(weights) / np.sum(weights)
            if statistics.misfit(self.counts, self.trials, chances, NAMING_ALPHA) is None:
                likelihoods[index] = self.counts[seen] @ np.log(chances[seen])
        return (
            self.rivals[max(likelihoods, key=likelihoods.__getitem__)][0] if likelihoods else None
        )

    def figure(self, caption: str) -> Figure:
        places, shares = np.arange(self.counts.size) + self.first[0], self.counts / self.trials
        top = ceil(5.1 * max(shares.max(), self.expected.max())) / 5
        across = (float(places[0]) - 0.6, float(places[-1]) + 0.6)
        right = self.expected_label or _("expected")
        return Figure(
            caption,
            Axes(across, (0.0, top), self.label, _("share"), whole_x=True),
            (
                Layer("bar", "blue", bars(places - 0.18, shares, 0.36), _("yours")),
                Layer("bar", "orange", bars(places + 0.18, self.expected, 0.36), right),
            ),
            ((_("Counted"), str(self.trials)),),
        )


class Repeated(Judge, frozen=True, eq=False, kw_only=True):
    """The judge of a case with `repeats=calls`. Its tallies share `alpha` equally.

    With an `alpha` of 0 the calls are too few to count anything, and too few to tell one mistake
    from another: only what must hold of each result is checked.
    """

    calls: int
    alpha: float = 0.0

    def read(self, results: list[Any]) -> Array:
        """The results, a row a call. Raises Wrong at one that right code cannot give."""
        raise NotImplementedError

    def tallies(self, drawn: Array) -> list[Tally]:
        raise NotImplementedError

    def name(self, drawn: Array, failed: Tally) -> Hint | None:
        """The mistake behind a tally that does not fit."""
        return SAME_EVERY_CALL if all_alike(drawn) else failed.likeliest_rival()

    def decide(self, value: Any) -> Verdict:
        drawn = self.read(results_of(value, self.calls))
        tallies = self.tallies(drawn) if self.alpha else []
        for tally in tallies:
            if complaint := tally.complaint(self.alpha / len(tallies)):
                summary = _(
                    "Each result is possible, but they do not come as often as they should."
                )
                return Verdict(0.0, complaint, summary, self.name(drawn, tally))
        return PASS

    def present(self, value: Any) -> str:
        return first_results(value)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        """The first tally that does not fit, or else the first of all."""
        tallies = self.tallies(self.read(results_of(value, self.calls)))
        drawable = [tally for tally in tallies if tally.label]
        failed = [tally for tally in drawable if tally.complaint(self.alpha / len(tallies))]
        return [(failed or drawable)[0].figure(caption)]


def results_of(value: Any, calls: int) -> list[Any]:
    if not isinstance(value, list) or len(value) != calls:
        raise Wrong(_("The result is not right."))  # only a child that was tampered with
    return value


def first_results(value: Any) -> str:
    results = value.value if isinstance(value, Watched) else value
    if not isinstance(results, list):
        return brief(results)
    shown = "; ".join(map(brief, results[:SHOWN_RESULTS]))
    return shown + "; …" * (len(results) > SHOWN_RESULTS)


def all_alike(drawn: Array) -> bool:
    return bool((drawn == drawn[0]).all())


def refuse_sameness(drawn: Array) -> None:
    """Where a call draws many things, even one result repeated could fit every tally."""
    if all_alike(drawn):
        text = _("All {calls} calls gave the same result.")
        raise Wrong(text.format(calls=len(drawn)), SAME_EVERY_CALL)


def count_each(numbers: ArrayLike, size: int) -> NDArray[np.int64]:
    """How often each of 0, 1, … size − 1 occurs."""
    return np.bincount(np.ravel(numbers).astype(np.int64), minlength=size)
