"""The answer key: the manual's three examples, worked for one variant."""

from collections.abc import Iterable
from functools import reduce
from itertools import islice

import numpy as np
from msgspec.structs import replace

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Figure, Layer, curve
from grader.core.showing import number, show
from grader.i18n import _, ngettext
from grader.judges import radial_pictures
from grader.judges.radial_network import RadialNet
from grader.labs.rbf import data
from grader.labs.rbf.data import Approximation, Classes, Curve, Regression, Variant
from grader.labs.rbf.tasks import SPREADS
from reference import rbf
from reference.rbf import Array, Net

_TRIED_FACTORS = (0.1, 0.2, 0.4, 0.7, 1, 1.5, 2.5)


def write(variant: Variant) -> Key:
    own = variant.rbf
    net = rbf.newrb(own.X, own.T, own.goal, own.spread)
    summary = ngettext(
        "`newrb` takes {count} neuron, and ends at a mean squared error of {error}.",
        "`newrb` takes {count} neurons, and ends at a mean squared error of {error}.",
        len(net["W1"]),
    ).format(count=len(net["W1"]), error=number(_error(net, own), 3))
    sections = [
        _bell(),
        _regression(variant.grnn),
        _growth(own, net, summary),
        _choice_of_spread(own),
        _classes(variant.pnn),
    ]
    return Key({}, summary.replace("`", ""), sections)


def _error(net: Net, own: Curve) -> float:
    return RadialNet(**net).error(own.X, own.T)


def _cells(values: Iterable[float]) -> list[str]:
    return [number(round(value, 4), 10) for value in values]


def _hidden(net: Net, X: Array) -> Array:
    return rbf.radbas(rbf.net_input(net["W1"], net["b1"], X))


def _samples(own: Curve) -> str:
    x, t = (", ".join(map(number, values)) for values in (own.x, own.t))
    return _("The samples are `x = [{x}]` and `t = [{t}]`.").format(x=x, t=t)


def _width(spread: float) -> str:
    text = _("The spread is {spread}, so each value of `b1` is {bias}.")
    return text.format(spread=number(spread), bias=number(rbf.bias(spread), 5))


def _at_three_spreads(caption: str, own: Curve, nets: dict[float, Net], *new: float) -> Figure:
    """`nets` has a net for each multiple of the variant's spread."""
    figures = [
        radial_pictures.response(
            caption, RadialNet(**nets[factor]), own.X, own.T, factor * own.spread, colour, *new
        )
        for factor, colour in SPREADS
    ]
    return reduce(Figure.overlaid, figures)


def _bell() -> Section:
    n, half = np.linspace(-4, 4, 161), rbf.bias(1)
    layers = (
        Layer("line", "blue", (curve(n, rbf.radbas(n)),), "radbas"),
        Layer("circle", "orange", (curve([-half, half], [0.5, 0.5]),), _("half height")),
    )
    text = _(
        "`radbas(n) = exp(−n²)` is one half at n = √(ln 2) = 0.8326. With `b1 = 0.8326 / spread`, "
        "a neuron answers one half at the distance `spread` from its centre."
    )
    figure = Figure(_("The radial basis function"), Axes((-4, 4), (-0.1, 1.1), "n", "a"), layers)
    return Section(_("The radial neuron"), [text], [], [figure])


def _regression(own: Regression) -> Section:
    X, T, queries = own.X, own.T, own.queries
    nets = {factor: rbf.newgrnn(X, T, factor * own.spread) for factor, _colour in SPREADS}
    A, Y = _hidden(nets[1], queries), rbf.sim(nets[1], queries)
    working = Table(
        _("Hidden outputs a and the answer y, on the samples and on the new input"),
        ["x", *(f"a{index + 1}" for index in range(len(X))), "Σa", "W2 a", "y"],
        [_cells(row) for row in np.column_stack([queries, A, A.sum(axis=1), A @ T, Y])],
    )
    exact = rbf.newrbe(X, T, own.spread)
    paragraphs = [
        _samples(own),
        _width(own.spread),
        _(
            "The regression net smooths the targets. `newrbe` passes through them, with "
            "`W2 = {W2}` and `b2 = {b2}`. It has one unknown to spare, so other weights do too."
        ).format(W2=show(exact["W2"]), b2=show(exact["b2"])),
    ]
    curves = _at_three_spreads(_("The regression net at three spreads"), own, nets, own.new)
    answer = Layer("circle", "red", (curve(own.new, Y[-1]),), _("new input"))
    figures = [
        replace(curves, layers=(*curves.layers, answer)),
        radial_pictures.response(_("The exact net"), RadialNet(**exact), X, T, own.spread, "blue"),
    ]
    return Section(_("Generalised regression, and the exact net"), paragraphs, [working], figures)


