"""Python and numpy fill many caches on first use. Filled in the zygote, they serve every child."""

import ast

from grader.sandbox import values
from grader.sandbox.inside import randomness, statements

_SOURCE = """
import numpy as np

def work(X, t):
    W = np.zeros((1, 2)) + np.outer(t[:1], X[0])
    Y = np.where(X @ W.T + np.dot(X, W.T) >= 0, 1, 0).astype(float)
    return {"W": W.tolist(), "Y": (Y, np.abs(Y - t[:, None]).sum(), np.any(Y != 0), 1.5)}

arguments = np.ones((3, 2)), np.arange(3.0)
"""


def rehearse() -> None:
    for seed in range(10):
        parsed = statements.split(_SOURCE, "rehearsal")
        statements.outline(parsed, "rehearsal")
        names: dict[str, object] = {}
        exec(compile(ast.parse(_SOURCE), "rehearsal", "exec"), names)
        randomness.reseed(seed)
        work = names["work"]
        assert callable(work)
        values.pack(work(*values.unpack(values.pack(names["arguments"]))))


def rehearse_plot() -> None:
    """The first figure looks up fonts and imports modules, which takes a fifth of its time."""
    import matplotlib.pyplot as plt

    plt.scatter([0, 1], [0, 1], c=[0, 1])
    plt.plot([0, 1], [0, 1], label="line")
    plt.title("title")
    plt.grid()
    plt.legend()
    plt.close("all")
