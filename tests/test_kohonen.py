"""The kohonen lab: its reference against published and independent results, and its marks."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from minisom import MiniSom
from numpy.testing import assert_allclose
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist, pdist, squareform
from sklearn.cluster import KMeans

from benchmarks import trial
from grader import labs
from grader.core.cases import Wrong
from grader.errors import UserError
from grader.judges import clusters
from grader.labs.kohonen import data, short_runs
from grader.labs.variants import Variants
from grader.reports import drawing
from reference import kohonen

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

LAB = labs.find("kohonen")
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]


def lost(result):
    assert result.status == "graded"
    return {task.name: task.score for task in result.tasks if not task.passed}


@pytest.fixture(scope="module")
def layer():
    return data.layer_problem(np.random.default_rng(1), 5, 2)


@pytest.fixture(
    scope="module", params=list(zip(data.CURVED, [(6, 2), (5, 3), (3, 6)], strict=True))
)
def som(request):
    shape, sides = request.param
    return data.map_problem(np.random.default_rng(1), shape, *sides), sides


def test_the_toolbox_guides_lattices_and_distances():
    """MathWorks, Neural Network Toolbox User's Guide R2015b, pp. 7-5, 7-11 and 7-15 to 7-17."""
    assert kohonen.initcon(2).round(4).tolist() == [5.4366, 5.4366]
    grid, diagonal = kohonen.gridtop(2, 3), [[0, 0], [1, 1], [2, 2]]
    assert grid.T.tolist() == [[0, 1, 0, 1, 0, 1], [0, 0, 1, 1, 2, 2]]
    assert kohonen.dist(diagonal, diagonal).round(4).tolist() == [
        [0, 1.4142, 2.8284],
        [1.4142, 0, 1.4142],
        [2.8284, 1.4142, 0],
    ]
    assert kohonen.boxdist(grid).tolist() == [
        [0, 1, 1, 1, 2, 2],
        [1, 0, 1, 1, 2, 2],
        [1, 1, 0, 1, 1, 1],
        [1, 1, 1, 0, 1, 1],
        [2, 2, 1, 1, 0, 1],
        [2, 2, 1, 1, 1, 0],
    ]
    assert kohonen.mandist([[1, 2], [3, 4], [5, 6]], [1, 1]).tolist() == [[1, 5, 9]]


def test_the_toolbox_guides_competitive_layer():
    """The same guide, p. 7-7. The order is random, so the fourth decimal is not compared."""
    X = np.array([[0.1, 0.2], [0.8, 0.9], [0.1, 0.1], [0.9, 0.8]])
    W, b = kohonen.midpoint(X, 2), kohonen.initcon(2)
    for x in kohonen.shuffled(X, 500, seed=0):
        W, b = kohonen.competitive_step(W, b, x)
    assert sorted(W.round(3).tolist()) == [[0.1, 0.15], [0.85, 0.85]]
    assert_allclose(b, [5.4367, 5.4365], atol=5e-4)
    assert_allclose(kohonen.train_competitive(X, 2, 500, seed=0), W)


def test_the_manuals_four_vectors_fall_in_two_classes():
    """Example П25."""
    manual = trial.variants(LAB)[0]
    X = manual.layer_X
    assert X.T.tolist() == [[0.2, 0.5, 0.1, 0.8], [0.3, 0.7, 0.2, 0.6]]
    W = kohonen.train_competitive(X, manual.layer.neurons, manual.layer.epochs, seed=0)
    assert kohonen.negdist(W, X).argmax(axis=1).tolist() in ([0, 1, 0, 1], [1, 0, 1, 0])


@pytest.mark.parametrize("seed", range(3))
def test_distances_and_hops_agree_with_scipy(seed):
    rng = np.random.default_rng(seed)
    W, X = rng.normal(size=(4, 3)), rng.normal(size=(6, 3))
    assert_allclose(kohonen.negdist(W, X), -cdist(X, W))
    for positions in (kohonen.hextop(*rng.integers(2, 7, 2)), data.winding_positions(rng)):
        hops = shortest_path(squareform(pdist(positions) <= 1.00001), unweighted=True)
        assert np.isfinite(hops).all()
        assert_allclose(kohonen.linkdist(positions), hops)


def test_the_schedules_four_numbers_can_be_changed():
    numbers = {"ordering_lr": 0.5, "ordering_steps": 10, "tuning_lr": 0.1, "tuning_radius": 2}
    found = [kohonen.som_schedule(k, 6, **numbers) for k in (0, 5, 20)]
    assert_allclose(found, [(0.5, 6), (0.3, 4), (0.05, 2)])


def test_the_layer_is_about_as_good_as_k_means(layer):
    centres = KMeans(5, n_init=5, random_state=0).fit(layer.X).cluster_centers_
    W = kohonen.train_competitive(layer.X, 5, data.LAYER_EPOCHS, seed=0)
    ours, theirs = (clusters.quantisation_error(each, layer.held_X) for each in (W, centres))
    assert ours < 1.1 * theirs
    assert layer(centres).passed


