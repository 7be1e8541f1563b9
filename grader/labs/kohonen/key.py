"""The answer key: the layer and the map, trained on one variant's data."""

from itertools import islice

import numpy as np
from msgspec.structs import replace

from grader.authoring import Key, Section, Table
from grader.core.figures import Layer, path
from grader.core.showing import number, percent, show
from grader.i18n import _
from grader.judges import clusters
from grader.labs.kohonen import data
from grader.labs.kohonen.data import Variant
from reference import kohonen
from reference.kohonen import Array

_UPDATES_SHOWN = 8


def write(variant: Variant) -> Key:
    own = variant.map
    summary = _("A layer of {neurons} neurons, and a {d1}×{d2} map.")
    summary = summary.format(neurons=variant.layer.neurons, d1=own.d1, d2=own.d2)
    return Key({}, summary, [_layer(variant), _map(variant)])


def _short(values: Array) -> str:
    return show(values.round(4))


def _neurons(W: Array, X: Array) -> Table:
    wins = kohonen.compet(kohonen.negdist(W, X)).sum(axis=0)
    rows = np.column_stack([np.arange(len(W)) + 1, W.round(4), wins])
    header = [_("neuron"), "w1", "w2", _("samples nearest to it")]
    return Table(_("The trained weights"), header, [list(map(number, row)) for row in rows])


def _first_updates(X: Array, neurons: int, epochs: int, seed: int) -> Table:
    W, b, rows = kohonen.midpoint(X, neurons), kohonen.initcon(neurons), []
    for k, x in enumerate(islice(kohonen.shuffled(X, epochs, seed), _UPDATES_SHOWN)):
        n = kohonen.negdist(W, x)[0] + b
        W, b = kohonen.competitive_step(W, b, x)
        winner = int(n.argmax())
        rows.append([str(k), _short(x), _short(n), str(winner + 1), _short(W[winner]), _short(b)])
    header = ["k", "x", "negdist + b", _("winner"), _("its new weights"), _("new b")]
    return Table(_("The first updates"), header, rows)


def _layer(variant: Variant) -> Section:
    own, X = variant.layer, variant.layer_X
    W = kohonen.train_competitive(X, own.neurons, own.epochs, seed=variant.seed)
    start = _("Samples: {samples}. Epochs: {epochs}. Each neuron starts at `{w}` with `b = {b}`.")
    result = _(
        "After training, the samples fall in the classes `{labels}`. Another random order "
        "numbers the classes differently, and gives slightly different weights."
    )
    labels = kohonen.negdist(W, X).argmax(axis=1) + 1
    w, b = _short(kohonen.midpoint(X, 1)[0]), number(kohonen.initcon(own.neurons)[0], 5)
    return Section(
        _("The competitive layer"),
        [
            start.format(samples=len(X), epochs=own.epochs, w=w, b=b),
            result.format(labels=labels.tolist()),
        ],
        [_first_updates(X, own.neurons, own.epochs, variant.seed), _neurons(W, X)],
        [clusters.clusters_figure(_("The clusters and their centres"), W, X)],
    )


def _map(variant: Variant) -> Section:
    own, X = variant.map, variant.map_X
    D, rows = data.lattice(own.d1, own.d2), []
    # One seed gives the same order each time, so the shorter runs are stages of the longest.
    stages = {
        epochs: kohonen.train_som(X, own.d1, own.d2, epochs, seed=variant.seed)
        for epochs in sorted(
            {0, 1, *(each for each in (3, 6, 10) if each < own.epochs), own.epochs}
        )
    }
    for epochs, W in stages.items():
        schedule = kohonen.som_schedule(epochs * len(X), D.max())
        quality = [
            number(clusters.quantisation_error(W, X), 3),
            percent(clusters.dead_share(W, X)),
            f"{clusters.order(W, D):.2f}",
        ]
        rows.append(
            [str(epochs), str(epochs * len(X)), *(number(v, 3) for v in schedule), *quality]
        )
    header = [_("epochs"), "k", "lr", _("radius"), _("quantisation error"), _("dead"), _("order")]
    W = stages[own.epochs]
    winner = int(kohonen.negdist(W, own.new).argmax())
    paragraphs = [
        _(
            "Samples: {samples}. The lattice is {d1}×{d2} and hexagonal, and its farthest neurons "
            "are {hops} hops apart."
        ).format(samples=len(X), d1=own.d1, d2=own.d2, hops=number(D.max())),
        _(
            "The quantisation error is the mean distance from a sample to its nearest neuron. The "
            "order is the correlation between the neurons' distances on the lattice and in the "
            "plane: near 1 for a smooth map, and near 0 for a tangled one."
        ),
        _(
            "To the new input `{x}`, neuron {winner} answers, whose weights are `{w}`. Another "
            "random order may mirror the map, and so change that number."
        ).format(x=show(own.new), winner=winner + 1, w=_short(W[winner])),
    ]
    trained = clusters.map_figure(_("The trained map"), W, X, D)
    marks = (
        Layer("plus", "red", (path(own.new),), _("new input")),
        Layer("ring", "red", (path(W[winner]),), _("its winner")),
    )
    figures = [
        clusters.map_figure(_("The map after one epoch"), stages[1], X, D),
        replace(trained, layers=trained.layers + marks),
    ]
    tables = [
        Table(_("The schedule and the map as training goes on"), header, rows),
        _neurons(W, X),
    ]
    return Section(_("The self-organising map"), paragraphs, tables, figures)
