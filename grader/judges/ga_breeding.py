"""Judges of how a genetic algorithm makes its children, from the descent of traced chromosomes."""

from collections.abc import Iterator, Sequence
from math import ceil, dist

from msgspec import Struct

from grader.core.cases import PASS, Hint, Judge, Verdict, Watched, Wrong
from grader.core.showing import percent
from grader.i18n import N_, _
from grader.judges import statistics
from grader.judges.ga_record import Generation, Individual, Record

# Five tests: four rates, and mutation without recombination. The rest of the budget is a reserve,
# since the number of a messy run's trials depends a little on how they turn out.
ALPHA = statistics.BUDGET / 8
OWN_ELITE = 2  # so many children of a generation may be put in as they are

TOO_FEW_CHILDREN = Hint(
    "too-few-children",
    N_("`newgen` gets too few children"),
    N_("`newgen` needs at least `qpop` children, also if `qpop` is odd or a couple has one."),
)
NOT_SELECTED = Hint(
    "selection-skipped",
    N_("Parents do not come from `selfun`"),
    N_("Without selection the fitter chromosomes get no more children than the rest."),
)
STALE_RANKING = Hint(
    "stale-ranking",
    N_("Parents come from an old population"),
    N_("Each generation selects from the ranking of the population that was made last."),
)
NOT_ACCUMULATED_ONCE = Hint(
    "accumulation-not-once",
    N_("Accumulation does not run exactly once"),
    N_("Accumulation is a stage between making the first population and ranking it."),
)
SINGLE_PAIR_CUT = Hint(
    "single-pair-cut",
    N_("A chromosome of one pair is cut"),
    N_("A parent of one pair has no point to cut at. It stays whole, as one piece."),
)
RESULT_DROPPED = Hint(
    "operator-result-dropped",
    N_("An operator's result is thrown away"),
    N_("The supplied functions never change their arguments. They return new chromosomes."),
)
MUTATED_AGAIN = Hint(
    "mutation-for-each-gene",
    N_("A child is mutated several times"),
    N_("`pmut` is the chance for a whole child, and `mutfun` picks the gene itself."),
)
MUTATED_FIRST = Hint(
    "mutation-before-recombination",
    N_("Parents are mutated before they are recombined"),
    N_("Reread the order of a generation's steps: it is the children that mutate."),
)
MUTATION_NESTED = Hint(
    "mutation-only-after-recombination",
    N_("Only recombined children mutate"),
    N_("The two chances are independent: a pair that is not recombined may mutate too."),
)
SPLICED_TWICE = Hint(
    "two-splices-a-couple",
    N_("A couple is spliced twice"),
    N_("Unlike crossover, a couple makes one splice at most. Its other pieces stay apart."),
)
IGNORED = Hint(
    "probability-ignored",
    N_("A probability is ignored"),
    N_("An operator runs every time. Each use of it needs a random draw of its own."),
)
SWAPPED = Hint(
    "probabilities-swapped",
    N_("The two probabilities are swapped"),
    N_("Each operator runs as often as the other should. Check the order of your parameters."),
)
INVERTED = Hint(
    "probabilities-inverted",
    N_("The probabilities are inverted"),
    N_("Your operators run as often as they should be skipped. Look at your comparisons."),
)
_RARE_ADVICE = N_("Look at what the rare operator's draw is compared with, and what else it needs.")
TOO_RARE = {
    "mutfun": Hint("mutation-too-rare", N_("Mutation is too rare"), _RARE_ADVICE),
    "recfun": Hint("recombination-too-rare", N_("Recombination is too rare"), _RARE_ADVICE),
    "cutfun": Hint("cut-too-rare", N_("Cutting is too rare"), _RARE_ADVICE),
    "splicefun": Hint("splice-too-rare", N_("Splicing is too rare"), _RARE_ADVICE),
}
_SEEN = {
    "mutfun": N_("{hits} of {trials} children were mutated, with `pmut` at {chance}."),
    "recfun": N_("{hits} of {trials} children were recombined, with `precom` at {chance}."),
    "cutfun": N_("{hits} of {trials} spliced parents had been cut, with `pcut` at {chance}."),
    "splicefun": N_("{hits} of {trials} cut parents were spliced, with `psplice` at {chance}."),
}


def _bred(value: Watched) -> Record:
    record: Record = value.log.record
    if not record.bred:
        raise Wrong(_("`newgen` was never called, so no generation was bred."))
    return record


