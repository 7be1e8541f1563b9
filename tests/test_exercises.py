"""Each exercise is worked again here, in exact fractions, from the numbers as they are printed."""

import re
from fractions import Fraction
from itertools import accumulate, product

import numpy as np
import pytest

from grader import labs

HALF = Fraction(1, 2)
KINDS = {
    kind.__name__: (lab, kind) for lab in map(labs.find, labs.names()) for kind in lab.exercises
}


def exactly(text):
    text = text.replace("−", "-").replace("·", "*").replace("²", "**2").replace("\xa0", " ")
    return eval(re.sub(r"[\d.]+", r"F('\g<0>')", text), {"F": Fraction})


def read(text):
    return {name: exactly(value) for name, value in re.findall(r"(\w+)\s=\s([^;]+)", text)}


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


def moved(w, by, x):
    return tuple(a + by * b for a, b in zip(w, x, strict=True))


def square_distance(u, v):
    return dot(moved(u, -1, v), moved(u, -1, v))


def fires(n):
    assert n != 0
    return int(n > 0)


def only_least(values):
    values = list(values)
    assert values.count(min(values)) == 1
    return values.index(min(values))


def two_corrections(w, b, x1, t1, x2, t2):
    for x, t in (x1, t1), (x2, t2):
        e = t - fires(dot(w, x) + b)
        assert e
        w, b = moved(w, e, x), b + e
    return {"w": w, "b": b}


def two_layers(w1, w2, b1, b2, v, c, x):
    a = fires(dot(w1, x) + b1), fires(dot(w2, x) + b2)
    return {"a": a, "y": fires(dot(v, a) + c)}


def filter_step(d, w, b, x, t, lr):
    taps = [x[-1 - int(delay)] for delay in d]
    y = dot(w, taps) + b
    assert y != t
    return {"y": y, "w": moved(w, lr * (t - y), taps), "b": b + lr * (t - y)}


def batch_step(w, b, x, t, lr):
    e = [target - b for target in moved(t, -w, x)]
    assert dot(e, x) and sum(e)
    return {"w": w + lr * dot(e, x), "b": b + lr * sum(e)}


def feedback(w, v, b, a, x):
    for each in x:
        a += (w * each + v * a[-2] + b,)
    return {"y": a[2:]}


def slope(function):
    """At 0. A central difference is exact for a parabola."""
    derivative = (function(1) - function(-1)) / 2
    assert derivative
    return derivative


def sensitivities(A1, W2, b2, t):
    def by_output(gain):
        return slope(lambda h: (t - dot(W2, A1) - b2 - gain * h) ** 2)

    N1 = tuple(by_output(w) * a * (1 - a) for w, a in zip(W2, A1, strict=True))
    return {"N2": by_output(1), "N1": N1}


def output_step(A1, W2, b2, t, lr):
    by_bias = slope(lambda h: (t - dot(W2, A1) - b2 - h) ** 2)
    return {"W2": moved(W2, -lr * by_bias, A1), "b2": b2 - lr * by_bias}


def hidden_step(W1, b1, W2, b2, x, t, lr):
    assert W1 * x + b1 == 0
    by_bias = slope(lambda h: (t - W2 * (HALF + Fraction(h, 4)) - b2) ** 2)
    return {"W1": W1 - lr * by_bias * x, "b1": b1 - lr * by_bias}


def one_neuron(w, b, x):
    s = dot(w, x) + b
    return {"s": s, "y1": fires(s), "y2": sorted([0, s, 1])[1]}


def sliding_window(s, R):
    R = int(R)
    return {f"x{i + 1}": s[i : i + R] for i in range(len(s) - R)} | {"t": s[R:]}


def two_steps_ahead(w, b, s):
    first = dot(w, s[-2:]) + b
    return {"y": (first, dot(w, (s[-1], first)) + b)}


def mean_squared_error(v, w, c, x, t):
    assert abs(w) == 10
    y = [v * ((w * each > 0) - (w * each < 0)) + c for each in x]
    return {"E": square_distance(y, t) / 4}


def choice_of_a_net(H, E, e):
    best = only_least(dot(pair, pair) for pair in e)
    assert best != only_least(E)
    return {"H": H[best]}


def radial(centre, x, spread):
    return HALF ** (square_distance(centre, x) / spread**2)


def radial_output(c1, c2, spread, w, b, x):
    return {"y": dot(w, [radial(c, x, spread) for c in (c1, c2)]) + b}


