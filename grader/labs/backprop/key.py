"""The answer key: the variant's step table with its working, and the learning curve."""

from typing import Any

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.showing import number, show
from grader.i18n import _, ngettext
from grader.judges import learning_curve
from grader.judges.step_table import MISPRINT, MISPRINTED_W2, Step
from grader.labs.backprop import data
from reference import backprop

_FORMULAS = {
    "A1": ("logsig(W1·x + b1)", "logsig({W1}·{x} + {B1})"),
    "A2": ("W2·A1 + b2", "{products} + {B2}"),
    "e": ("t − A2", "{t} − {A2}"),
    "N2": ("−2·e", "−2·{e}"),
    "N1": ("A1·(1 − A1)·W2·N2", "{A1}·(1 − {A1})·{W2}·{N2}"),
    "W1": ("W1 − lr·N1·x", "{W1} − {lr}·{N1}·{x}"),
    "B1": ("b1 − lr·N1", "{B1} − {lr}·{N1}"),
    "W2": ("W2 − lr·N2·A1", "{W2} − {lr}·{N2}·{A1}"),
    "B2": ("b2 − lr·N2", "{B2} − {lr}·{N2}"),
}


def answers(variant: data.Variant) -> dict[str, Any]:
    return backprop.answers(weights=variant.weights, x=variant.x, t=variant.t, lr=variant.lr)


def write(variant: data.Variant) -> Key:
    step, right = variant.step, answers(variant)
    given = {name: getattr(variant, name) for name in variant.__struct_fields__}
    x, t = np.array([variant.x]), np.array([variant.t])
    after = t - backprop.forward(*backprop.step(*variant.weights, x, t, variant.lr), x)[1]
    summary = _("The step takes the error from {before} to {after}.").format(
        before=_decimals(right["e"]), after=_decimals(after[0])
    )
    rounding = _(
        "The values are exact to three decimals. Work that is rounded at every stage may differ in "
        "the last digit, and is right too."
    )
    paragraphs = [
        ", ".join(f"`{name} = {show(np.array(value))}`" for name, value in given.items()) + ".",
        summary,
        rounding,
    ]
    table = Section(_("The step table"), paragraphs, [_working(step)])
    return Key(right, summary, [table, _slips(step), _learning(variant)])


def _decimals(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".replace("-", "−")


def _operand(value: float) -> str:
    text = number(round(value, 3)).replace("-", "−")
    return f"({text})" if text.startswith("−") else text


def _working(step: Step) -> Table:
    known = step.right | step.old | {"x": [step.x], "t": [step.t], "lr": [step.lr]}
    neurons = [
        {name: _operand(np.resize(values, 2)[neuron]) for name, values in known.items()}
        for neuron in range(2)
    ]
    products = " + ".join("{W2}·{A1}".format(**operands) for operands in neurons)
    stages = {"A1": _("forward"), "N2": _("backward"), "W1": _("update")}
    rows = [
        [
            "" if neuron else stages.get(name, ""),
            f"{name}({neuron + 1})" if len(values) > 1 else name,
            _FORMULAS[name][0],
            _FORMULAS[name][1].format(products=products, **neurons[neuron]),
            _decimals(value),
        ]
        for name, values in step.right.items()
        for neuron, value in enumerate(values)
    ]
    header = [_("stage"), _("cell"), _("formula"), _("with numbers"), _("value")]
    return Table(_("One step of backpropagation"), header, rows)


def _slips(step: Step) -> Section:
    rows = [
        [name, _(hint.title), ", ".join(map(_decimals, values))]
        for name in step.right
        for hint, values in step.slips(name, step.right)
        if values is not MISPRINTED_W2
    ]
    printed = _("For its own example the manual prints `W2 = {printed}`, where `{right}` is right.")
    values = {"printed": show(list(MISPRINTED_W2)), "right": show(backprop.answers()["W2"])}
    table = Table(_("What each slip gives"), [_("row"), _("slip"), _("value")], rows)
    return Section(_("Slips to expect"), [_(MISPRINT.advice), printed.format(**values)], [table])


def _learning(variant: data.Variant) -> Section:
    history, errors = data.training(variant)
    text = ngettext(
        "From the same starting weights, `train` learns 1 + sin(πx/4) on {count} point from −2 "
        "to 2, at the rate {lr}.",
        "From the same starting weights, `train` learns 1 + sin(πx/4) on {count} points from −2 "
        "to 2, at the rate {lr}.",
        len(data.CURVE_X),
    ).format(count=len(data.CURVE_X), lr=number(data.CURVE_RATE))
    header = ["W1(1)", "W1(2)", "b1(1)", "b1(2)", "W2(1)", "W2(2)", "b2"]
    rows = [
        [
            str(epoch),
            *(_decimals(value) for part in history[epoch] for value in part.flat),
            number(errors[epoch], 3),
        ]
        for epoch in (0, *data.CHECKPOINTS)
    ]
    table = Table(_("The weights on the way"), [_("epoch"), *header, _("Mean squared error")], rows)
    figures = [
        learning_curve.learning_curve(_("The learning curve"), errors),
        learning_curve.fit(_("The trained network"), history[-1], data.CURVE_X, data.CURVE_T),
    ]
    return Section(_("Training"), [text], [table], figures)
