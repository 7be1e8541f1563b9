"""Judges operators that pick one place of a chromosome: mutation, crossover and cut."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.core.cases import Hint, Wrong
from grader.i18n import N_, _
from grader.judges import chromosomes, reading
from grader.judges.chromosomes import brief
from grader.judges.distributions import Repeated, Tally, count_each
from grader.judges.reading import Array

LAST_GENE_NEVER = Hint(
    "last-gene-never-chosen",
    N_("The last gene never mutates"),
    N_("Any gene may mutate. Look up whether your generator includes its upper end."),
)
FIRST_GENE_NEVER = Hint(
    "first-gene-never-chosen",
    N_("The first gene never mutates"),
    N_("Any gene may mutate. Places in a Python list start at 0."),
)
END_NEVER_CUT = Hint(
    "end-never-cut",
    N_("The point next to an end is never chosen"),
    N_("A cut may leave a single gene on either side. Check both bounds of your draw."),
)
ENDS_TOO_SELDOM = Hint(
    "ends-too-seldom",
    N_("The first and last places come too seldom"),
    N_("The ends come about half as often as the rest, as when a real number is rounded."),
)
BIT_SET = Hint(
    "bit-set-not-flipped",
    N_("The bit is set, not flipped"),
    N_("Your bits only ever change one way. A mutation turns 0 into 1, and 1 into 0."),
)
SOMETIMES_UNCHANGED = Hint(
    "sometimes-unchanged",
    N_("Some calls change nothing"),
    N_("Every call changes a gene. The algorithm decides whether to mutate, not the operator."),
)
SEVERAL_GENES = Hint(
    "several-genes-mutate",
    N_("Several genes mutate at once"),
    N_("This mutation picks exactly one gene, and leaves all the others as they were."),
)
TOP_FOR_COMPLEMENT = Hint(
    "top-for-complement",
    N_("The gene becomes `top`"),
    N_("The new value is the complement: what the old one lacks to reach `top`."),
)
RANDOM_FOR_COMPLEMENT = Hint(
    "random-for-complement",
    N_("The gene gets a random value"),
    N_("Only the choice of the gene is random. Its new value follows from the old one and `top`."),
)
CUT_AT_AN_END = Hint(
    "cut-at-an-end",
    N_("The cut can fall at an end"),
    N_("A cut before the first gene or after the last divides nothing. Only inner points count."),
)
VIEWS_SWAPPED = Hint(
    "views-swapped",
    N_("Only one child gets a new tail"),
    N_(
        "One child is still its parent. A slice of a numpy array is a view, not a copy, and a "
        "tail that has been overwritten cannot be handed over any more."
    ),
)
TWO_POINTS = Hint(
    "a-point-for-each-child",
    N_("The children are cut at different points"),
    N_("The parents swap tails, so one point serves both children."),
)


def _matches(drawn: Array, outcomes: Array) -> NDArray[np.bool_]:
    """Whether each result (a row) is each outcome (a column)."""
    flat, known = drawn.reshape(len(drawn), 1, -1), outcomes.reshape(len(outcomes), -1)
    return np.asarray((flat == known).all(axis=2))


def _rivals(size: int, first_never: Hint, last_never: Hint) -> list[tuple[Hint, Any]]:
    places = np.arange(size)
    inner = (places > 0) & (places < size - 1)
    return [
        (first_never, places > 0),
        (last_never, places < size - 1),
        (ENDS_TOO_SELDOM, 1 + inner),
    ]


class Mutates(Repeated, frozen=True, eq=False):
    """One value v becomes top − v. To count the genes, no value may be its own complement."""

    chromo: list[Any]  # of values, or of (gene, value) pairs with different genes
    top: int
    mutants: Array  # the right values, a row for each place that may be chosen

    def read(self, results: list[Any]) -> Array:
        before = np.array(self.chromo, float)
        after = chromosomes.stacked(results, before.shape)
        if before.ndim == 2:
            before, after = before[:, 1], self._values(before, after, results)
        matches = _matches(after, self.mutants)
        if not (possible := matches.any(axis=1)).all():
            text = _("One call gave {result}. Exactly one value v should become {top} − v.")
            raise Wrong(
                text.format(result=brief(results[possible.argmin()]), top=self.top),
                self._explain(before, after) if self.alpha else None,
            )
        return np.asarray(matches.argmax(axis=1), float)

    def _values(self, before: Array, after: Array, results: list[Any]) -> Array:
        if not (kept := (after[:, :, 0] == before[:, 0]).all(axis=1)).all():
            text = _("One call gave {result}. The genes and their order should stay as they were.")
            raise Wrong(text.format(result=brief(results[kept.argmin()])))
        return after[:, :, 1]

    def _explain(self, before: Array, after: Array) -> Hint | None:
        changed = after != before
        new, complements = after[changed], (after == self.mutants.diagonal())[changed]
        if not changed.any():
            return None
        if changed.sum(axis=1).max() > 1:
            return SEVERAL_GENES if complements.all() else None
        if self.top == 1 and complements.all() and (new == new[0]).all():
            return BIT_SET
        if complements.all():
            return SOMETIMES_UNCHANGED
        if (new == self.top).all():
            return TOP_FOR_COMPLEMENT
        several = any(len(set(after[rows, gene])) > 2 for gene, rows in enumerate(changed.T))
        return RANDOM_FOR_COMPLEMENT if several else None

    def tallies(self, drawn: Array) -> list[Tally]:
        length = len(self.chromo)
        genes = Tally(
            counts=count_each(drawn, length),
            trials=self.calls,
            chances=1 / length,
            seen=_("The gene in place {0} was chosen in {count} of {trials} mutations."),
            never=_("The gene in place {0} was never chosen in {trials} mutations."),
            label=_("place of the gene"),
            rivals=_rivals(length, FIRST_GENE_NEVER, LAST_GENE_NEVER),
        )
        return [genes, _recurrences(drawn, length)]


def _recurrences(chosen: Array, places: int) -> Tally:
    """Places taken in turn, or by a generator that is seeded from the clock, are even enough."""
    return Tally(
        counts=np.array([np.sum(chosen[1:] == chosen[:-1])]),
        trials=len(chosen) - 1,
        chances=1 / places,
        seen=_("In {count} of {trials} calls the place was that of the call before."),
    )


def _point_tallies(points: Array, length: int) -> list[Tally]:
    cuts = Tally(
        counts=count_each(points - 1, length - 1),
        trials=len(points),
        chances=1 / (length - 1),
        seen=_("The cut fell after place {0} in {count} of {trials} calls."),
        never=_("The cut never fell after place {0} in {trials} calls."),
        label=_("genes before the cut"),
        rivals=_rivals(length - 1, END_NEVER_CUT, END_NEVER_CUT),
    )
    return [cuts, _recurrences(points, length - 1)]


class Crosses(Repeated, frozen=True, eq=False):
    """Tails swapped at an inner point. To count the points, the parents must differ everywhere."""

    couples: Array  # the two children for each point from 0 to the length, the ends included

    def read(self, results: list[Any]) -> Array:
        length = self.couples.shape[2]
        children = chromosomes.stacked(results, (2, length))
        # By call, child and point: is it the child that starts as c1, or the one that starts as c2?
        firsts, seconds = (
            _matches(children.reshape(-1, length), self.couples[:, child]).reshape(
                -1, 2, length + 1
            )
            for child in (0, 1)
        )
        points = np.asarray((firsts & seconds[:, ::-1]).any(axis=1))
        if not (possible := points[:, 1:-1].any(axis=1)).all():
            text = _("One call gave {result}. No swap of tails at an inner point gives that.")
            raise Wrong(
                text.format(result=brief(results[possible.argmin()])),
                self._explain(points, firsts | seconds) if self.alpha else None,
            )
        return np.asarray(1 + points[:, 1:-1].argmax(axis=1), float)

    def _explain(self, points: NDArray[np.bool_], crossed: NDArray[np.bool_]) -> Hint | None:
        """`crossed` says, by call and child, at which points that child alone could be made."""
        if points.any(axis=1).all():
            # Mostly the parents back is another matter: a probability of crossing, or no crossing.
            return CUT_AT_AN_END if points[:, 1:-1].any(axis=1).mean() > 0.5 else None
        is_parent, is_new = crossed[:, :, 0], np.asarray(crossed[:, :, 1:-1].any(axis=2))
        if (is_parent.any(axis=1) & is_new.any(axis=1)).all():
            return VIEWS_SWAPPED
        return TWO_POINTS if is_new.all() and points.any() else None

    def tallies(self, drawn: Array) -> list[Tally]:
        return _point_tallies(drawn, self.couples.shape[2])


class Cuts(Repeated, frozen=True, eq=False):
    """A list chromosome in two pieces, neither of them empty."""

    chromo: list[tuple[int, int]]

    def read(self, results: list[Any]) -> Array:
        points = []
        for result in results:
            head, tail = map(chromosomes.pairs, reading.parts(result, ("head", "tail")))
            if [*head, *tail] != self.chromo:
                text = _("One call gave {result}. The head and then the tail should make `chromo`.")
                raise Wrong(text.format(result=brief(result)))
            if not (head and tail):
                text = _("One call gave {result}. Neither piece may be empty.")
                raise Wrong(text.format(result=brief(result)), CUT_AT_AN_END)
            points.append(len(head))
        return np.array(points, float)

    def tallies(self, drawn: Array) -> list[Tally]:
        return _point_tallies(drawn, len(self.chromo))