def _ancestry(child: Individual) -> Iterator[Individual]:
    """The child, its first parent, and so on back to a member of a population."""
    yield child
    while child.parents:
        yield (child := child.parents[0])


def _went_through(child: Individual, operator: str) -> int:
    return sum(each.made_by == operator for each in _ancestry(child))


class Breeds(Judge, frozen=True, eq=False):
    """Enough children, from parents that were selected from the current population."""

    messy: bool

    def decide(self, value: Watched) -> Verdict:
        record = _bred(value)
        if self.messy and (calls := record.calls["accumfun"]) != 1:
            text = _("The number of calls of `accumfun` was {calls}.").format(calls=calls)
            raise Wrong(text, NOT_ACCUMULATED_ONCE)
        if record.cut_too_short:
            raise Wrong(_("`cutfun` was given a chromosome of length 1."), SINGLE_PAIR_CUT)
        for generation in record.bred:
            children = generation.children
            if generation.stale:
                raise Wrong(_("`selfun` was given an earlier population."), STALE_RANKING)
            founders = [list(_ancestry(child))[-1] for child in children]
            if sum(each not in generation.selected for each in founders) > OWN_ELITE:
                raise Wrong(_("Some children's parents were never selected."), NOT_SELECTED)
            if len(children) < record.qpop:
                text = _("`qpop` is {qpop}, and the number of children was {count}.")
                raise Wrong(text.format(qpop=record.qpop, count=len(children)), TOO_FEW_CHILDREN)
        return PASS


class Rate(Struct, frozen=True):
    """How often an operator was used. Where the number of chances is in doubt, both ends count."""

    operator: str
    hits: int
    fewest: int
    most: int
    linked: int = 1  # how many hits one draw may decide

    def too_low(self, chance: float) -> bool:
        if chance in (0, 1):
            return self.hits < chance * self.fewest
        counts = ceil(self.hits / self.linked), self.fewest // self.linked
        return bool(statistics.binomial_tails(*counts, chance)[0] <= ALPHA / 2)

    def too_high(self, chance: float) -> bool:
        if chance in (0, 1):
            return self.hits > chance * self.most
        counts = self.hits // self.linked, ceil(self.most / self.linked)
        return bool(statistics.binomial_tails(*counts, chance)[1] <= ALPHA / 2)

    def fits(self, chance: float) -> bool:
        return not (self.too_low(chance) or self.too_high(chance))

    def seen(self, chance: float) -> str:
        text = _(_SEEN[self.operator])
        return text.format(hits=self.hits, trials=self.most, chance=percent(chance))


class Rates(Judge, frozen=True, eq=False):
    """Two operators are used as often as asked. The chances are open: summaries quote them."""

    chances: tuple[float, float]

    def decide(self, value: Watched) -> Verdict:
        record = _bred(value)
        rates = self.measure(record)
        both = list(zip(rates, self.chances, strict=True))
        for rate, chance in both:
            if chance and not record.calls[rate.operator]:
                text = _("`{operator}` was never called.").format(operator=rate.operator)
                return Verdict(0.0, summary=text)
        seen = " ".join(rate.seen(chance) for rate, chance in both if rate.most)
        if not self._is_random:
            wrong = [rate.seen(chance) for rate, chance in both if not rate.fits(chance)]
            return Verdict(float(not wrong), summary=" ".join(wrong))
        if mistake := self.misuse(record):
            return Verdict(0.0, summary=seen, mistake=mistake)
        if _all_fit(rates, self.chances):
            return Verdict(1.0, summary=seen)
        return Verdict(0.0, summary=seen, mistake=self._explanation(rates))

    def measure(self, record: Record) -> tuple[Rate, Rate]:
        raise NotImplementedError

    def misuse(self, record: Record) -> Hint | None:
        raise NotImplementedError

    @property
    def _is_random(self) -> bool:
        """At chances of 0 and 1 many mistakes look alike, so none is named there."""
        return 0 < self.chances[0] < 1

    def _explanation(self, rates: Sequence[Rate]) -> Hint | None:
        first, second = self.chances
        theories = {
            SWAPPED: (second, first),
            INVERTED: (1 - first, 1 - second),
            TOO_RARE[rates[0].operator]: (first / 2, second),
            TOO_RARE[rates[1].operator]: (first, second / 2),
        }
        if rates[1].operator == "splicefun":
            del theories[INVERTED]  # too few couples to tell it from rare splicing, which it is too
        if fitting := [hint for hint, chances in theories.items() if _all_fit(rates, chances)]:
            shares = [rate.hits / max(rate.most, 1) for rate in rates]
            # In doubt, say the least: inverted chances make the second operator too rare as well.
            caution = {INVERTED: 1.3}
            return min(fitting, key=lambda h: dist(shares, theories[h]) * caution.get(h, 1))
        wrong = [(r, p) for r, p in zip(rates, self.chances, strict=True) if not r.fits(p)]
        if all(rate.fits(1) for rate, _chance in wrong):
            return IGNORED
        rate, chance = wrong[0]
        return TOO_RARE[rate.operator] if rate.too_low(chance) else None


