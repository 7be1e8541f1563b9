"""The training that forecast and approximation share, and the judge of its results."""

import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from grader.judges.network import tanh_network
from grader.judges.tanh_nets import Sample, Trained, read_net
from grader.labs.approximation import data
from reference import approximation, tanh_net

rng = np.random.default_rng(0)
X, T = rng.normal(3, 2, (9, 3)), rng.normal(-5, 4, (9, 2))
NET = data.random_net(rng, 3, 4, 2)


def by_finite_differences(function):
    """A derivative for each weight, in the order of W1, b1, W2 and b2."""
    columns = []
    for name, part in NET.items():
        for step in 1e-6 * np.eye(part.size).reshape(-1, *part.shape):
            above, below = (function(NET | {name: part + way * step}) for way in (1, -1))
            columns.append(np.ravel(above - below) / 2e-6)
    return np.column_stack(columns)


def test_the_gradient_and_the_jacobian_agree_with_finite_differences():
    gradient = np.concatenate([part.ravel() for part in tanh_net.gradient(NET, X, T).values()])
    expected = by_finite_differences(lambda net: approximation.error(net, X, T))
    np.testing.assert_allclose(gradient, expected[0], atol=1e-6)
    expected = by_finite_differences(lambda net: approximation.predict(net, X))
    np.testing.assert_allclose(tanh_net.jacobian(NET, X), expected, atol=1e-6)


def test_descent_with_momentum_takes_the_steps_of_scikit_learn():
    # Its loss is halved, so its rate is doubled.
    model = MLPRegressor(
        hidden_layer_sizes=(4,),
        activation="tanh",
        solver="sgd",
        alpha=0,
        learning_rate_init=0.02,
        nesterovs_momentum=False,
    ).partial_fit(X, T[:, 0])
    (W1, W2), (b1, b2) = model.coefs_, model.intercepts_
    start = {"W1": W1.T.copy(), "b1": b1.copy(), "W2": W2.T.copy(), "b2": b2.copy()}
    del model._optimizer  # forgets the first step's momentum
    for _ in range(10):
        model.partial_fit(X, T[:, 0])
    net = tanh_net.gradient_descent(start, X, T[:, :1], epochs=10, lr=0.01)
    np.testing.assert_allclose(approximation.predict(net, X)[:, 0], model.predict(X))


def test_levenberg_marquardt_beats_descent_on_clean_data():
    x = np.linspace(-2, 2, 40)[:, None]
    errors = [
        approximation.error(approximation.fit(x, x**2, 5, train=train, rng=rng), x, x**2)
        for train, rng in [
            (tanh_net.levenberg_marquardt, np.random.default_rng(1)),
            (tanh_net.gradient_descent, np.random.default_rng(1)),
        ]
    ]
    assert errors[0] * 10 < errors[1] < 0.1


def test_a_folded_net_gives_the_scaled_nets_outputs_in_the_datas_units():
    with_constant = np.column_stack([X[:, :2], np.full(len(X), 7)])
    inputs, targets = tanh_net.scale_of(with_constant), tanh_net.scale_of(T)
    folded = approximation.predict(tanh_net.fold(NET, inputs, targets), with_constant)
    np.testing.assert_allclose(targets(folded), approximation.predict(NET, inputs(with_constant)))


def test_the_judges_evaluator_agrees_with_the_reference():
    Y = tanh_network(read_net(NET, 3, 4, 2), X)
    np.testing.assert_allclose(Y, approximation.predict(NET, X))
    np.testing.assert_allclose(Y, tanh_net.layers(NET, X)[1])


def test_credit_falls_evenly_past_the_limit():
    x = np.array([[-1.0], [1]])
    judge = Trained(Sample(x, x), Sample(x, x), 1, trivial=1, reference=0.05, allowance=0.25)
    nets = [{"W1": 50, "b1": 0, "W2": 1 - error**0.5, "b2": 0} for error in (0.29, 0.375, 0.46)]
    assert [judge(net).score for net in nets] == pytest.approx([1, 0.5, 0])


def test_a_spike_at_one_hidden_row_costs_nothing():
    x = np.linspace(0, 1, 100)[:, None]
    judge = Trained(Sample(x, x), Sample(x, x), 2, x.var(), 0, 0.25)
    spiky = {"W1": [0.01, -1e4], "b1": [0, 50], "W2": [100, 500], "b2": 500}
    assert judge.held.error(judge.training.read(spiky, 2)) > 1000
    assert judge(spiky).passed


def test_training_from_equal_weights_is_named_even_if_one_neuron_is_enough():
    judge = data.drawn_table(np.random.default_rng(2), 2, 1, 4)
    inputs, targets = tanh_net.scale_of(judge.training.X), tanh_net.scale_of(judge.training.T)
    start = {name: np.full_like(part, 0.1) for name, part in data.random_net(rng, 2, 4, 1).items()}
    net = tanh_net.gradient_descent(start, inputs(judge.training.X), targets(judge.training.T))
    verdict = judge(tanh_net.fold(net, inputs, targets))
    assert (verdict.score, verdict.mistake.name) == (0.5, "equal-start-weights")
