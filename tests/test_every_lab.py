"""What must hold of each lab. `labgrade verify` and the calibrations do the same at full length."""

import pytest
from conftest import SECRET
from msgspec.structs import replace

from benchmarks import trial
from grader import labs
from grader.labs.casebook import Casebook
from grader.reports import pages
from grader.verification import Claim, Verification

pytestmark = pytest.mark.parametrize("name", labs.names())


def test_a_lab_has_100_points_50_variants_and_a_catalogue(name):
    lab = labs.find(name)
    assert lab.points == 100
    assert sorted(trial.variants(lab).listed) == list(range(51))
    assert len({mistake.hint.name for mistake in lab.mistakes}) == len(lab.mistakes) >= 8
    assert lab.questions


def with_one_long_run(task):
    """Where the median or best of several runs counts, one is enough to name a mistake."""
    checks = [replace(c, cases=c.cases[:1]) if c.decided_by != "worst" else c for c in task.checks]
    return replace(task, checks=checks)


def test_verify_holds_on_two_variants_and_every_mistake(name, sandbox):
    lab = labs.find(name)
    verification = Verification(Casebook(lab, trial.variants(lab), SECRET), sandbox)
    assert [verification.test(Claim("reference", n)).problem for n in (0, 23)] == ["", ""]
    in_full = verification.casebook.tasks
    verification.casebook.tasks = lambda variant: list(map(with_one_long_run, in_full(variant)))
    claims = [claim for claim in verification.claims() if claim.kind != "reference"]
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
