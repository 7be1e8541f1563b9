"""The fastest way to grade without labgrade: one fresh unittest process a submission.

It makes labgrade's checks on labgrade's cases, and nothing else: no sandbox, no diagnosis, no
follow-through, no report. Run as `python baseline.py SUBMISSION CASES_FOLDER`. The peers
call `check` from their own tests.
"""

import pickle
import runpy
import sys
import unittest
from typing import Any

import numpy as np


def cases_of(student: dict[str, Any], folder: str) -> Any:
    with open(f"{folder}/{student['VARIANT']}.pickle", "rb") as file:
        return pickle.load(file)


def error(layers: list[Any], X: Any, T: Any) -> float:
    for W, b in zip(layers[::2], layers[1::2], strict=True):
        X = (X @ np.asarray(W).T + b >= 0).astype(float)
    return float((X != T).mean())


def check(student: dict[str, Any], cases: Any, task: str) -> None:
    function, _dot, entry = task.partition(".")
    for arguments, judge in cases[task]:
        result = student[function](*arguments)
        if entry:
            assert error(list(result[entry].values()), judge["X"], judge["T"]) == 0
        elif "expected" in judge:
            pairs = zip(result, judge["expected"], strict=True)
            for actual, right in pairs if task == "train" else [(result, judge["expected"])]:
                assert np.allclose(actual, right, atol=1e-5)
        else:
            assert error(list(result), judge["X"], judge["T"]) == 0
            if judge["held_X"] is not None:
                assert error(list(result), judge["held_X"], judge["held_T"]) <= 0.1


if __name__ == "__main__":
    student = runpy.run_path(sys.argv[1])
    cases = cases_of(student, sys.argv[2])
    tests = [
        unittest.FunctionTestCase(lambda task=task: check(student, cases, task))  # type: ignore[misc]
        for task in cases
    ]
    sys.exit(not unittest.TextTestRunner().run(unittest.TestSuite(tests)).wasSuccessful())
