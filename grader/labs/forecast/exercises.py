"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, numbered, small, stated, weighted_sum, written
from grader.i18n import _
from reference import forecast


def one_neuron(rng: Generator) -> Exercise:
    while True:
        x, w, b = small(rng, 3), small(rng, 3, most=5) / 10, small(rng, most=5) / 10
        if round(s := w @ x + b, 6) not in (0, 1) and abs(s) < 1.5:
            break
    y1, y2 = (forecast.neuron(x, w, b, name) for name in ("threshold", "saturating"))
    return Exercise(
        _(
            "A neuron has the weights w, the bias b and the input x. Find its net input s, its "
            "output y1 with the threshold function (0 or 1), and its output y2 with the "
            "saturating one (linear from 0 to 1)."
        ),
        stated(s=s, y1=y1, y2=y2),
        stated(w=w, b=b, x=x),
        [f"s = {weighted_sum(w, x, b)}", "y1 = (s ≥ 0); y2 = min(max(s, 0), 1)"],
        "neuron",
    )


def sliding_window(rng: Generator) -> Exercise:
    width = int(rng.integers(2, 5))
    series = rng.choice(np.arange(1, 20), width + int(rng.integers(3, 5)), replace=False)
    X, T = forecast.windows(series, width)
    return Exercise(
        _(
            "A network is to predict each value of the series s from the R values before it. "
            "Write out all of its training samples x1, x2, …, oldest value first, and their "
            "targets t."
        ),
        stated(**numbered("x", X), t=T[:, 0]),
        stated(s=series, R=width),
        [f"Q = {len(series)} − {width} = {len(X)}"],
        "windows",
    )


def two_steps_ahead(rng: Generator) -> Exercise:
    while True:
        series = (rng.choice(np.arange(1, 10), 4, replace=False) / 10).tolist()
        w, b = rng.choice([-1, 0.5, 1, 2], 2, replace=False), small(rng) / 10
        for _step in range(2):
            series.append(round(forecast.neuron(np.array(series[-2:]), w, b, "saturating"), 6))
        if all(0 < y < 1 for y in series[4:]) and len(set(series[2:])) == 4:
            break
    return Exercise(
        _(
            "A linear neuron with the weights w and the bias b predicts the next value of a "
            "series from the last two; the first weight is for the older one. Forecast the next "
            "two values y of the series s."
        ),
        stated(y=series[4:]),
        stated(w=w, b=b, s=series[:4]),
        [
            f"s({t + 1}) = {weighted_sum(w, series[t - 2 : t], b)} = {written(series[t])}"
            for t in (4, 5)
        ],
        "forecast",
    )


ALL = [one_neuron, sliding_window, two_steps_ahead]
