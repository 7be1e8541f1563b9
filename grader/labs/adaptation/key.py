"""The answer key: the variant's filter step by step, and the manual's other examples."""

from typing import Any

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Figure, Layer, curve, span
from grader.core.showing import number, show
from grader.i18n import _, ngettext
from grader.judges import boundaries, filters
from grader.labs.adaptation import data
from reference import adaptation
from reference.adaptation import Net
from reference.perceptron import Array, hardlim


def write(variant: data.Variant) -> Key:
    trace: list[Any] = []
    start = Net(np.zeros((1, len(variant.delays))), np.zeros(1), variant.delays)
    P, T = variant.X[:, None], variant.T[:, None]
    run = adaptation.adapt(start, P, T, lr=variant.lr, passes=variant.passes, trace=trace)
    summary = ngettext(
        "After {count} pass: {weights}", "After {count} passes: {weights}", variant.passes
    ).format(count=variant.passes, weights=_weights(run.net))
    sections = [
        _adapting(variant, trace, summary, run),
        _simulating(variant, run.net),
        _orders(variant),
        _perceptron(),
        _feedback(variant),
    ]
    return Key({}, summary.replace("`", ""), sections)


def _weights(net: Net) -> str:
    return f"`W = {show(net.W.round(4))}`, `b = {show(net.b.round(4))}`."


def _cells(*columns: Any) -> list[list[str]]:
    return [[number(round(cell, 4)) for cell in row] for row in np.column_stack(columns).tolist()]


def _unpacked(trace: list[Any]) -> tuple[Array, Array]:
    """The error at each step, and the weights and bias after it."""
    errors = np.vstack([e for e, _net in trace])
    return errors, np.array([np.append(net.W, net.b) for _e, net in trace])


def _adapting(
    variant: data.Variant, trace: list[Any], summary: str, run: adaptation.Run
) -> Section:
    T, steps = variant.T, len(variant.t)
    errors, weights = _unpacked(trace)
    task = _(
        "A linear neuron with the delays {delays} adapts at the rate {lr}, from zero weights and "
        "a line of zeros. The line that is left is `Xf = {Xf}`."
    ).format(delays=show(variant.delays), lr=number(variant.lr), Xf=show(run.Pf[:, 0]))
    inputs = Table(
        _("The delayed inputs `Xd`"),
        [_("step"), *(f"x(t−{d})" if d else "x(t)" for d in variant.delays), _("target")],
        _cells(np.arange(steps) + 1, variant.Xd, T),
    )
    passes = [
        filters.step_table(caption, T, T - errors[rows], errors[rows], weights[rows])
        for caption, rows in [
            (_("The first pass, with the weights after each step"), slice(steps)),
            (_("The last pass, whose outputs and errors are `Y` and `E`"), slice(-steps, None)),
        ]
    ]
    every_step = span(0, len(trace))
    figures = [
        Figure(
            _("The weights, step by step"),
            Axes(every_step, span(weights, 0), _("step"), _("weight")),
            tuple(filters.weight_lines(np.vstack([np.zeros_like(weights[0]), weights]))),
        ),
        Figure(
            _("The error, step by step"),
            Axes(every_step, span(errors), _("step"), _("error")),
            (Layer("dot", "red", (curve(np.arange(len(trace)) + 1, errors),)),),
        ),
        filters.against_target(_("The last pass"), T, run.Y[:, 0], run.E[:, 0]),
    ]
    return Section(_("The adaptive filter"), [task, summary], [inputs, *passes], figures)


def _simulating(variant: data.Variant, net: Net) -> Section:
    T, Y = variant.T, adaptation.sim(net, variant.X[:, None]).Y[:, 0]
    best = np.linalg.lstsq(np.column_stack([variant.Xd, np.ones(len(T))]), T)[0]
    error = _("With the weights fixed, the mean squared error is {error}.")
    limit = _("The least-squares filter, for comparison, has {weights}")
    table = Table(
        _("The outputs of the final weights"),
        [_("step"), "x", _("target"), _("output")],
        _cells(np.arange(len(T)) + 1, variant.X, T, Y),
    )
    return Section(
        _("Simulating the adapted filter"),
        [
            error.format(error=number(filters.mse(T - Y), 2)),
            limit.format(weights=_weights(Net(best[:-1].T, best[-1]))),
        ],
        [table],
        [filters.against_target(_("Output against target"), T, Y, T - Y)],
    )


