"""The answer key: the variant's series, from its windows to its forecast."""

import numpy as np
from numpy.typing import ArrayLike

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Colour, Figure, Layer, curve, span
from grader.core.showing import number, percent, show
from grader.i18n import N_, _, ngettext
from grader.judges.next_value import SHOWN, PredictsNext
from grader.labs.forecast import data
from grader.labs.forecast.tasks import ACTIVATIONS
from reference import forecast
from reference.tanh_net import Array, Net, layers

AHEAD = 15  # steps of the forecast that is fed back

_SIGNALS = {
    "seasonal": N_("a seasonal signal with noise"),
    "autoregressive": N_("an autoregressive signal"),
    "nonlinear": N_("a nonlinear oscillation"),
}
_COLOURS: tuple[Colour, ...] = ("black", "green", "blue", "orange")


def write(variant: data.Variant) -> Key:
    net = data.reference_net(variant)
    judge = data.judge_for(variant, net, np.random.default_rng(0))
    about = _(_SIGNALS[variant.process.kind]) if variant.process else variant.about
    summary = _("The series is {about}. The net's error is {share} of a trivial forecast's.")
    summary = summary.format(about=about, share=percent(judge.reference / judge.trivial))
    sections = [
        _series(variant, judge, summary),
        _net(np.array(variant.series), net, judge),
        _forecast(variant, net, judge),
        _activations(),
    ]
    return Key({}, summary, sections)


def _cells(*columns: ArrayLike) -> list[list[str]]:
    return [[number(cell, 5) for cell in row] for row in np.column_stack(columns)]


def _series(variant: data.Variant, judge: PredictsNext, summary: str) -> Section:
    series, further = np.array(variant.series), judge.held.T[:, 0]
    steps = np.arange(1, len(series) + len(further) + 1)
    text = ngettext(
        "The student is given {count} value; `width` is {width}, and `hidden` is {hidden}.",
        "The student is given {count} values; `width` is {width}, and `hidden` is {hidden}.",
        len(series),
    )
    paragraphs = [
        summary,
        text.format(count=len(series), width=variant.width, hidden=variant.hidden),
    ]
    if variant.process:
        paragraphs.append(
            _("This is one way for the signal to go on. A course draws its own from its secret.")
        )
    drawn = (
        Layer("line", "blue", (curve(steps[: len(series)], series),), _("the series")),
        Layer("line", "green", (curve(steps[len(series) :], further),), _("its continuation")),
    )
    axes = Axes((0, len(steps)), span(series, further), _("step"), _("value"))
    header = [*(f"x{index + 1}" for index in range(variant.width)), _("target")]
    rows = _cells(judge.training.X[:5], judge.training.T[:5])
    return Section(
        _("The series"),
        paragraphs,
        [Table(_("The first five windows"), header, rows)],
        [Figure(_("The series and its hidden continuation"), axes, drawn)],
    )


def _net(series: Array, net: Net, judge: PredictsNext) -> Section:
    held, end = judge.held, len(series)
    Y = layers(net, held.X)[1]
    methods = {
        _("the net"): judge.reference,
        _("repeating the last value"): held.error_of(held.X[:, -1:]),
        _("the mean of the series"): held.error_of(series.mean()),
        _("the most that earns full marks"): judge.limit,
    }
    errors = Table(
        _("One step ahead on the continuation"),
        [_("forecast"), _("mean squared error")],
        [[name, number(error, 4)] for name, error in methods.items()],
    )
    steps = end + 1 + np.arange(len(Y))[:SHOWN]
    drawn = (
        Layer("dashed", "grey", (curve(steps, held.X[:SHOWN, -1]),), _("the last value")),
        Layer("line", "green", (curve(steps, held.T[:SHOWN]),), _("the continuation")),
        Layer("plus", "orange", (curve(steps, Y[:SHOWN]),), _("the net")),
    )
    axes = Axes((end, float(steps[-1] + 1)), span(held.T, Y), _("step"), _("value"))
    method = _(
        "The windows and targets are scaled to zero mean and unit variance. The net is trained by "
        "gradient descent with momentum, and the scaling is then folded into its weights. "
        "Other weights are right too."
    )
    return Section(
        _("The trained net"),
        [method, *(f"`{name} = {show(value)}`" for name, value in net.items())],
        [errors],
        [Figure(_("The continuation, predicted one step ahead"), axes, drawn)],
    )


def _forecast(variant: data.Variant, net: Net, judge: PredictsNext) -> Section:
    series, actual = np.array(variant.series), judge.held.T[:AHEAD, 0]
    predicted = np.array(forecast.forecast(net, series, AHEAD))
    X, _targets = forecast.windows(np.append(series[-variant.width :], predicted), variant.width)
    steps = len(series) + 1 + np.arange(AHEAD)
    header = [
        _("step"),
        *(f"x{index + 1}" for index in range(variant.width)),
        *(f"a{index + 1}" for index in range(variant.hidden)),
        _("forecast"),
        _("actual"),
    ]
    rows = _cells(steps, X, layers(net, X)[0].round(3), predicted, actual)
    before = np.arange(len(series) - AHEAD, len(series)) + 1
    drawn = (
        Layer("line", "blue", (curve(before, series[-AHEAD:]),), _("the series")),
        Layer("line", "green", (curve(steps, actual),), _("its continuation")),
        Layer("dashed", "purple", (curve(steps, predicted),), _("forecast, fed back")),
    )
    axes = Axes(span(before, steps), span(series, actual, predicted), _("step"), _("value"))
    return Section(
        _("Several steps ahead"),
        [],
        [Table(_("The window x, the hidden outputs a, and the forecast"), header, rows)],
        [Figure(_("Each prediction is fed back in"), axes, drawn)],
    )


def _activations() -> Section:
    s, marks = np.linspace(-3, 3, 241), np.array([-2, -0.5, 0, 0.5, 2])
    drawn = tuple(
        Layer("line", colour, (curve(s, forecast.activate(name, s)),), name)
        for name, colour in zip(ACTIVATIONS, _COLOURS, strict=True)
    )
    rows = _cells(marks, *(forecast.activate(name, marks) for name in ACTIVATIONS))
    return Section(
        _("The activation functions"),
        [],
        [Table(_("Some values"), ["s", *ACTIVATIONS], rows)],
        [Figure(_("The four functions"), Axes((-3, 3), (-1.2, 1.2), "s", "f(s)"), drawn)],
    )
