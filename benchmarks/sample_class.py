"""A class of different samples for the perceptron lab, put together from parts in three styles."""

import random
from pathlib import Path

from grader import labs
from grader.labs.variants import Variants

PARTS = {
    "hardlim": [
        "def hardlim(n):\n    return (n >= 0).astype(int)",
        "def hardlim(n):\n    return np.where(n >= 0, 1, 0)",
        """def hardlim(n):
    result = np.zeros(np.shape(n))
    result[np.asarray(n) >= 0] = 1
    return result""",
    ],
    "simulate": [
        "def simulate(W, b, X):\n    return hardlim(X @ W.T + b)",
        "def simulate(W, b, X):\n    net = np.dot(X, W.T) + b\n    return hardlim(net)",
        """def simulate(W, b, X):
    rows = []
    for x in X:
        rows.append([sum(w * v for w, v in zip(W[s], x)) + b[s] for s in range(len(W))])
    return hardlim(np.array(rows))""",
    ],
    "two_layer": [
        "def two_layer(W1, b1, W2, b2, X):\n    return simulate(W2, b2, simulate(W1, b1, X))",
        """def two_layer(W1, b1, W2, b2, X):
    hidden = hardlim(X @ W1.T + b1)
    return hardlim(hidden @ W2.T + b2)""",
    ],
    "train": [
        """def train(X, T, epochs):
    W = np.zeros((T.shape[1], X.shape[1]))
    b = np.zeros(T.shape[1])
    for epoch in range(epochs):
        errors = 0
        for x, t in zip(X, T):
            e = t - hardlim(W @ x + b)
            W += np.outer(e, x)
            b += e
            errors += np.abs(e).sum()
        if errors == 0:
            break
    return W, b""",
        """def train(X, T, epochs):
    W = np.zeros((T.shape[1], X.shape[1]))
    b = np.zeros(T.shape[1])
    for epoch in range(epochs):
        errors = 0
        for i in range(len(X)):
            e = T[i] - simulate(W, b, X[i : i + 1])[0]
            if np.any(e != 0):
                errors += 1
                W += e[:, None] * X[i]
                b += e
        if errors == 0:
            break
    return W, b""",
        """def train(X, T, epochs):
    W = [[0.0] * len(X[0]) for _ in T[0]]
    b = [0.0] * len(W)
    for epoch in range(epochs):
        errors = 0
        for x, t in zip(X, T):
            for s in range(len(W)):
                e = t[s] - (1 if sum(w * v for w, v in zip(W[s], x)) + b[s] >= 0 else 0)
                W[s] = [w + e * v for w, v in zip(W[s], x)]
                b[s] += e
                errors += e != 0
        if errors == 0:
            break
    return W, b""",
    ],
}
# Known mistakes, unknown ones, and errors. None hangs: the baseline has no way to stop a loop.
FAULTS = [
    (">= 0", "> 0"),
    ("W.T + b", "W.T - b"),
    ("W1.T", "W1"),
    ("b += e", "pass"),
    ("b[s] += e", "b[s] -= e"),
    ("range(epochs)", "range(1)"),
    ("range(epochs)", "range(1, epochs)"),
    ("errors == 0", "errors <= 1"),
    ("W = np.zeros((", "W = np.ones(("),
    ("return W, b", "return b, W"),
    ("'b2': [", "'b2': [2 + "),
    ("'W1': [[", "'W1': [[-3 + "),
]
PLOT = """

def draw():
    points = np.array({points})
    plt.figure()
    plt.scatter(points[:, 0], points[:, 1], c={classes})
    plt.plot([-2, 2], [-1, 1])
    plt.title("Variant {variant}")
    plt.grid()
    plt.show()


"""


def write(folder: Path, size: int, seed: int, plot_on_import: bool) -> None:
    """Every other file imports pyplot, and half of the files have a fault."""
    rng, lab = random.Random(seed), labs.find("perceptron")
    variants = Variants(lab)
    folder.mkdir(parents=True)
    for index in range(size):
        number = rng.randint(1, 50)
        variant, uses_pyplot = variants[number], index % 2 == 0
        # No two students draw quite the same lines.
        answers = {
            name: {
                key: [each + rng.randint(-40, 40) / 1000 for each in value] if "b" in key else value
                for key, value in net.items()
            }
            for name, net in lab.answers(variant).items()
        }
        parts = [
            f"# Лабораторна робота 1, зразок {index}\nimport numpy as np"
            + "\nimport matplotlib.pyplot as plt" * uses_pyplot,
            f"VARIANT = {number}",
            *(rng.choice(styles) for styles in PARTS.values()),
            f"def answers():\n    return {answers}",
        ]
        source = "\n\n\n".join(parts) + "\n"
        if index % 4 >= 2:
            source = source.replace(*rng.choice([f for f in FAULTS if f[0] in source]), 1)
        if uses_pyplot:
            source += PLOT.format(points=variant.X.tolist(), classes=variant.y, variant=number)
            source += "draw()\n" if plot_on_import else 'if __name__ == "__main__":\n    draw()\n'
        (folder / f"sample_{index:04}.py").write_text(source, encoding="utf-8")
