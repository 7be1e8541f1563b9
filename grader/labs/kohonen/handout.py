"""What the task sheet says beyond the tasks."""

from typing import Any

import numpy as np

from grader.authoring import Handout, Table
from grader.core.showing import number, percent, show
from grader.i18n import N_, _
from grader.judges import clusters
from grader.labs.kohonen import data, tasks
from grader.labs.kohonen.data import Variant
from reference.kohonen import Array


def _table(caption: str, X: Array) -> Table:
    return Table(caption, ["x1", "x2"], [[number(cell, 10) for cell in row] for row in X])


def _data(variant: Variant) -> list[str | Table]:
    layer, own, layer_X, map_X = variant.layer, variant.map, variant.layer_X, variant.map_X
    layer_epochs, map_epochs = tasks.capped(layer.epochs, layer_X), tasks.capped(own.epochs, map_X)
    return [
        _(
            "The layer's samples go to `{call}`. For full marks here and on hidden clusters, no "
            "neuron is dead, and the quantisation error is at most {error} times that of the true "
            "centres."
        ).format(
            call=f"train_competitive(X, {layer.neurons}, {layer_epochs})",
            error=number(clusters.LAYER_ERROR.full),
        ),
        _(
            "The map's samples go to `{call}`, whose result is drawn but earns no points. For the "
            "defence, find the neuron that answers to `{x}`."
        ).format(call=f"train_som(X, {own.d1}, {own.d2}, {map_epochs})", x=show(own.new)),
        _(
            "For full marks on hidden data, a map has at most {dead} dead neurons, an order of at "
            "least {order}, and a quantisation error at most {error} times that of a right "
            "solution."
        ).format(
            dead=percent(clusters.MAP_DEAD.full),
            order=number(clusters.MAP_ORDER.full),
            error=number(clusters.MAP_ERROR.full),
        ),
        _table(_("The layer's samples"), layer_X),
        _table(_("The map's samples"), map_X),
    ]


def _arguments(*values: object) -> tuple[Any, ...]:
    return tuple(np.array(each, float) if isinstance(each, list) else each for each in values)


_W = [[0, 0], [3, 4], [6, 0]]

HANDOUT = Handout(
    aim=N_(
        "Learn to train without a teacher: find clusters with a competitive layer, and fit a "
        "self-organising map to a cloud of points."
    ),
    theory=[
        N_(
            "Here S counts the neurons, so `W` is S×R. One sample `x` is a vector of length R, and "
            "`a` and `b` are vectors of length S. A competitive layer computes:"
        ),
        "`nᵢ = −‖x − wᵢ‖ + bᵢ,   a = compet(n)`",
        N_("After each sample, the weights and the biases change, both by the same `a`:"),
        "`W ← learnk(W, x, a, 0.01),   b ← learncon(b, a, 0.001)`",
        N_(
            "A map has no biases. `D` holds the distances between its neurons on the lattice, and "
            "stays the same throughout training. Update number `k` is:"
        ),
        "`(lr, radius) = som_schedule(k, max D),   W ← som_step(W, x, D, lr, radius)`",
        N_(
            "Both start at the midpoint of the ranges, which is not the mean. In training, a tie "
            "for the winner may go either way. For each column of `X`, the midpoint is:"
        ),
        "`(min + max) / 2`",
        N_(
            "Trained weights are measured on new points, without biases. The quantisation error is "
            "the mean distance from a point to its nearest neuron. A neuron counts as dead if it "
            "is nearest to no point or, in a layer, to at most a tenth of an equal share. A map's "
            "order is the correlation between its neurons' distances in `D` and in the input "
            "space. Of several data sets, the median score counts."
        ),
    ],
    examples={
        "negdist": _arguments(_W, [[3, 0], [0, 0]]),
        "compet": _arguments([[-3, -1, -2], [4, 0, 4]]),
        "learnk": _arguments(_W, [1, 2], [0, 1, 0], 0.5),
        "learncon": _arguments([4, 8], [1, 0], 0.5),
        "train_competitive": N_(
            "Hidden data have up to 60 samples of 2 or 3 inputs, for up to 5 neurons and 36 "
            "epochs. Return `W` alone, with its rows in any order. Do not scale the data, and do "
            "not round."
        ),
        "gridtop": (2, 3),
        "hextop": (2, 3),
        "linkdist": _arguments([[0, 0], [1, 0], [1, 1]]),
        "som_schedule": (500, 5),
        "som_step": _arguments(_W, [0, 2], data.lattice(3, 1), 0.5, 1.0),
        "train_som": N_(
            "Hidden data have up to 100 samples of 2 or 3 inputs, for up to 18 neurons and 13 "
            "epochs. Compute `D` once, before the loop. Do not scale the data, and do not round."
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual uses MATLAB's toolbox, and keeps samples in columns. Here you write the "
            "functions yourself, and samples are rows."
        ),
        N_(
            "`train_competitive` stands for `newc` and `train`, and `train_som` for `newsom` and "
            "`train`. They use the manual's default rates, and take the ranges from `X`."
        ),
        N_(
            "The manual leaves the lattice open, and does not say what its 1000 ordering steps "
            "are. Here the lattice is hexagonal, and a step is one sample."
        ),
    ],
)
