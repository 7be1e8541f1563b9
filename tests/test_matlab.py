"""What a MATLAB student hands in and is told, with and without Octave."""

import io
import json
import subprocess
import sys
import zipfile

import pytest
from conftest import RIGHT as PYTHON
from conftest import SECRET, results

from benchmarks import matlab, trial
from grader import labs
from grader.core.results import Example
from grader.errors import SandboxError
from grader.labs import samples
from grader.sandbox.octave import locating, proof
from grader.sandbox.octave.sources import File
from grader.sandbox.plain import PlainSandbox

LAB = labs.find("perceptron")
RIGHT = matlab.right(LAB, 7)
FILES = {f"{each.name}.m": each.text for each in File("lab.m", RIGHT).functions}
FILES["main.m"] = "variant = 7"
pytestmark = pytest.mark.xdist_group("matlab")


@pytest.fixture(scope="module")
def graded(octave, sandbox):
    grader = trial.course(LAB, sandbox, SECRET)
    yield lambda files: matlab.grade(grader, files)
    grader.close()


def task_of(result, name):
    return next(task for task in result.tasks if task.name == name)


def renamed(old, new):
    return {new if name == old else name: text for name, text in FILES.items()}


OWN_COPY = "\nfunction y = hardlim(n)\n y = ~(n < 0);\nend"
HELPED = "function y = hardlim(n)\n y = helper(n);\nend\nfunction y = helper(n)\n y = n >= 0;\nend"
ACCEPTED = {
    "a file named otherwise": renamed("two_layer.m", "lab1-1.m"),
    "a header named otherwise": FILES | {"hardlim.m": "function y = Untitled(n)\ny = n >= 0;"},
    "a copy as a subfunction": FILES | {"simulate.m": FILES["simulate.m"] + OWN_COPY},
    "helpers of one name": FILES
    | {"hardlim.m": HELPED, "a.m": "function helper(n)\nend"}
    | {"answers.m": FILES["answers.m"] + "\nfunction helper()\nend"},
    "a main function": {
        "lab1.m": "function lab1\nVARIANT = 7;\nend\n" + RIGHT[RIGHT.index("function") :]
    },
    "a script and data of its own": FILES
    | {"hardlim.m": "function y = hardlim(n)\nsettings\ny = n >= level;"}
    | {"settings.m": "level = load('level.txt');", "level.txt": "0"},
    "Octave's own syntax": FILES
    | {"hardlim.m": "# a\nfunction y = hardlim(n)\nif 1\ny = !(n < 0);\nendif\nendfunction"},
    "both starters beside it": FILES
    | {"lab.py": samples.starter(LAB), "lab.m": samples.matlab_starter(LAB)},
    "Python, beside the starter": {"lab.py": PYTHON, "lab.m": samples.matlab_starter(LAB)},
    "its own `clip`": FILES | {"hardlim.m": HELPED.replace("helper", "clip")},
    "an identical copy": FILES | {"train - Copy.m": FILES["train.m"]},
    "a live script beside it": FILES | {"report.mlx": b"PK"},
}


@pytest.mark.parametrize("form", ACCEPTED)
def test_forms_of_a_right_submission(form, graded):
    result = graded(ACCEPTED[form])
    assert result.score == 100, (result.flags, [task.message for task in result.tasks])


def with_hardlim(body):
    return FILES | {"hardlim.m": f"function y = hardlim(n)\n{body}\nend"}


