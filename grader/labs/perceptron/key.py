"""The answer key: the manual's four exercises, worked for one variant."""

from copy import deepcopy
from functools import cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.authoring import Key, Section, Table
from grader.core.figures import Colour, Figure
from grader.core.showing import number, show
from grader.i18n import _, ngettext
from grader.judges import boundaries
from grader.labs.perceptron import data
from reference import perceptron
from reference.perceptron import SIX_T, SIX_X, XOR_T, XOR_X, Array

_COLOURS: tuple[Colour, ...] = ("green", "purple")


def answers(variant: data.Variant) -> dict[str, Any]:
    return deepcopy(_answers(tuple(variant.x1), tuple(variant.x2), tuple(variant.y)))


@cache
def _answers(x1: tuple[float, ...], x2: tuple[float, ...], y: tuple[int, ...]) -> dict[str, Any]:
    return perceptron.answers(X=np.column_stack([x1, x2]), T=np.array(y, float)[:, None])


def write(variant: data.Variant) -> Key:
    right, X, T = answers(variant), variant.X, variant.T
    if perceptron.separable(X, T):
        summary = _("The points are linearly separable: one neuron is enough.")
    else:
        summary = _("The points are not linearly separable: two hidden neurons are needed.")
    opening = [summary, *_own_training(X, T)]
    sections = [
        replace(
            _network(_("The variant's points"), right["variant"], X, T, opening),
            task="answers.variant",
        ),
        _six_points(right["single"]),
        replace(_network(_("Exclusive OR"), right["xor"], XOR_X, XOR_T, []), task="answers.xor"),
    ]
    return Key(right, summary, sections)


def _weights(net: dict[str, Any]) -> str:
    return ", ".join(f"`{name} = {show(value)}`" for name, value in net.items()) + "."


def _own_training(X: Array, T: Array) -> list[str]:
    passes = data.passes_needed(X, T, 1000) if perceptron.separable(X, T) else None
    if passes is None:
        return []
    W, b = perceptron.train(X, T, passes)
    text = ngettext(
        "The perceptron rule separates them too, and stops after {count} pass at {weights}",
        "The perceptron rule separates them too, and stops after {count} passes at {weights}",
        passes,
    )
    return [text.format(count=passes, weights=_weights({"W": W, "b": b}))]


def _network(title: str, net: dict[str, Any], X: Array, T: Array, opening: list[str]) -> Section:
    W1, b1, W2, b2 = (np.array(value, float) for value in net.values())
    hidden, axes = perceptron.simulate(W1, b1, X), boundaries.axes_around(X)
    if len(b1) == 1:
        method = _("The one hidden neuron does all the work, and the output neuron repeats it.")
    elif b2[0] < -1:
        method = _("Two auxiliary perceptrons draw a line each. The output neuron is their AND.")
    else:
        method = _("Two auxiliary perceptrons draw a line each. The output neuron is their OR.")
    clearance = _("No point is closer than {margin} to a line. Other weights may be right too.")
    names = [f"{letter}{index + 1}" for index in range(len(b1)) for letter in "na"]
    columns = np.dstack([X @ W1.T + b1, hidden]).reshape(len(X), -1)
    outputs = [hidden @ W2.T + b2, perceptron.two_layer(W1, b1, W2, b2, X)]
    working = Table(
        _("Net inputs n and outputs a of the hidden neurons, then of the output neuron"),
        ["x1", "x2", _("target"), *names, "n", "y"],
        [[number(round(cell, 9)) for cell in row] for row in np.hstack([X, T, columns, *outputs])],
    )
    lines, figures = [], []
    for index, colour in enumerate(_COLOURS[: len(b1)]):
        own = (W1[[index]], b1[[index]])
        label = _("hidden neuron {number}").format(number=index + 1)
        lines.append(boundaries.lines(*own, axes, "line", colour, label))
        layers = (
            boundaries.regions([own], axes),
            lines[-1],
            *boundaries.points(X, hidden[:, [index]]),
        )
        caption = _("Auxiliary perceptron {number}").format(number=index + 1)
        figures.append(Figure(caption, axes, layers))
    whole = (boundaries.regions([(W1, b1), (W2, b2)], axes), *lines, *boundaries.points(X, T))
    return Section(
        title,
        [
            *opening,
            method,
            _weights(net),
            clearance.format(margin=number(data.margin(W1, b1, X), 2)),
        ],
        [working],
        [*(figures if len(figures) > 1 else []), Figure(_("The whole network"), axes, whole)],
    )


def _six_points(by_hand: dict[str, Any]) -> Section:
    trace: list[Any] = []
    W, b = perceptron.train(SIX_X, SIX_T, 100, trace=trace)
    rows = []
    for step, (e, weights, bias) in enumerate(trace):
        turn, sample = divmod(step, len(SIX_X))
        t = SIX_T[sample, 0]
        cells = [turn + 1, *SIX_X[sample], t, t - e[0], e[0], *weights[0], bias[0]]
        rows.append([number(round(cell, 9)) for cell in cells])
    header = [_("pass"), "x1", "x2", "t", "y", "e", "w1", "w2", "b"]
    hand, axes = (np.array(by_hand["W"]), np.array(by_hand["b"])), boundaries.axes_around(SIX_X)
    layers = (
        boundaries.regions([hand], axes),
        boundaries.lines(*hand, axes, "line", "black", _("by hand")),
        boundaries.lines(W, b, axes, "dashed", "purple", _("trained")),
        *boundaries.points(SIX_X, SIX_T),
    )
    return Section(
        _("The manual's six points"),
        [
            _("By hand: {weights}").format(weights=_weights(by_hand)),
            _("By training: {weights}").format(weights=_weights({"W": W, "b": b})),
        ],
        [Table(_("Training, with the weights after each sample"), header, rows)],
        [Figure(_("The hand-made line and the trained one"), axes, layers)],
    )
