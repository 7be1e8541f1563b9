"""A small class of samples for the perceptron lab, with the faults that real files have."""

from pathlib import Path

from grader.authoring import Lab
from grader.labs import samples
from grader.labs.variants import Variants

_SCRIPT = """

import matplotlib.pyplot as plt

epochs = int(input("How many passes? "))
plt.scatter(SIX_X[:, 0], SIX_X[:, 1], c=SIX_T[:, 0])
plt.show()
"""
_MISTAKES = [
    "bias-not-learned",
    "zero-does-not-fire",
    "single-pass",
    "bias-not-learned",
    "no-pass-limit",
    "classes-swapped",
]


def write_class(lab: Lab, folder: Path) -> None:
    variants = Variants(lab)
    mistakes = {mistake.hint.name: mistake for mistake in lab.mistakes}

    def solution(number: int, mistake: str = "") -> str:
        return samples.solution(lab, number, variants[number], mistakes.get(mistake))

    sources = [
        solution(7),
        solution(19) + _SCRIPT,
        *(solution(12 + 5 * index, name) for index, name in enumerate(_MISTAKES)),
        solution(3).replace("X @ np.transpose(W)", "X @ W"),
        solution(44).replace("VARIANT = 44", "VARIANT = 45"),
        solution(28).replace("VARIANT = 28", ""),
        samples.starter(lab).replace("VARIANT = None", "VARIANT = 50"),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for index, source in enumerate(sources, 1):
        (folder / f"sample-{index:02}.py").write_text(source, encoding="utf-8")