@pytest.mark.parametrize(
    ("files", "flag", "says"),
    [
        ({"lab.mlx": b"PK"}, "unreadable", "save it as a .m file"),
        ({"lab.mlx": b"PK", "lab.m": samples.matlab_starter(LAB)}, "unreadable", "lab.mlx"),
        ({"a.m": RIGHT, "b.m": RIGHT + "x = 1;"}, "two-candidates", "a.m, b.m"),
        ({"a.m": RIGHT, "b.py": PYTHON}, "two-candidates", "b.py, a.m"),
        (RIGHT.replace("VARIANT = 7;", "VARIANT = [];"), "no-variant", "VARIANT"),
        (
            with_hardlim("t = table(n);\ny = tansig(t.n) >= 0;"),
            "octave-lacks",
            "`table` (line 2 of hardlim.m); `tansig` (line 3 of hardlim.m)",
        ),
        (with_hardlim("y = normcdf(n) >= 0.5;"), "octave-lacks", "`normcdf`"),
        (with_hardlim("y = cumsum(n, 3, 'reverse') >= 0;"), "octave-lacks", "reverse"),
        (with_hardlim("y = normalize(n, 'medianiqr');"), "octave-lacks", "medianiqr"),
        (with_hardlim('s = "ab"; y = (n >= 0) / numel(s);'), "octave-lacks", "numel(s)"),
    ],
)
def test_what_needs_attention(files, flag, says, graded):
    result = graded(files)
    assert (result.status, result.score) == ("needs_attention", None)
    assert result.flags[0].name == flag and says in result.flags[0].text


@pytest.mark.parametrize(
    "body",
    [
        "y = nn >= 0;",
        "if false, table = 1; end\ny = table;",
        "if false, width = 1; end\ny = width;",
    ],
)
def test_a_slip_is_not_taken_for_a_gap_in_octave(body, graded):
    task = task_of(graded(with_hardlim(body)), "hardlim")
    assert "undefined" in task.finding and "spelt" in task.advice


def test_a_mistake_beside_strings_that_work_is_the_students(graded):
    body = 'kind = "step"; disp("n: " + n); y = (n > 0) * (kind == "step");'
    assert "should be" in task_of(graded(with_hardlim(body)), "hardlim").finding


def test_a_missing_end_is_a_syntax_error_with_its_line(graded):
    body = "function y = hardlim(n)\n  y = n;\n  if 1\n    y = n >= 0;\nend\nfunction f()\nend"
    task = task_of(graded(FILES | {"hardlim.m": body}), "hardlim")
    assert "syntax error: 'if' has no 'end', line 3 of hardlim.m" in task.finding


@pytest.mark.parametrize("body", ["y = sum(n * [1; 2; 3; 4; 5], 'all');", "if 1, y = n{1}; end"])
def test_an_error_beside_newer_syntax_is_the_students(body, graded):
    assert "stopped with an error" in task_of(graded(with_hardlim(body)), "hardlim").finding


def test_the_toolbox_does_not_stand_in_for_a_missing_function(graded):
    result = graded({name: text for name, text in FILES.items() if name != "hardlim.m"})
    assert "is not defined" in task_of(result, "hardlim").finding
    assert "`hardlim` from a MATLAB toolbox" in task_of(result, "simulate").finding


@pytest.mark.parametrize("wrong", ["b = b + e(5);", "b = b + * e;", "b = repmat();"])
def test_an_error_is_placed_in_its_file_and_line(wrong, graded):
    source = matlab.edited(RIGHT, "b = b + e;", wrong)
    train = task_of(graded({"work/my lab.m": source}), "train")
    assert train.score == 0 and "makeinfo" not in train.finding
    assert train.excerpt.file == "work/my lab.m"
    assert wrong in source.split("\n")[train.excerpt.marked - 1]


def test_values_shapes_and_indices_are_shown_as_in_matlab(graded):
    silent = "Y(s, q) = hardlim(n) * ~isequal([size(X), q], [2 3 2]);"
    longer = "W2, b2, H); Y(:, end + 1) = 0;"
    result = graded(matlab.edited(RIGHT, "Y(s, q) = hardlim(n);", silent, "W2, b2, H);", longer))
    simulate = task_of(result, "simulate")
    assert simulate.signature == "Y = simulate(W, b, X)"
    assert simulate.example == Example(
        [("W", "[1 2; -1 1]"), ("b", "[-2; 1]"), ("X", "[0 3 1; 1 1 -1]")],
        expected="[1 1 0; 1 0 0]",
        returned="[1 0 0; 1 0 0]",
    )
    assert "`Y(1, 2)` should be 1, and yours is 0" in simulate.finding
    assert "should have the shape 1×4" in task_of(result, "two_layer").finding
    assert task_of(result, "train").signature == "[W, b] = train(X, T, epochs)"


