"""Variants that an instructor writes for a built-in lab."""

import pytest
import yaml
from conftest import RIGHT, SECRET, WRONG

from benchmarks import trial
from grader import labs
from grader.errors import UserError
from grader.files import data_folder
from grader.labs.casebook import Casebook
from grader.labs.reach import tasks_reached
from grader.labs.variants import Variants
from grader.verification import Claim, Verification
from grader.yaml_files import YamlFile

ALTERNATING = {"x1": list(range(12)), "x2": [0] * 12, "y": [0, 1] * 6}


def casebook(course, name, changes):
    """With a variant 7 that is the packaged one, changed; `a.b` is the field b of a."""
    variant = YamlFile(data_folder("variants") / f"{name}.yaml").data["variants"][7]
    for field, value in changes.items():
        part, _dot, inner = field.partition(".")
        variant[part] = variant[part] | {inner: value} if inner else value
    (course / "variants").mkdir()
    (course / "variants" / f"{name}.yaml").write_text(yaml.safe_dump({"variants": {7: variant}}))
    lab = labs.find(name)
    return Casebook(lab, Variants(lab, course, SECRET), SECRET)


@pytest.mark.parametrize(
    ("name", "changes", "problem"),
    [
        ("perceptron", {"x1": [0, 1, 0, 1], "x2": [0, 0, 1, 2], "y": [0, 1, 1, 0]}, ""),
        ("perceptron", ALTERNATING, "no two lines"),
        ("forecast", {"width": 1, "hidden": 1}, "cannot be graded fairly"),
        # The median of three runs would hide it, and students would lose their margin.
        ("kohonen", {"layer.epochs": 1}, "the reference itself loses points for `train_comp"),
    ],
)
def test_verify_says_whether_a_variant_can_be_solved(tmp_path, sandbox, name, changes, problem):
    found = Verification(casebook(tmp_path, name, changes), sandbox).test(Claim("reference", 7))
    assert found.problem.startswith("Variant 7 cannot be solved: ") == bool(problem)
    assert problem in found.problem if problem else not found.problem


def test_a_missing_data_file_is_told_with_its_variant(tmp_path):
    with pytest.raises(UserError, match=r"variants → 7: There is no file"):
        casebook(tmp_path, "forecast", {"process": None, "file": "no.csv", "column": "a"})


@pytest.mark.parametrize(
    ("changes", "source", "score"),
    [({}, WRONG, 60), (ALTERNATING, RIGHT, None)],
    ids=["good", "bad"],
)
def test_only_a_solvable_variant_costs_points(tmp_path, sandbox, changes, source, score):
    book = casebook(tmp_path, "perceptron", changes)
    grader = book.grader(sandbox)
    assert trial.grade(grader, book.lab, source, 7).score == score
    grader.close()


def test_a_mistake_reaches_the_tasks_that_call_what_it_edits():
    lab = labs.find("kohonen")
    reached = {each.hint.name: tasks_reached(lab, each) for each in lab.mistakes}
    assert reached["shares-returned"] == {
        *("learncon", "train_competitive"),
        *("negdist", "compet", "learnk"),  # which train_competitive uses
    }
    assert {"som_step", "train_som", "train_competitive"} <= reached["farthest-wins"]
