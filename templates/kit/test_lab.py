"""One test a task. `pytest` checks lab.py, or the file that LAB_FILE names."""

import os
from pathlib import Path

import pytest
from check import check, task_names


@pytest.fixture(scope="module")
def outcome():
    return check(os.environ.get("LAB_FILE", Path(__file__).with_name("lab.py")))


@pytest.mark.parametrize("task", task_names())
def test_task(outcome, task):
    if outcome.leaves_out(task):
        pytest.skip(repr(outcome))
    if problem := outcome.problem(task):
        pytest.fail(problem, pytrace=False)
