"""The fastest way to grade without labgrade: one fresh unittest process a submission.

It makes labgrade's checks on labgrade's cases, and nothing else: no sandbox, no diagnosis, no
follow-through, no report. Run as `python baseline.py SUBMISSION CASES_FOLDER`.
"""

import pickle
import runpy
import sys
import unittest
from typing import Any

import numpy as np

student = runpy.run_path(sys.argv[1])
with open(f"{sys.argv[2]}/{student['VARIANT']}.pickle", "rb") as file:
    CASES = pickle.load(file)


def error(layers: list[Any], X: Any, T: Any) -> float:
    for W, b in zip(layers[::2], layers[1::2], strict=True):
        X = (X @ np.asarray(W).T + b >= 0).astype(float)
    return float((X != T).mean())


class Perceptron(unittest.TestCase):
    def check(self, task: str) -> None:
        function, _dot, entry = task.partition(".")
        for arguments, judge in CASES[task]:
            result = student[function](*arguments)
            if entry:
                self.assertEqual(error(list(result[entry].values()), judge["X"], judge["T"]), 0)
            elif "expected" in judge:
                pairs = zip(result, judge["expected"], strict=True)
                for actual, right in pairs if task == "train" else [(result, judge["expected"])]:
                    self.assertTrue(np.allclose(actual, right, atol=1e-5))
            else:
                self.assertEqual(error(list(result), judge["X"], judge["T"]), 0)
                if judge["held_X"] is not None:
                    self.assertLessEqual(error(list(result), judge["held_X"], judge["held_T"]), 0.1)


for name in CASES:
    setattr(Perceptron, f"test_{name}", lambda self, task=name: self.check(task))

unittest.main(argv=sys.argv[:1])
