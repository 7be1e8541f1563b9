"""The answer key: one generation of the variant worked by hand, and the messy operators."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Figure, Layer, bars, curve, span
from grader.core.showing import number, show
from grader.i18n import _
from grader.labs.ga_operators.data import Variant
from reference import ga_operators
from reference.ga_operators import Values


class Generation(NamedTuple):
    pool: list[Values]
    crossed: list[Values]
    children: list[Values]
    successors: list[Values]


def work(variant: Variant) -> Generation:
    """One generation, with the variant's draws in place of random ones."""
    pool = ga_operators.selection(variant.ranked, len(variant.spins), spins=variant.spins)
    couples = zip(pool[::2], pool[1::2], variant.cuts, strict=True)
    crossed = [c for c1, c2, at in couples for c in ga_operators.recombination_bin(c1, c2, at=at)]
    children = list(crossed)
    for child, gene in variant.flips:
        children[child - 1] = ga_operators.mutation_bin(children[child - 1], at=gene - 1)
    successors = ga_operators.new_generation(variant.ranked, children, variant.elite)
    return Generation(pool, crossed, children, successors)


def write(variant: Variant) -> Key:
    generation = work(variant)
    before, after = (
        [variant.fitfun(chromo) for chromo in population]
        for population in (variant.chromosomes, generation.successors)
    )
    summary = _("The mean fitness goes from {0} to {1}, and the best from {2} to {3}.").format(
        *(number(float(measure(each))) for measure in (np.mean, np.max) for each in (before, after))
    )
    sections = [
        _coding(variant),
        _selection(variant, generation),
        _breeding(variant, generation, summary),
        _messy(variant),
    ]
    return Key({}, summary, sections)


def _bits(chromo: Sequence[int]) -> str:
    return "".join(map(str, chromo))


def _valued(variant: Variant, chromo: Values) -> list[str]:
    x = ga_operators.decode(chromo, variant.cod)
    return [_bits(chromo), str(x), str(variant.f(x))]


def _formula(factors: list[int]) -> str:
    powers = ["", "x", "x²", "x³"][: len(factors)][::-1]
    terms = [
        (power if abs(factor) == 1 and power else f"{abs(factor)}{power}", factor < 0)
        for factor, power in zip(factors, powers, strict=True)
        if factor
    ]
    text = "".join(f" {'−' if negative else '+'} {term}" for term, negative in terms)
    return text.removeprefix(" + ").replace(" − ", "−", text.startswith(" −")) or "0"


def problem(variant: Variant) -> str:
    text = _("Maximise f(x) = {formula} for x from 0 to {top}. A chromosome is x in {code}.")
    code = _("Gray code") if variant.cod else _("plain binary")
    return text.format(formula=_formula(variant.fitness), top=2**variant.length - 1, code=code)


def _coding(variant: Variant) -> Section:
    rows = [
        [str(x), *(_bits(ga_operators.encode(x, variant.length, cod)) for cod in (0, 1))]
        for x in variant.population
    ]
    return Section(
        _("Coding"),
        [
            problem(variant),
            _("A Gray bit is 1 where the plain bit differs from the one before it."),
        ],
        [Table(_("The first population"), ["x", _("plain binary"), _("Gray code")], rows)],
    )


