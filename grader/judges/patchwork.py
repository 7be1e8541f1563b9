"""Judges multi-parent recombination.

Where parents agree, a child does not show which of them a gene came from. So only what can be seen
is counted, and its exact chance comes from the same count over every way of making a child.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.core.cases import Hint, Wrong
from grader.i18n import N_, _
from grader.judges import chromosomes
from grader.judges.chromosomes import brief
from grader.judges.distributions import (
    Repeated,
    Tally,
    all_alike,
    count_each,
    refuse_sameness,
)
from grader.judges.one_place import END_NEVER_CUT
from grader.judges.reading import Array

TOO_MANY_PIECES = Hint(
    "too-many-pieces",
    N_("A child has too many pieces"),
    N_("A child has as many pieces as it has parents. A parent is drawn for a piece, not a gene."),
)
PARENTS_TAKE_TURNS = Hint(
    "parents-take-turns",
    N_("Neighbouring pieces never share a parent"),
    N_("The parent of each piece is drawn on its own, so the same one may come up again."),
)
SHARED_POINTS = Hint(
    "children-share-points",
    N_("All the children are cut at the same points"),
    N_("Each child draws points of its own."),
)


class _Seen(NamedTuple):
    """What children show of their making. The first axis is the child."""

    agrees: NDArray[np.bool_]  # with each parent, at each place
    joins: NDArray[np.bool_]  # after each place: no one parent has both it and the next
    pieces: NDArray[np.int64]  # the fewest that the child can be made of


def _look(children: Array, parents: Array) -> _Seen:
    agrees = children[:, None] == parents
    pieces, open_to = np.ones(len(children), np.int64), agrees[:, :, 0]
    for here in np.moveaxis(agrees, 2, 0)[1:]:
        goes_on = (open_to & here).any(axis=1)
        pieces += ~goes_on
        open_to = np.where(goes_on[:, None], open_to & here, here)
    return _Seen(agrees, ~(agrees[:, :, 1:] & agrees[:, :, :-1]).any(axis=1), pieces)


class Patchwork(Repeated, frozen=True, eq=False):
    """`sons` children, each of as many pieces as there are `chromos`."""

    chromos: list[list[int]]
    sons: int
    # With an `alpha`: a child for each of the equally likely ways to make one.
    possible: Array | None = None

    def read(self, results: list[Any]) -> Array:
        parents = np.array(self.chromos, float)
        broods = chromosomes.stacked(results, (self.sons, parents.shape[1]))
        children = np.concatenate(broods)
        seen = _look(children, parents)
        if not (inherited := np.all(seen.agrees.any(axis=1), axis=1)).all():
            text = _("The child {child} has a value that no parent has in that place.")
            raise Wrong(text.format(child=brief(children[inherited.argmin()])))
        if seen.pieces.max() > len(parents):
            text = _("The child {child} takes {pieces} pieces to make, and may have {parents}.")
            child, pieces = brief(children[seen.pieces.argmax()]), seen.pieces.max()
            raise Wrong(
                text.format(child=child, pieces=pieces, parents=len(parents)), TOO_MANY_PIECES
            )
        if self.alpha:
            refuse_sameness(broods)
            self._own_points(broods, seen)
        return broods

    def _own_points(self, broods: Array, seen: _Seen) -> None:
        """Siblings that share their points can be right one by one, and in every tally."""
        joins = seen.joins.reshape(self.calls, self.sons, -1).any(axis=1)
        allowed = len(self.chromos) - 1
        if joins.sum(axis=1).max() <= allowed < joins.any(axis=0).sum():
            text = _("In each of {calls} calls, all {sons} children had their points in common.")
            alike = all(map(all_alike, broods))
            raise Wrong(
                text.format(calls=self.calls, sons=self.sons), None if alike else SHARED_POINTS
            )

    def tallies(self, drawn: Array) -> list[Tally]:
        parents = np.array(self.chromos, float)
        count = len(parents)
        seen = _look(np.concatenate(drawn), parents)
        right = _look(np.asarray(self.possible), parents)
        trials = len(seen.pieces)
        return [
            Tally(
                counts=seen.joins.sum(axis=0),
                trials=trials,
                chances=right.joins.mean(axis=0),
                seen=_("The parent changed after place {0} in {count} of {trials} children."),
                never=_("The parent never changed after place {0} in {trials} children."),
                label=_("change of parent after place"),
            ),
            Tally(
                counts=count_each(seen.pieces - 1, count),
                trials=trials,
                chances=count_each(right.pieces - 1, count) / len(right.pieces),
                seen=_("The number of visible pieces was {0} in {count} of {trials} children."),
                label=_("visible pieces"),
            ),
            Tally(
                counts=seen.agrees.sum(axis=0),
                trials=trials,
                chances=right.agrees.mean(axis=0),
                seen=_("Parent {0}'s value in place {1} was in {count} of {trials} children."),
                first=(1, 1),
            ),
        ]

    def name(self, drawn: Array, failed: Tally) -> Hint | None:
        joins, pieces, _agreements = (tally.counts for tally in self.tallies(drawn))
        if not pieces[:-1].any():
            return PARENTS_TAKE_TURNS
        return END_NEVER_CUT if joins[1:-1].all() and not joins[[0, -1]].all() else None