def test_a_verdict_is_not_remembered_from_the_other_language(graded):
    in_python = graded({"lab.py": PYTHON.replace("(n >= 0) * 1", "None")})
    in_matlab = graded(with_hardlim("y = []; n;"))
    assert "`None`" in task_of(in_python, "hardlim").advice
    assert "no output" in task_of(in_matlab, "hardlim").advice
    transposed = graded(matlab.edited(RIGHT, "W2, b2, H);", "W2, b2, H)';"))
    assert "Samples are columns" in task_of(transposed, "two_layer").advice


def test_hidden_data_cannot_leave_in_an_error(graded):
    leak = "errors = 0; if size(X, 2) == 7, error('%g ', X); end"
    train = task_of(graded(matlab.edited(RIGHT, "errors = 0;", leak)), "train")
    public = [
        case
        for check in trial.course(LAB, None, "").syllabus.tasks(7)[3].checks
        for case in check.cases
    ]
    (X,) = [case.arguments[0] for case in public if len(case.arguments[0]) == 7]
    assert " ".join(f"{each:g}" for each in X.ravel()) in train.finding


def test_an_own_lab_takes_matlab(octave, labgrade, tmp_path):
    labgrade("init")
    labgrade("new-lab", "means")
    (tmp_path / "lab.m").write_text(
        "VARIANT = 1;\n"
        "function m = weighted_mean(x, w), m = w' * x / sum(w); end\n"
        "function v = weighted_variance(x, w)\n"
        "v = weighted_mean(x.^2, w) - weighted_mean(x, w)^2; end"
    )
    assert "100 / 100" in labgrade("check", "means", "lab.m").stdout


@pytest.mark.parametrize("found", [None, "/bin/false"])
def test_without_a_working_octave_there_is_no_mark(found, octave, monkeypatch):
    grader = trial.course(LAB, PlainSandbox(), SECRET)
    with monkeypatch.context() as patched:
        patched.setattr(locating, "find", lambda: found)
        result = matlab.grade(grader, RIGHT)
    assert (result.status, result.score) == ("needs_attention", None)
    assert [flag.name for flag in result.flags] == ["no-octave"]
    assert matlab.grade(grader, RIGHT).score == 100


def test_the_proof_fails_for_an_octave_that_is_not_confined(octave):
    with pytest.raises(SandboxError, match="not closed: read, write, network, process, signal"):
        proof.prove(PlainSandbox(), octave, confined=True)


def test_octave_is_found_in_its_usual_folder_on_windows(tmp_path, monkeypatch):
    program = tmp_path / "GNU Octave/Octave-9.2.0/mingw64/bin/octave-cli"
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    monkeypatch.setenv("ProgramFiles", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert locating.find() == program.resolve()


def test_the_kit_check_and_grade(octave, confined, labgrade, tmp_path):
    assert "GNU Octave" in labgrade("doctor").stdout
    kit = tmp_path / "Мої лаби"
    zipfile.ZipFile(io.BytesIO(trial.kit(LAB, 7).zipped())).extractall(kit)
    sheet = (kit / "handouts/variant-07-matlab.html").read_text(encoding="utf-8")
    assert "[W, b] = train(X, T, epochs)" in sheet and "numpy" not in sheet
    assert (kit / "lab.m").read_text(encoding="utf-8") == samples.matlab_starter(LAB)
    (tmp_path / "class").mkdir()
    for name, text in FILES.items():
        with zipfile.ZipFile(tmp_path / "class/koval.zip", "a") as archive:
            archive.writestr(f"lab 1/{name}", text.replace("b = b + e;", ""))
    command = [sys.executable, "-E", "check.py", tmp_path / "class/koval.zip", "--json"]
    in_the_kit = json.loads(subprocess.run(command, cwd=kit, capture_output=True).stdout)
    checked = json.loads(
        labgrade("check", "perceptron", "class/koval.zip", "--json", status=1).stdout
    )
    labgrade("grade", "perceptron", "class")
    for result in (in_the_kit, checked, results(tmp_path / "results/perceptron")["koval"]):
        assert result["tasks"][3]["mistakes"] == ["bias-not-learned"]
        assert result["score"] == 60
