"""Every lab in MATLAB: right solutions, ported mistakes, starters and wording."""

import re
from functools import cache
from pathlib import Path

import pytest
from conftest import SECRET, require

import grader
from benchmarks import matlab, trial
from grader import catalogues, labs
from grader.core.matlab import wording
from grader.labs import samples
from grader.sandbox.octave import locating
from grader.sandbox.octave.sources import File

every_lab = pytest.mark.parametrize("name", labs.names())
# Their whole runs take many seconds, and are made by benchmarks.matlab.
FIRST_CASES = {"optimization": 1, "kohonen": 1, "forecast": 1, "ga": 2, "ga-operators": 1}
pytestmark = pytest.mark.xdist_group("matlab-labs")


@pytest.fixture(scope="module")
def grader_of(sandbox):
    require(locating.find(), "Octave is not installed")
    made = []

    @cache
    def make(name):
        made.append(trial.course(labs.find(name), sandbox, SECRET))
        return made[-1]

    yield make
    for each in made:
        each.close()


def as_function_files(script):
    """Half of them without their `end`, and in a folder."""
    files = {"main.m": "VARIANT = 7;"}
    for index, piece in enumerate(File("lab.m", script).functions):
        text = piece.text.removesuffix("end") if index % 2 else piece.text
        files["work/" * (index % 2) + f"{piece.name}.m"] = text
    return files


@every_lab
def test_a_right_solution_gets_full_marks(name, grader_of):
    lab = labs.find(name)
    cut_down = matlab.only(grader_of(name), lab.functions, FIRST_CASES.get(name))
    result = matlab.grade(cut_down, matlab.right(lab, 7))
    assert result.score == 100, (result.flags, [task.message for task in result.tasks])
    assert not result.flags


@pytest.mark.parametrize("name", ["perceptron", "adaptation", "backprop", "rbf"])
def test_function_files_get_full_marks(name, grader_of):
    files = as_function_files(matlab.right(labs.find(name), 7))
    assert matlab.grade(grader_of(name), files).score == 100


@pytest.mark.parametrize(
    ("name", "mistake"), [(name, each) for name in labs.names() for each in matlab.MISTAKES[name]]
)
def test_a_mistake_is_named_as_in_python(name, mistake, grader_of):
    lab = labs.find(name)
    assert mistake in [each.hint.name for each in lab.mistakes]
    function, *edits = matlab.MISTAKES[name][mistake]
    source = matlab.edited(matlab.right(lab, 7), *edits)
    (task,) = matlab.grade(matlab.only(grader_of(name), [function]), source).tasks
    assert not task.passed
    assert [hint.name for hint in task.mistakes] == [mistake], task.message


@pytest.mark.parametrize(
    ("name", "broken", "leaning", "edit"),
    [
        ("perceptron", "hardlim", "train", ("n >= 0", "n > 0")),
        ("perceptron", "simulate", "train", ("n = b(s);", "n = -b(s);")),
        ("adaptation", "delay_inputs", "adapt_linear", ("[Xi, X]", "[0 * Xi, X]")),
        ("backprop", "forward", "train", ("W2 * A1 + b2", "W2 * A1")),
        ("rbf", "newgrnn", "newpnn", ("net.W2 = T;", "net.W2 = 2 * T;")),
        ("kohonen", "learnk", "som_step", ("(x' - W(s, :))", "x'")),
        ("approximation", "predict", "error", ("tanh(net.W1 * X + net.b1)", "(net.W1 * X)")),
        ("ga-operators", "splice", "accumulate_pop", ("[c1; c2]", "c1")),
    ],
)
def test_one_mistake_costs_once(name, broken, leaning, edit, grader_of):
    source = matlab.edited(matlab.right(labs.find(name), 7), *edit)
    first, second = matlab.grade(matlab.only(grader_of(name), [broken, leaning]), source).tasks
    assert not first.passed
    assert second.passed and f"`{broken}`" in second.credit, second.message


@every_lab
def test_the_starter_has_a_blank_for_each_function(name):
    lab = labs.find(name)
    functions = File("lab.m", samples.matlab_starter(lab)).functions
    assert [each.name for each in functions if each.is_stub] == lab.functions
    assert [each.parameters for each in functions] == list(map(lab.parameters, lab.functions))
    assert not re.search(r"[-+−]= |\[\(|A list of", samples.matlab_starter(lab))
    assert not any(name.startswith("out") for each in functions for name in each.outputs)


@pytest.mark.parametrize("name", ["perceptron", "approximation", "ga"])
def test_the_starter_earns_nothing_and_says_what_is_missing(name, grader_of):
    result = matlab.grade(grader_of(name), samples.matlab_starter(labs.find(name)), 7)
    assert result.score == 0
    for task in result.tasks:
        assert "not written yet" in task.finding or "has no value for" in task.finding


def test_the_starter_warns_of_hidden_functions():
    assert "Your `error` hides" in samples.matlab_starter(labs.find("approximation"))
    assert "The parameter `length` hides" in samples.matlab_starter(labs.find("ga-operators"))


def test_each_rewording_replaces_one_message():
    files = [*Path(grader.__file__).parent.rglob("*.py")]
    said = [each.id for each in catalogues.in_files(files)]
    said = {text if isinstance(text, str) else text[0] for text in said}
    every = list(map(labs.find, labs.names()))
    said |= {text for lab in every for text in lab.handout.theory}
    said |= {task.description for lab in every for task in lab.tasks}
    said |= {check.title for lab in every for task in lab.tasks for check in task.checks}
    tables = [wording.GENERAL, *(lab.matlab.wording for lab in every)]
    said -= {text for table in tables for text in table.values()}
    for opening in (opening for table in tables for opening in table):
        assert sum(text.startswith(opening) for text in said) == 1, opening