def _orders(variant: data.Variant) -> Section:
    Xd, T, lr, epochs = variant.Xd, variant.T, variant.lr, variant.passes
    start = Net(np.zeros((1, Xd.shape[1])), np.zeros(1))
    steepest = np.linalg.norm(np.column_stack([Xd, np.ones(len(T))]), 2) ** 2
    batch_lr = min(lr, float(number(1 / steepest, 1)))  # a summed update diverges past 2 / steepest
    trained = [
        ("trains", lr, adaptation.trains(start, Xd[:, None], T[:, None], lr, epochs)),
        ("trainb", batch_lr, adaptation.trainb(start, Xd[None], T[None], batch_lr, epochs)),
        ("trainc", lr, adaptation.trainc(start, Xd[None], T[None], lr, epochs)),
        ("trainr", lr, adaptation.trainr(start, Xd[None], T[None], lr, epochs, seed=0)),
    ]
    rows = [
        [
            name,
            number(rate),
            *_cells(net.W, net.b)[0],
            number(filters.mse(T - adaptation.sim(net, Xd[None]).Y), 2),
        ]
        for name, rate, net in trained
    ]
    header = [_("order"), "lr", *filters.weight_names(Xd.shape[1] + 1), _("Mean squared error")]
    text = _(
        "`trains` takes the rows of `Xd` as time steps, and the others take them as concurrent "
        "samples. `trainb` makes one summed update an epoch, as `adapt_batch` does, and may need "
        "a smaller rate. `trainc` takes the samples in turn, which here is the same as `trains`, "
        "and `trainr` takes them in random order."
    )
    table = Table(_("The same number of epochs in each order"), header, rows)
    return Section(_("The four training orders"), [text], [table])


def _perceptron() -> Section:
    X, T, passes = data.MANUAL_X, data.MANUAL_T, data.MANUAL_PASSES
    trace: list[Any] = []
    start = Net(np.zeros((1, 2)), np.zeros(1), transfer=hardlim)
    run = adaptation.adapt(start, X[:, None], T[:, None], lr=1, passes=passes, trace=trace)
    errors, weights = _unpacked(trace)
    targets, axes = np.tile(T, (passes, 1)), boundaries.axes_around(X)
    caption = _("Three passes of four steps, with the weights after each step")
    text = _("The inputs are `{X}`. The third pass answers `{Y}`, and ends at {weights}")
    layers = (
        boundaries.regions([(run.net.W, run.net.b)], axes),
        boundaries.lines(run.net.W, run.net.b, axes, "line", "black", _("adapted")),
        *boundaries.points(X, T),
    )
    return Section(
        _("The manual's perceptron"),
        [text.format(X=show(X), Y=show(run.Y.ravel()), weights=_weights(run.net))],
        [filters.step_table(caption, targets, targets - errors, errors, weights)],
        [Figure(_("The adapted perceptron"), axes, layers)],
    )


def _feedback(variant: data.Variant) -> Section:
    net = Net(np.array([[1, 0.5, -0.25]]), np.zeros(1), feedback=[1, 2])
    run = adaptation.sim(net, variant.X[:, None])
    text = _(
        "An example of `sim_feedback` on the same inputs: y(t) = x(t) + 0.5 y(t−1) − 0.25 y(t−2), "
        "from a line of zeros. The line that is left is `Af = {Af}`."
    )
    table = Table(
        _("Each output joins the line"),
        [_("step"), "x(t)", "y(t−1)", "y(t−2)", "y(t)"],
        _cells(np.arange(len(run.Y)) + 1, run.Z[:, 0], run.Y[:, 0]),
    )
    return Section(_("Feedback"), [text.format(Af=show(run.Af[:, 0].round(4)))], [table])
