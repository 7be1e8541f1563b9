"""Adaptation: a layer that learns at every step of a sequence, with tapped delay lines.

In the lab's functions the rows of X, T, Y and E are time steps. In the general `adapt` a step holds
Q concurrent samples, so P is steps×Q×R, and T, Y and E are steps×Q×S. A delay line is oldest first.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reference.perceptron import Array, hardlim


def purelin(n: Array) -> Array:
    return n


class Net(NamedTuple):
    """One layer. The columns of W weigh the delayed inputs, and then the delayed outputs."""

    W: Array
    b: Array
    delays: Sequence[int] = (0,)
    feedback: Sequence[int] = ()  # the delays of its own outputs
    transfer: Callable[[Array], Array] = purelin
    learns_bias: bool = True


class Run(NamedTuple):
    """The adapted net, its last pass, and the lines of inputs and of outputs that the pass left."""

    net: Net
    Z: Array  # what W was applied to
    Y: Array
    E: Array
    Pf: Array
    Af: Array


def delay_inputs(X: ArrayLike, delays: Sequence[int], Xi: ArrayLike) -> tuple[Array, Array]:
    """The rows x(t − d₁), x(t − d₂), … side by side, and the line after the last step."""
    line = np.concatenate([Xi, X])
    now = np.arange(max(delays), len(line))
    return np.concatenate([line[now - d] for d in delays], axis=-1), line[len(now) :]


def learn(net: Net, Z: Array, E: Array, lr: float) -> Net:
    """The Widrow–Hoff rule, summed over the rows. With lr = 1 it is the perceptron rule."""
    dW = lr * E.T @ Z
    db = lr * E.sum(axis=0)
    return net._replace(W=net.W + dW, b=net.b + db if net.learns_bias else net.b)


def adapt(
    net: Net,
    P: Array,
    T: Array | None = None,
    Pi: Array | None = None,
    Ai: Array | None = None,
    *,
    lr: float,
    passes: int = 1,
    trace: list[Any] | None = None,
) -> Run:
    """Update after every step. T, Pi and Ai default to zeros; `trace` collects each (e, net)."""
    steps, samples, inputs = P.shape
    T = _or_zeros(T, steps, samples, len(net.b))
    Pi = _or_zeros(Pi, max(net.delays), samples, inputs)
    Ai = _or_zeros(Ai, max(net.feedback, default=0), samples, len(net.b))
    Pd, Pf = delay_inputs(P, net.delays, Pi) if len(Pi) else (P, Pi)
    for _ in range(passes):
        Z, Y, A = [], [], list(Ai)
        for p, t in zip(Pd, T, strict=True):
            z = np.concatenate([p, *(A[-d] for d in net.feedback)], axis=1)
            y = net.transfer(z @ net.W.T + net.b)
            net = learn(net, z, t - y, lr)
            Z.append(z)
            Y.append(y)
            A.append(y)
            if trace is not None:
                trace.append((t - y, net))
    return Run(net, np.array(Z), np.array(Y), T - Y, Pf, np.array(A)[steps:])


def sim(net: Net, P: Array, Pi: Array | None = None, Ai: Array | None = None) -> Run:
    """Run the net without learning."""
    return adapt(net, P, None, Pi, Ai, lr=0)


def _or_zeros(given: Array | None, *shape: int) -> Array:
    return np.zeros(shape) if given is None else given


def adapt_perceptron(
    W: Array, b: Array, X: Array, T: Array, passes: int
) -> tuple[Array, Array, Array, Array]:
    """The perceptron rule at every step."""
    run = adapt(Net(W, b, transfer=hardlim), X[:, None], T[:, None], lr=1, passes=passes)
    return run.net.W, run.net.b, run.Y[:, 0], run.E[:, 0]


def adapt_linear(
    W: Array, b: Array, X: Array, T: Array, lr: float, delays: list[int], Xi: Array, passes: int
) -> tuple[Array, Array, Array, Array, Array]:
    """An adaptive filter: the Widrow–Hoff rule at every step, on delayed inputs."""
    run = adapt(Net(W, b, delays), X[:, None], T[:, None], Xi[:, None], lr=lr, passes=passes)
    return run.net.W, run.net.b, run.Y[:, 0], run.E[:, 0], run.Pf[:, 0]


def adapt_batch(
    W: Array, b: Array, X: Array, T: Array, lr: float, passes: int
) -> tuple[Array, Array, Array, Array]:
    """All the samples are concurrent, so a pass is one step with one update."""
    run = adapt(Net(W, b), X[None], T[None], lr=lr, passes=passes)
    return run.net.W, run.net.b, run.Y.reshape(T.shape), run.E.reshape(T.shape)


def sim_feedback(
    W: Array, LW: Array, b: Array, X: Array, delays: list[int], Ai: Array
) -> tuple[Array, Array]:
    """y(t) = W x(t) + LW [y(t − d₁), y(t − d₂), …] + b."""
    run = sim(Net(np.hstack([W, LW]), b, feedback=delays), X[:, None], Ai=Ai[:, None])
    return run.Y[:, 0], run.Af[:, 0]


# The four training orders. They differ in how much the net sees between two updates.


def trains(net: Net, P: Array, T: Array, lr: float, epochs: int, Pi: Array | None = None) -> Net:
    """In sequence: an update after every time step."""
    return adapt(net, P, T, Pi, lr=lr, passes=epochs).net


def trainb(
    net: Net, P: Array, T: Array, lr: float, epochs: int, Pi: Array | None = None, goal: float = 0
) -> Net:
    """In batch: one update an epoch, until the mean squared error is within `goal`."""
    for _ in range(epochs):
        run = sim(net, P, Pi)
        errors = np.concatenate(T - run.Y)
        if np.mean(errors**2) <= goal:
            break
        net = learn(net, np.concatenate(run.Z), errors, lr)
    return net


def trainc(net: Net, P: Array, T: Array, lr: float, epochs: int, Pi: Array | None = None) -> Net:
    """In cycles: an update after each concurrent sample, or sequence, in turn."""
    return _one_by_one(net, P, T, lr, Pi, list(range(P.shape[1])) * epochs)


def trainr(
    net: Net,
    P: Array,
    T: Array,
    lr: float,
    epochs: int,
    Pi: Array | None = None,
    seed: int | None = None,
) -> Net:
    """As `trainc`, in a new random order each epoch."""
    rng = np.random.default_rng(seed)
    order = [q for _ in range(epochs) for q in rng.permutation(P.shape[1]).tolist()]
    return _one_by_one(net, P, T, lr, Pi, order)


def _one_by_one(
    net: Net, P: Array, T: Array, lr: float, Pi: Array | None, order: Iterable[int]
) -> Net:
    for q in order:
        net = trainb(net, P[:, [q]], T[:, [q]], lr, 1, None if Pi is None else Pi[:, [q]])
    return net
