"""Judges for probes: they pass when an answer shows a symptom that no fixed output describes."""

from typing import Any

import numpy as np

from grader.core.cases import Judge, Verdict
from grader.judges import reading


def _flat(value: Any, names: tuple[str, ...]) -> list[reading.Array]:
    return [reading.numbers(part, "").ravel() for part in reading.parts(value, names)]


class Varies(Judge, frozen=True, eq=False):
    """Over repeated calls, the first member of the tuple takes more than one value."""

    names: tuple[str, ...]
    among: tuple[Judge, ...] = ()  # if given, every result must satisfy one of these

    def decide(self, value: Any) -> Verdict:
        results = value if isinstance(value, list) else []
        firsts = {_flat(result, self.names)[0].tobytes() for result in results}
        known = not self.among or all(
            any(judge(result).passed for judge in self.among) for result in results
        )
        return Verdict(float(len(firsts) > 1 and known))


class Scaled(Judge, frozen=True, eq=False):
    """Every number of the tuple is the right one times the same positive factor, other than 1."""

    expected: tuple[Any, ...]  # without zeros
    names: tuple[str, ...]

    def decide(self, value: Any) -> Verdict:
        actual = np.concatenate(_flat(value, self.names))
        right = np.concatenate([np.ravel(part) for part in self.expected])
        if actual.shape != right.shape:
            return Verdict(0.0)
        factors = actual / right
        uniform = factors[0] > 0 and np.allclose(factors, factors[0], atol=0)
        return Verdict(float(uniform and not np.isclose(factors[0], 1)))
