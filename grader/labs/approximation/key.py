"""The answer key: the variant's table, its 30 nets, the winner and its formula."""

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.figures import Figure
from grader.core.showing import number
from grader.i18n import _, ngettext
from grader.judges.study import WinnerGeneralises
from grader.labs.approximation import data
from reference import approximation
from reference.tanh_net import Net


def write(variant: data.Variant) -> Key:
    rng = np.random.default_rng(0)
    judge = data.winner_judge(variant, rng)
    training, test = judge.study.training, judge.study.test
    records = approximation.study(
        training.X, training.T, test.X, test.T, data.SIZES, data.STARTS, rng=rng
    )
    winner = approximation.select(records)
    summary = ngettext(
        "The winner has {count} hidden neuron, and a test error of {error}.",
        "The winner has {count} hidden neurons, and a test error of {error}.",
        winner["hidden"],
    ).format(count=winner["hidden"], error=number(winner["test_error"], 4))
    pictures = judge.draw(records, _("Both errors against the net's size"))
    method = _(
        "Each net is trained by Levenberg–Marquardt from Nguyen–Widrow weights, on scaled data. "
        "Starts are random, so a student's winner may well be another."
    )
    nets = Section(
        _("The 30 nets"),
        [summary, method],
        [next(each for each in pictures if isinstance(each, Table))],
        [each for each in pictures if isinstance(each, Figure)],
    )
    formula = f"`y = {approximation.verbalize(winner['net'])}`"
    chosen = Section(_("The winner and its formula"), [formula], [_errors(judge, winner["net"])])
    return Key({}, summary, [nets, chosen, _table(variant, len(training.X))])


def _errors(judge: WinnerGeneralises, net: Net) -> Table:
    quality = judge.quality
    errors = {
        _("the winner"): quality.held_error(quality.training.read(net, len(net["b1"]))),
        _("a net trained by gradient descent with momentum"): quality.reference,
        _("the best plane"): quality.training.plane_error(quality.held),
        _("the most that earns full marks"): quality.limit,
        _("the mean"): quality.trivial,
    }
    caption = ngettext(
        "On a third sample of {count} row", "On a third sample of {count} rows", len(quality.held.X)
    ).format(count=len(quality.held.X))
    rows = [[name, number(error, 4)] for name, error in errors.items()]
    return Table(caption, [_("answer"), _("mean squared error")], rows)


def _table(variant: data.Variant, training_rows: int) -> Section:
    if surface := variant.surface:
        text = _("The rows are `y = {formula}`, plus noise with a standard deviation of {noise}.")
        origin = text.format(formula=surface.formula, noise=number(surface.noise))
    else:
        origin = _("The rows are drawn from your file; its others make the third sample.")
    rows = [
        [*map(number, row), _("training") if index < training_rows else _("test")]
        for index, row in enumerate(variant.table)
    ]
    table = Table(_("The rows that the student is given"), [*variant.names, _("set")], rows)
    return Section(_("The table"), [origin], [table])