def _all_fit(rates: Sequence[Rate], chances: Sequence[float]) -> bool:
    return all(rate.fits(chance) for rate, chance in zip(rates, chances, strict=True))


def _children(record: Record) -> list[Individual]:
    return [child for generation in record.bred for child in generation.children]


class StandardRates(Rates, frozen=True, eq=False):
    """(pmut, precom), among the children that `newgen` got: those bred and left out do no harm."""

    def measure(self, record: Record) -> tuple[Rate, Rate]:
        children = _children(record)

        def rate(operator: str, linked: int) -> Rate:
            hits = sum(_went_through(child, operator) > 0 for child in children)
            fewest = max(len(children) - OWN_ELITE * len(record.bred), hits)
            return Rate(operator, hits, fewest, len(children), linked)

        return rate("mutfun", 1), rate("recfun", 2)

    def misuse(self, record: Record) -> Hint | None:
        children = _children(record)
        lines = [tuple(each.made_by for each in _ancestry(child))[:-1] for child in children]
        if any(all(used not in line for line in lines) for used in ("mutfun", "recfun")):
            return RESULT_DROPPED
        if any(line.count("mutfun") > 1 for line in lines):
            return MUTATED_AGAIN
        if any(line[:2] == ("recfun", "mutfun") for line in lines):
            return MUTATED_FIRST
        # Right code leaves so many of the children that were not recombined unmutated too rarely.
        alone = [line for line in lines if "recfun" not in line]
        plain = len(alone) - OWN_ELITE * len(record.bred)
        if not any(alone) and (1 - self.chances[0]) ** max(plain, 0) < ALPHA:
            return MUTATION_NESTED
        return None


class MessyRates(Rates, frozen=True, eq=False):
    """(pcut, psplice). The two draws are independent, so each operator samples for the other."""

    def measure(self, record: Record) -> tuple[Rate, Rate]:
        joined = [part for each in record.bred for couple in _couples(each) for part in couple]
        pieces = sum(part.made_by == "cutfun" for part in joined)
        spliced, fewest, most = map(sum, zip(*map(_fates, record.bred), strict=True))
        return (
            Rate("cutfun", pieces, len(joined), len(joined)),
            Rate("splicefun", spliced, fewest, most, linked=2),
        )

    def misuse(self, record: Record) -> Hint | None:
        if all(child.made_by != "splicefun" for child in _children(record)):
            return RESULT_DROPPED
        couples = [
            frozenset(part.call for part in couple)
            for generation in record.bred
            for couple in _couples(generation)
            if all(part.made_by == "cutfun" for part in couple)
        ]
        if sum(len(couple) == 1 for couple in couples) > len(couples) / 2:
            raise Wrong(_("`splicefun` joins two pieces of the same parent."))
        return SPLICED_TWICE if len(couples) > 1.75 * len(set(couples)) else None


def _couples(generation: Generation) -> list[tuple[Individual, ...]]:
    return [each.parents for each in generation.made if each.made_by == "splicefun"]


def _fates(generation: Generation) -> tuple[int, int, int]:
    """Of the parents that were cut: how many were spliced, and the fewest and most with a mate.

    Code may cut more parents than it comes to need. One that is in a splice or a child was needed;
    and if the couples were taken in order, so were all before it.
    """

    def cuts(parts: Sequence[Individual]) -> list[int]:
        return sorted(part.call for part in parts if part.made_by == "cutfun")

    every = set(cuts(generation.made))
    spliced = [call for couple in _couples(generation) for call in cuts(couple) if call in every]
    needed = every & {*spliced, *cuts(generation.children)}
    if spliced == sorted(spliced):
        last = max(spliced, default=0)
        needed |= {call for call in every if call < last}
    return len(set(spliced)), len(needed), len(every)
