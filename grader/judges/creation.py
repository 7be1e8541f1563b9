"""Judges random chromosomes, and first populations that are made of them."""

from math import comb
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Watcher, Wrong
from grader.i18n import N_, _
from grader.judges import chromosomes, reading
from grader.judges.chromosomes import Pair, brief
from grader.judges.distributions import (
    SAME_EVERY_CALL,
    Repeated,
    Tally,
    all_alike,
    count_each,
    first_results,
    results_of,
)
from grader.judges.reading import Array

TOP_NEVER_DRAWN = Hint(
    "top-never-drawn",
    N_("The largest value is never drawn"),
    N_("The largest value is allowed too. Look up whether your generator includes its upper end."),
)
ZERO_NEVER_DRAWN = Hint(
    "zero-never-drawn",
    N_("Zero is never drawn"),
    N_("Genes are counted from 1, but their values start at 0."),
)
ONE_VALUE_REPEATED = Hint(
    "one-value-repeated",
    N_("One value fills the chromosome"),
    N_("All the genes of a chromosome are equal. Each gene needs a draw of its own."),
)
GENES_FROM_ZERO = Hint(
    "genes-from-zero",
    N_("Genes are counted from 0"),
    N_("In a list chromosome the first gene has the number 1, unlike the first item of a list."),
)
ONE_CHROMOSOME_REPEATED = Hint(
    "one-chromosome-repeated",
    N_("One chromosome fills the population"),
    N_("All the chromosomes of a result are copies of one. Each needs a draw of its own."),
)
KIND_NOT_PASSED = Hint(
    "kind-not-passed",
    N_("`cht` is not passed on"),
    N_("`rand` is asked for another kind of chromosome than the one that `cht` names."),
)
COMPLETE_CHROMOSOMES = Hint(
    "complete-chromosomes",
    N_("A messy chromosome starts complete"),
    N_("Each chromosome of the first population must lack at least one gene. Check your bounds."),
)
EMPTY_CHROMOSOMES = Hint(
    "empty-chromosomes",
    N_("A messy chromosome starts empty"),
    N_("Each chromosome of the first population must keep at least one gene. Check your bounds."),
)


class RandomGenes(Repeated, frozen=True, eq=False):
    """Independent, uniform values in 0…top; as (gene, value) pairs if `listed`."""

    length: int
    top: int
    listed: bool = False

    def read(self, results: list[Any]) -> Array:
        drawn = chromosomes.stacked(results, (self.length, 2) if self.listed else (self.length,))
        values = self._by_gene(drawn) if self.listed else drawn
        allowed = np.isin(values, np.arange(self.top + 1)).all(axis=1)
        if not allowed.all():
            text = _("Values should be whole numbers from 0 to {top}, and one call gave {result}.")
            raise Wrong(text.format(top=self.top, result=brief(results[allowed.argmin()])))
        return values

    def _by_gene(self, drawn: Array) -> Array:
        ordered = np.take_along_axis(drawn, drawn[:, :, :1].argsort(axis=1), axis=1)
        numbers, from_zero = ordered[:, :, 0], np.arange(self.length)
        complete = (numbers == from_zero + 1).all(axis=1)
        if not complete.all():
            text = _("Each gene from 1 to {length} should stand once, and one call gave {genes}.")
            raise Wrong(
                text.format(length=self.length, genes=brief(drawn[complete.argmin(), :, 0])),
                GENES_FROM_ZERO if (numbers == from_zero).all() else None,
            )
        return ordered[:, :, 1]

    def tallies(self, drawn: Array) -> list[Tally]:
        kinds, length = self.top + 1, self.length
        chance = 1 / kinds
        return [
            Tally(
                counts=count_each(drawn, kinds),
                trials=drawn.size,
                chances=chance,
                seen=_("The value {0} stood in {count} of {trials} genes."),
                never=_("The value {0} never came up in {trials} genes."),
                first=(0,),
                label=_("value"),
                rivals=[
                    (TOP_NEVER_DRAWN, np.arange(kinds) < self.top),
                    (ZERO_NEVER_DRAWN, np.arange(kinds) > 0),
                ],
            ),
            Tally(
                counts=(drawn[:, :, None] == np.arange(kinds)).sum(axis=0),
                trials=self.calls,
                chances=chance,
                seen=_("Gene {0} had the value {1} in {count} of {trials} chromosomes."),
                first=(1, 0),
            ),
            Tally(
                counts=np.array([np.sum(drawn[:, 1:] == drawn[:, :-1])]),
                trials=self.calls * (length - 1),
                chances=chance,
                seen=_("A gene equalled the one before it in {count} of {trials} places."),
            ),
            Tally(
                counts=count_each((drawn == 0).sum(axis=1), length + 1),
                trials=self.calls,
                chances=[
                    comb(length, zeros) * chance**zeros * (1 - chance) ** (length - zeros)
                    for zeros in range(length + 1)
                ],
                seen=_("The number of zeros was {0} in {count} of {trials} chromosomes."),
                first=(0,),
                label=_("zeros in a chromosome"),
            ),
        ]

    def name(self, drawn: Array, failed: Tally) -> Hint | None:
        if self.top == 1 and not drawn.any():
            return TOP_NEVER_DRAWN
        if all_alike(drawn.T) and not all_alike(drawn):
            return ONE_VALUE_REPEATED
        return super().name(drawn, failed)