def test_the_map_is_about_as_good_as_minisoms(som):
    judge, (d1, d2) = som
    other = MiniSom(d1, d2, 2, sigma=max(d1, d2) / 2, topology="hexagonal", random_seed=0)
    other.random_weights_init(judge.X)
    other.train(judge.X, data.MAP_EPOCHS * len(judge.X), random_order=True)
    W = other.get_weights().transpose(1, 0, 2).reshape(-1, 2)
    theirs = other.quantization_error(judge.held_X)
    assert clusters.quantisation_error(W, judge.held_X) == pytest.approx(theirs)
    assert 0.7 < judge.par / theirs < 1.15
    assert clusters.order(W, judge.D) > clusters.MAP_ORDER.full


def lazy_weights(X, neurons):
    rng = np.random.default_rng(0)
    yield kohonen.midpoint(X, neurons)
    yield np.zeros((neurons, 2))
    for _draw in range(20):
        yield rng.uniform(X.min(axis=0), X.max(axis=0), (neurons, 2))
        yield rng.choice(X, neurons, replace=False)


def test_lazy_layers_earn_nothing(layer):
    assert {layer(W).score for W in lazy_weights(layer.X, 5)} == {0}


def test_lazy_and_tangled_maps_earn_nothing(som):
    judge, (d1, d2) = som
    W = kohonen.train_som(judge.X, d1, d2, data.MAP_EPOCHS, seed=0)
    assert judge(W).passed
    lazy = [*lazy_weights(judge.X, d1 * d2), *data.untrained_lattices(judge.X, d1, d2)]
    lazy.append(np.random.default_rng(0).permutation(W))
    assert {judge(each).score for each in lazy} == {0}


def test_a_half_trained_layer_earns_part_of_the_credit(layer):
    stages = [kohonen.train_competitive(layer.X, 5, epochs, seed=0) for epochs in (2, 15)]
    assert layer(stages[0]).score == 0 < layer(stages[1]).score < 1


def test_untrained_weights_earn_nothing_in_either_task(grade):
    lazy = """
def train_competitive(X, neurons, epochs):
    return X[:neurons]
def train_som(X, d1, d2, epochs):
    return X.min(axis=0) + (gridtop(d1, d2) + 0.5) / (d1, d2) * np.ptp(X, axis=0)
"""
    assert lost(grade("kohonen", LAB.source + lazy)) == {"train_competitive": 0, "train_som": 0}


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        ("lr / 2 if", "0 if", {"som_step": 0}),
        ("hops[here] + 1", "1", {"linkdist": 0}),
    ],
)
def test_a_mistake_costs_once_in_plain_loops(grade, old, new, left):
    assert lost(grade("kohonen", LOOPS.replace(old, new))) == left


X3 = np.array([[0.0, 1], [4, 3], [1, 7]])
D3 = data.lattice(3, 1)
JUDGES = [
    clusters.FindsClusters(X3, X3 + 0.01, 3, 0.01),
    clusters.OrderedMap(X3, X3 + 0.01, 3, 0.01, D3, D3),
    short_runs.layer(X3, 3, 1),
    short_runs.som(X3, 3, 1, 1),
]
extreme = arrays(float, (3, 2), elements=st.floats() | st.sampled_from([1e308, -1e308, 5e-324]))
junk = st.recursive(
    st.none() | st.floats() | st.integers(-(2**63), 2**63 - 1) | st.text(max_size=3) | extreme,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("W"), inner),
    max_leaves=6,
)


@given(extreme | junk)
def test_judges_survive_junk(value):
    assert short_runs.shuffled_som(X3, 3, 1)(value).score in (0, 1)
    for judge in JUDGES:
        assert judge(value).score == 0
        try:
            figures = judge.draw(value, "")
        except Wrong:
            continue
        assert all("nan" not in drawing.svg(figure) for figure in figures)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("[1, 1]]", "[0, 0]]", "given twice"), ("arc", "ring", "ring"), ("d1: 5", "d1: 1", ">= 2")],
)
def test_a_flawed_variant_is_explained(tmp_path, old, new, words):
    text = """variants:
      51:
        seed: 1
        layer: {centres: [[0, 0], [1, 1]], scatter: 0.1, each: 5, neurons: 2, epochs: 9}
        map: {shape: arc, angle: 0, samples: 50, d1: 5, d2: 2, epochs: 9, new: [0, 0]}
    """
    (tmp_path / "variants").mkdir()
    (tmp_path / "variants" / "kohonen.yaml").write_text(text.replace(old, new))
    with pytest.raises(UserError, match=words):
        Variants(LAB, tmp_path)


@pytest.mark.parametrize("norm", ["1", "3", "np.inf"])
def test_a_winner_by_another_distance_fails_som_step(norm):
    lab, namespace = labs.find("kohonen"), {}
    exec(
        lab.source.replace("np.argmax(negdist(W, x))", f"dist(W, x, norm={norm}).argmin()"),
        namespace,
    )
    (maker, _example) = next(task for task in lab.tasks if task.name == "som_step").makers
    for seed in range(10):
        cases = maker(np.random.default_rng(seed))
        assert not all(case.judge(namespace["som_step"](*case.arguments)).passed for case in cases)