def regression(c, t, spread, x):
    a = [radial([centre], [x], spread) for centre in c]
    assert dot(a, t) / sum(a) != sum(t) / 3
    return {"y": dot(a, t) / sum(a)}


def classification(k, spread, x, **centres):
    a = [radial(centre, x, spread) for centre in centres.values()]
    S = tuple(dot(a, [label == each for label in k]) for each in (1, 2))
    return {"S": S, "y": only_least(-each for each in S) + 1}


def competition(x, lr, **weights):
    k = only_least(square_distance(w, x) for w in weights.values()) + 1
    w = weights[f"w{k}"]
    return {"k": k, "w": moved(w, lr, moved(x, -1, w))}


def map_step(w, x, lr):
    k = only_least(abs(each - x) for each in w)
    rates = {k: lr, k - 1: lr / 2, k + 1: lr / 2}
    return {"k": k + 1, "w": tuple(v + rates.get(i, 0) * (x - v) for i, v in enumerate(w))}


def crossed_and_decoded(p1, p2, k):
    c = p1[: int(k)] + p2[int(k) :]
    assert c not in (p1, p2)
    reflected = [""]
    for _bit in c:
        reflected = ["0" + word for word in reflected] + ["1" + word for word in reflected[::-1]]
    word = "".join(map(str, c))
    return {"c": c, "n": int(word, 2), "g": reflected.index(word)}


def roulette(f, r):
    edges = [edge / sum(f) for edge in accumulate(f)]
    assert not {*edges} & {*r}
    return {"k": tuple(1 + sum(edge < spin for edge in edges) for spin in r)}


def cut_and_spliced(p1, p2, k, z):
    pairs = [*p1[: int(k)], *p2, *enumerate(z, 1)]
    return {"v": tuple(next(v for g, v in pairs if g == gene) for gene in range(1, 5))}


def record_of_a_run(goal, **generations):
    h = tuple(accumulate(map(max, generations.values()), max))
    k = sum(best < goal for best in h)
    assert 0 < k < 5
    return {"k": k, "h": h[: k + 1]}


def one_couple(p1, p2, k, m):
    c1, c2 = (first[: int(k)] + second[int(k) :] for first, second in [(p1, p2), (p2, p1)])
    c1 = tuple(1 - bit if place == m else bit for place, bit in enumerate(c1, 1))
    return {"c1": c1, "c2": c2, "f": max(map(sum, (p1, p2, c1, c2)))}


def strategy_step(c, x1, x2, sigma, z1, z2):
    everyone = [x1, x2, *moved((x1, x1), sigma, z1), *moved((x2, x2), sigma, z2)]
    return {"x": tuple(everyone.pop(only_least(abs(x - c) for x in everyone)) for _two in "12")}


def decoded_plan(s, d, c1, c2):
    assert len({*c1, *c2}) == 6 and sum(s) == sum(d)
    x = [[0] * 3, [0] * 3]
    for i, j in sorted(product(range(2), range(3)), key=lambda ij: (c1, c2)[ij[0]][ij[1]]):
        x[i][j] = min(s[i] - sum(x[i]), d[j] - x[0][j] - x[1][j])
    return {"x1": tuple(x[0]), "x2": tuple(x[1]), "C": dot(c1 + c2, x[0] + x[1])}


def balance(X, f1, f2, x):
    a1, a2 = ((f[0] / X[0], f[1] / X[1]) for f in (f1, f2))
    return {"a1": a1, "a2": a2, "c": (x[0] - dot(a1, x), x[1] - dot(a2, x))}


@pytest.mark.parametrize("name", KINDS)
def test_the_answer_follows_from_the_printed_numbers(name):
    lab, kind = KINDS[name]
    drawn = [kind(np.random.default_rng(seed)) for seed in range(20)]
    assert len({each.given for each in drawn}) >= 17
    for exercise in drawn:
        assert read(exercise.answer) == globals()[name](**read(exercise.given)), exercise
        assert exercise.task in [task.name for task in lab.tasks]
        assert not re.search(r"\d{4}|\.\d{2}", exercise.given.replace(".5", ""))
        assert not re.search(r"\.\d{4}", exercise.answer)
        for line in exercise.working:
            if arithmetic := re.search(r"= ([-−+·²/().\d ]+) = (−?[\d.]+)$", line):
                assert exactly(arithmetic[1]) == exactly(arithmetic[2]), line


def test_every_lab_has_two_or_three_kinds():
    counts = [len(labs.find(name).exercises) for name in labs.names()]
    assert set(counts) == {2, 3} and sum(counts) == len(KINDS)
