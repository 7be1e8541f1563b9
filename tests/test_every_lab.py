"""What must hold of each lab. `labgrade verify` and the calibrations do the same at full length."""

import pytest
from conftest import SECRET

from benchmarks import trial
from grader import labs
from grader.labs.casebook import Casebook
from grader.reports import pages
from grader.verification import Verification

pytestmark = pytest.mark.parametrize("name", labs.names())


def test_a_lab_has_100_points_50_variants_and_a_catalogue(name):
    lab = labs.find(name)
    assert lab.points == 100
    assert sorted(trial.variants(lab).listed) == list(range(51))
    assert len({mistake.hint.name for mistake in lab.mistakes}) == len(lab.mistakes) >= 8
    assert lab.questions


def test_verify_holds_on_two_variants_and_every_mistake(name, sandbox):
    lab = labs.find(name)
    verification = Verification(Casebook(lab, trial.variants(lab), SECRET), sandbox)
    claims = [c for c in verification.claims() if c.kind != "reference" or c.variant in (0, 23)]
    assert [finding for finding in map(verification.test, claims) if finding.problem] == []


def test_solutions_unlike_the_reference_get_full_marks_and_pictures(name, grade):
    lab = labs.find(name)
    solutions = trial.solutions(lab, "right_*.py")
    assert len(solutions) >= 2
    for source in solutions.values():
        result = grade(name, trial.with_answers(lab, source, 7))
        assert [task.message for task in result.tasks if not task.passed] == []
        assert result.score == 100
        assert b"data:image/svg+xml" in pages.report(lab.title, result, self_check=False)


def test_the_key_of_the_worked_examples_has_pictures_and_working(name):
    lab = labs.find(name)
    page = pages.key_page(lab.title, 0, lab.key(trial.variants(lab)[0]), lab.questions)
    assert b"data:image/svg+xml" in page
    assert b'<table class="working">' in page
