"""How far ordinary ways of training are from the thresholds of forecast and approximation.

Each way trains once on every quality case of `fit`, outside the sandbox. A figure is the error on
the hidden data as a share of the most that earns full marks, so up to 1 is full marks.
"""

from collections.abc import Callable
from functools import partial

import click
import numpy as np

from benchmarks import trial
from grader import labs
from grader.judges.tanh_nets import Trained
from grader.labs.casebook import Casebook
from reference import tanh_net
from reference.tanh_net import Array, Net, Scale, scale_of

Way = tuple[Callable[[Array], Scale], float, Callable[[Net, Array, Array], Net]]


def unit_range(data: Array) -> Scale:
    return Scale(data.min(axis=0), np.ptp(data, axis=0))


def plain(lr: float, epochs: int) -> Callable[[Net, Array, Array], Net]:
    return partial(tanh_net.gradient_descent, lr=lr, epochs=epochs, momentum=0)


# The scaling, the standard deviation of the starting weights, and the training.
WAYS: dict[str, Way] = {
    "descent, 0.05 × 1000": (scale_of, 0.3, plain(0.05, 1000)),
    "descent, 0.01 × 500": (scale_of, 0.3, plain(0.01, 500)),
    "descent on 0…1, 0.1 × 1000": (unit_range, 0.3, plain(0.1, 1000)),
    "descent on 0…1 from near 0, 0.1 × 2000": (unit_range, 0.01, plain(0.1, 2000)),
    "Levenberg–Marquardt × 150": (scale_of, 0.5, partial(tanh_net.levenberg_marquardt, epochs=150)),
    "untrained": (scale_of, 0.5, plain(0, 0)),
}


def trained(judge: Trained, way: Way, rng: np.random.Generator) -> Net:
    scaling, spread, train = way
    X, T = judge.training.X, judge.training.T
    inputs, targets = scaling(X), scaling(T)
    start = {
        "W1": rng.normal(0, spread, (judge.hidden, X.shape[1])),
        "b1": np.zeros(judge.hidden),
        "W2": rng.normal(0, spread, (T.shape[1], judge.hidden)),
        "b2": np.zeros(T.shape[1]),
    }
    return tanh_net.fold(train(start, inputs(X), targets(T)), inputs, targets)


@click.command()
@click.argument("name", type=click.Choice(["forecast", "approximation"]))
@click.option("--secrets", "count", default=50, show_default=True)
def main(name: str, count: int) -> None:
    lab, rng, judges = labs.find(name), np.random.default_rng(), []
    for index in range(count):
        tasks = Casebook(lab, trial.variants(lab), str(rng.random())).tasks(index % 50 + 1)
        cases = [case for task in tasks for check in task.checks for case in check.cases]
        judges += [case.judge for case in cases if isinstance(case.judge, Trained)]
    for title, way in WAYS.items():
        nets = [(judge, trained(judge, way, rng)) for judge in judges]
        shares = [j.held_error(j.training.read(net, j.hidden)) / j.limit for j, net in nets]
        scores = np.array([judge(net).score for judge, net in nets])
        flattest = min(j.bend(j.training.read(net, j.hidden)) for j, net in nets)
        low, middle, high = np.percentile(shares, [1, 50, 99])
        click.echo(
            f"{title}: median {middle:.2f}, 1% {low:.2f}, 99% {high:.2f}; of {len(nets)} runs, "
            f"{np.sum(scores == 1)} earn full marks and {np.sum(scores == 0)} nothing; "
            f"a plane leaves at least {flattest:.0e} of a net's variance"
        )


if __name__ == "__main__":
    main()
