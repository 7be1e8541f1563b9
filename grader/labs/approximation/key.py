"""The answer key: the variant's table, its 30 nets, the winner and its formula."""

import numpy as np

from grader.core.figures import Figure, Table
from grader.core.keys import Key, Section
from grader.core.showing import number
from grader.i18n import N_, _, ngettext
from grader.judges.study import WinnerGeneralises
from grader.labs.approximation import data
from reference import approximation
from reference.tanh_net import Net

QUESTIONS = [
    (
        N_("How do the training error and the generalisation error differ?"),
        N_(
            "The first is measured on the rows that the net was fitted to, and the second on rows "
            "kept apart. Only the second tells how the net will do on new data."
        ),
    ),
    (
        N_("How do the two errors change as the hidden layer grows?"),
        N_(
            "The training error keeps falling. The test error falls while the net is too simple "
            "for the function, and rises once spare neurons begin to fit the noise."
        ),
    ),
    (
        N_("Why is each size trained from several starts?"),
        N_(
            "The error has many local minima, and the starting weights decide which one is found. "
            "One start would mix up a poor size with bad luck."
        ),
    ),
    (
        N_("Why is the winner's test error too hopeful?"),
        N_(
            "It is the least of 30 noisy figures from a few rows, so the winner was partly lucky. "
            "A fair estimate needs a third sample that played no part in the choice."
        ),
    ),
    (
        N_("Why may the weights not all start equal?"),
        N_("Equal neurons get equal updates and stay equal, so the layer works as one neuron."),
    ),
    (
        N_("How does Levenberg–Marquardt differ from gradient descent?"),
        N_(
            "It solves a damped linear least-squares problem at each step, so it needs tens of "
            "steps and not thousands. Each step costs more, and it overfits sooner."
        ),
    ),
    (
        N_("What is verbalisation, and where can its formula be trusted?"),
        N_(
            "It writes the trained net as an ordinary formula of its inputs. That holds within the "
            "table's ranges; outside them each tanh levels off, whatever the function does."
        ),
    ),
]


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