def _growth(own: Approximation, net: Net, summary: str) -> Section:
    X, T, count = own.X, own.T, len(net["W1"])
    errors = [_error(each, own) for each in islice(rbf.growing(X, T, own.spread), count)]
    steps = np.column_stack([np.arange(count) + 1, net["W1"], errors, net["W2"].T])
    working = Table(
        _("Each neuron in turn, with the error after refitting"),
        [_("neuron"), _("centre"), _("mean squared error"), _("its weight in the final net")],
        [[number(cell) for cell in row] for row in steps],
    )
    most = data.allowed_neurons(X, T, own.goal, own.spread)
    if data.suits_greedy_rules(X, T, own.goal, own.spread, most):
        grading = _("Other greedy rules are right too, with up to {most} neurons.")
    else:
        grading = _(
            "On these samples the result depends too much on rounding or on the greedy rule, "
            "so a student's net is drawn but not graded."
        )
    paragraphs = [
        _samples(own),
        _("The goal is {goal}.").format(goal=number(own.goal)) + " " + _width(own.spread),
        summary + " " + _("Its output bias is {b2}.").format(b2=number(net["b2"][0])),
        grading.format(most=most),
    ]
    figure = radial_pictures.grown(_("The grown net"), RadialNet(**net), X, T, own.spread)
    return Section(_("Growing a radial basis net"), paragraphs, [working], [figure])


def _choice_of_spread(own: Approximation) -> Section:
    nets = {each: rbf.newrb(own.X, own.T, own.goal, each * own.spread) for each in _TRIED_FACTORS}
    trials = [
        (factor * own.spread, len(net["W1"]), _error(net, own), np.abs(net["W2"]).max())
        for factor, net in nets.items()
    ]
    best = min(trials, key=lambda trial: (trial[2] > own.goal, trial[1], trial[2]))
    table = Table(
        _("`newrb` with the same goal at each spread"),
        [_("spread"), _("neurons"), _("mean squared error"), _("largest weight")],
        [[number(cell, 3) for cell in trial] for trial in trials],
        [(trials.index(best), 0)],
    )
    text = _(
        "Judged by the fewest neurons that reach the goal, and then by the error, the best of "
        "these spreads is {spread}. Huge weights are a sign of bells that overlap too much."
    )
    figure = _at_three_spreads(_("The grown net at three spreads"), own, nets)
    return Section(
        _("Choosing the spread"), [text.format(spread=number(best[0]))], [table], [figure]
    )


def _classes(own: Classes) -> Section:
    X, T = own.X, own.T
    net = rbf.newpnn(X, T, own.spread)
    sums, found = _hidden(net, X) @ T, rbf.vec2ind(rbf.sim(net, X))
    inputs = ["x1", "x2"][: X.shape[1]]
    classes = [_("class {label}").format(label=label + 1) for label in range(T.shape[1])]
    working = Table(
        _("The sum of the hidden outputs in each class; the largest wins"),
        [*inputs, _("label"), *classes, _("answer")],
        [_cells(row) for row in np.column_stack([X, own.labels, sums, found])],
        [(row, len(inputs) + label) for row, label in enumerate(found.tolist())],
    )
    text = _("On its own samples the net answers `{labels}`.").format(labels=show(found))
    figure = radial_pictures.regions(_("The regions of the classes"), RadialNet(**net), X, T)
    return Section(_("The probabilistic net"), [_width(own.spread), text], [working], [figure])