def _selection(variant: Variant, generation: Generation) -> Section:
    ranked = [chromo for chromo, _fitness in variant.ranked]
    fitness = np.array([value for _chromo, value in variant.ranked])
    size = len(ranked)
    shares = fitness / fitness.sum() if fitness.any() else np.full(size, 1 / size)
    drawn = np.bincount(list(map(ranked.index, generation.pool)), minlength=size)
    columns = zip(ranked, shares, shares.cumsum(), drawn, strict=True)
    rows = [
        [
            *_valued(variant, chromo),
            f"{share:.1%}",
            f"{edge:.3f}",
            f"{share * size:.2f}",
            str(count),
        ]
        for chromo, share, edge, count in columns
    ]
    header = [_("chromosome"), "x", "f", _("share"), _("sector ends at"), _("expected"), _("drawn")]
    places = np.arange(1, size + 1)
    layers = (
        Layer("bar", "blue", bars(places - 0.18, drawn, 0.36), _("drawn")),
        Layer("bar", "orange", bars(places + 0.18, shares * size, 0.36), _("expected")),
    )
    up = (0.0, span(drawn, shares * size)[1])
    axes = Axes((0.4, size + 0.6), up, _("place in the ranking"), _("copies"), whole_x=True)
    text = _(
        "The total fitness is {total}. The sectors of the wheel lie side by side from 0 to 1, best "
        "first. The spins {spins} choose the parents in the next section, in that order."
    )
    return Section(
        _("Ranking and selection"),
        [text.format(total=number(fitness.sum(), 12), spins=", ".join(map(number, variant.spins)))],
        [Table(_("The ranked population and its wheel"), header, rows)],
        [Figure(_("Copies of each chromosome among the parents"), axes, layers)],
    )


def _breeding(variant: Variant, generation: Generation, summary: str) -> Section:
    rows = []
    for index, child in enumerate(generation.children):
        at = variant.cuts[index // 2]
        divided = [
            f"{_bits(each[index][:at])}|{_bits(each[index][at:])}"
            for each in (generation.pool, generation.crossed)
        ]
        flipped = ", ".join(str(gene) for whose, gene in variant.flips if whose == index + 1)
        rows.append(
            [number(variant.spins[index]), *divided, flipped or "—", *_valued(variant, child)]
        )
    header = [_("spin"), _("parent"), _("crossed"), _("gene flipped"), _("child"), "x", "f"]
    successors = [
        [_("elite") if index < variant.elite else _("child"), *_valued(variant, chromo)]
        for index, chromo in enumerate(generation.successors)
    ]
    return Section(
        _("Crossover, mutation and the new generation"),
        [_("Each two parents in turn swap the tails after the bar."), summary],
        [
            Table(_("From parents to children"), header, rows),
            Table(_("The new generation"), [_("origin"), _("chromosome"), "x", "f"], successors),
        ],
        [_landscape(variant, generation)],
    )


def _landscape(variant: Variant, generation: Generation) -> Figure:
    def points(xs: Sequence[int]) -> tuple[tuple[tuple[float, float], ...]]:
        return (curve(xs, [float(variant.f(x)) for x in xs]),)

    whole = points(np.linspace(0, 2**variant.length - 1, 64).round().astype(int).tolist())
    later = [ga_operators.decode(chromo, variant.cod) for chromo in generation.successors]
    layers = (
        Layer("line", "grey", whole, "f(x)"),
        Layer("circle", "blue", points(variant.population), _("first population")),
        Layer("plus", "red", points(later), _("new generation")),
    )
    across, up = np.transpose(whole[0])
    return Figure(
        _("Both generations on the fitness"), Axes(span(across), span(up), "x", "f"), layers
    )


def _messy(variant: Variant) -> Section:
    first, second = variant.fragments
    head, tail = ga_operators.cut(first, at=len(first) // 2)
    steps = {
        "c1": first,
        "c2": second,
        "head": head,
        "tail": tail,
        "splice(c1, c2)": ga_operators.splice(first, second),
        "splice(c2, c1)": ga_operators.splice(second, first),
        "splice(head, c2)": ga_operators.splice(head, second),
    }
    rows = [
        [name, show(chromo), *_valued(variant, ga_operators.express(chromo, variant.template))]
        for name, chromo in steps.items()
    ]
    text = _(
        "`c1` and `c2` keep some genes of the first two chromosomes, and `c1` is cut into `head` "
        "and `tail`. The template is the last chromosome, {template}."
    )
    header = ["", _("(gene, value) pairs"), _("expressed"), "x", "f"]
    return Section(
        _("The messy operators"),
        [text.format(template=_bits(variant.template))],
        [Table(_("Cut, splice and express"), header, rows)],
    )