class Supply(Watcher, frozen=True, eq=False):
    """`rand`, which hands out different chromosomes one after another."""

    stock: list[list[Any]]
    kind: str | None = None  # the argument that it expects, if any

    def start(self) -> "_Supplier":
        return _Supplier(self)


class _Supplier:
    def __init__(self, supply: Supply) -> None:
        self.supply, self.calls = supply, 0
        self.wrong_kind: str | None = None

    def rand(self, cht: Any = None) -> list[Any]:
        if not isinstance(cht, str | None) or cht != self.supply.kind:
            self.wrong_kind = brief(cht)
        self.calls += 1
        return self.supply.stock[(self.calls - 1) % len(self.supply.stock)]

    @property
    def handed_out(self) -> list[list[Any]]:
        return self.supply.stock[: self.calls]


def _from_own_calls(origins: list[int], supplier: _Supplier) -> None:
    """`origins` has the call of `rand` that each chromosome came from."""
    if len(set(origins)) < len(origins):
        text = _(
            "The population's {size} chromosomes come from only {used} of the calls of `rand`. "
            "Calls made: {calls}."
        )
        raise Wrong(
            text.format(size=len(origins), used=len(set(origins)), calls=supplier.calls),
            ONE_CHROMOSOME_REPEATED if len(set(origins)) == 1 else None,
        )


class Populates(Judge, frozen=True, eq=False):
    """`size` chromosomes, each from its own call of a `Supply`."""

    size: int

    def decide(self, value: Any) -> Verdict:
        supplier = value.log
        if supplier.wrong_kind:
            text = _("`rand` should be given {right}, and was given {actual}.")
            right = brief(supplier.supply.kind)
            raise Wrong(text.format(right=right, actual=supplier.wrong_kind), KIND_NOT_PASSED)
        shape, origins = np.shape(supplier.supply.stock[0]), []
        handed_out = [np.ravel(each).tolist() for each in supplier.handed_out]
        for member in chromosomes.members(value.value, self.size):
            chromo = reading.shaped(member, _("A chromosome"), shape).ravel().tolist()
            if chromo not in handed_out:
                raise Wrong(_("`rand` never gave {chromo}.").format(chromo=brief(member)))
            origins.append(handed_out.index(chromo))
        _from_own_calls(origins, supplier)
        return PASS


class Fragments(Judge, frozen=True, eq=False):
    """Populations of proper parts of what a `Supply` gave. No two of its chromosomes share a pair.

    Which genes are kept is the student's choice, so with `varied` it only must not always be the
    same: neither within a population, nor from one call to the next.
    """

    size: int
    calls: int
    varied: bool = False

    def decide(self, value: Any) -> Verdict:
        supplier = value.log
        wholes = supplier.handed_out
        origin_of = {tuple(pair): index for index, whole in enumerate(wholes) for pair in whole}
        kept = []
        for result in results_of(value.value, self.calls):
            parts = list(map(chromosomes.pairs, chromosomes.members(result, self.size)))
            _from_own_calls([_origin(part, origin_of, wholes) for part in parts], supplier)
            kept.append([sorted(gene for gene, _value in part) for part in parts])
        if self.varied and any(all(genes == each[0] for genes in each) for each in kept):
            text = _("All {size} chromosomes of a population keep the very same genes.")
            raise Wrong(text.format(size=self.size))
        if self.varied and all(each == kept[0] for each in kept):
            raise Wrong(_("Every call kept the same genes of each chromosome."), SAME_EVERY_CALL)
        return PASS

    def present(self, value: Any) -> str:
        return first_results(value)


def _origin(part: list[Pair], origin_of: dict[Any, int], wholes: list[list[Any]]) -> int:
    if not part:
        raise Wrong(_("A chromosome is empty."), EMPTY_CHROMOSOMES)
    origin, *others = {origin_of.get(pair) for pair in part}
    if origin is None or others or len(set(part)) < len(part):
        text = _("{chromo} is not a part of any one chromosome that `rand` gave.")
        raise Wrong(text.format(chromo=brief(part)))
    if len(part) == len(wholes[origin]):
        raise Wrong(_("{chromo} lacks no gene.").format(chromo=brief(part)), COMPLETE_CHROMOSOMES)
    return origin
