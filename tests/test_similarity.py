"""Reading code, and telling copies from independent work."""

from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import copies_found, disguises
from grader import labs
from grader.intake.submissions import submission
from grader.labs import samples
from grader.similarity import fingerprints, grouping
from grader.similarity.leads import clusters_among
from grader.similarity.works import Reader, Work

LAB = labs.find("perceptron")
READER = Reader(LAB)
SOLUTIONS = copies_found.sample("perceptron")["solutions"]
measured = cache(copies_found.measure)

MATLAB = """\
function Y = simulate(W, b, X)
  Y = hardlim(X * W' + repmat(b(:)', size(X, 1), 1));
end
function [W, b] = train(X, T, epochs)
  W = zeros(size(T, 2), size(X, 2));
  b = zeros(size(T, 2), 1);
  for pass = 1:epochs
    wrong = 0;
    for q = 1:size(X, 1)
      e = T(q, :)' - simulate(W, b, X(q, :))';
      W = W + e * X(q, :);
      b = b + e;
      wrong = wrong + any(e);
    end
    if wrong == 0
      break
    end
  end
end
"""
MATLAB_DISGUISED = """\
function [ves,sdvig]=train(P,goal,most) % it's mine
%{
ves = ones(3);
%}
ves=zeros(size(goal,2), ...
   size(P,2)); sdvig=zeros(size(goal,2),1);
spare = linspace(0, 1, 5);
for k=1:most, bad=0;
for n=1:size(P,1)
d=goal(n,:)'-simulate(ves,sdvig,P(n,:))';  # the error
disp('it''s a step'); if false, ves = -ves; end
ves=ves+d*P(n,:); sdvig+=d; bad=bad+any(d);
endfor
if (bad==0), break; end
end
function out=simulate(A,c,P)
out=hardlim(P*A'+repmat(c(:)',size(P,1),1));
function unused(x)
plot(x, sin(x));
"""


def prints(source, file="lab.py"):
    return READER.code({file: source}).prints


def disguised(source, chosen, seed=0):
    ending, text = disguises.disguised(source, chosen, Random(seed), LAB.functions)
    return READER.code(submission("", {"lab" + ending: text.encode()}).sources)


def clusters(codes):
    works = [Work(name, "student", codes[name], party) for party, name in enumerate(codes)]
    return clusters_among(READER.reference(), works)


def honest(*names):
    return {name: READER.code({"lab.py": SOLUTIONS[name]}) for name in names}


@pytest.mark.parametrize("lab", copies_found.LABS)
def test_at_least_95_percent_of_copies_are_found(lab):
    figures = measured(lab)
    assert len(figures.missed) <= 0.05 * len(figures.copies)
    assert not figures.like_the_reference


def test_at_most_1_percent_of_independent_pairs_are_raised():
    shortest, backprop, kohonen = figures = list(map(measured, copies_found.LABS))
    assert sum(len(each.raised) for each in figures) <= 0.01 * sum(each.pairs for each in figures)
    assert len(shortest.raised) <= 0.01 * shortest.pairs
    assert len(kohonen.raised) <= 0.01 * kohonen.pairs
    # Three writers gave backprop the very same statements, which alone is 1.09% of its pairs.
    assert len(backprop.identical) == 3
    assert len(backprop.raised) - 3 <= 0.01 * backprop.pairs


@pytest.mark.parametrize("disguise", disguises.NAMES)
def test_a_mechanical_disguise_changes_no_fingerprint(disguise):
    for name in ("a06", "b04"):
        assert disguised(SOLUTIONS[name], [disguise]).prints == prints(SOLUTIONS[name])


def test_matlab_is_read_through_its_disguises():
    assert prints(MATLAB_DISGUISED, "lab.m") == prints(MATLAB, "lab.m")
    assert len(prints(MATLAB, "lab.m")) >= grouping.FEWEST_PRINTS
    assert prints(MATLAB.replace("any(e)", "sum(abs(e))"), "lab.m") != prints(MATLAB, "lab.m")


def test_matlab_copies_are_a_cluster():
    files = {"koval": MATLAB, "bondar": MATLAB_DISGUISED}
    codes = {
        name: READER.code(submission(name, {"lab.m": text.encode()}).sources)
        for name, text in files.items()
    }
    assert [each.students for each in clusters(codes | honest("a01"))] == [["koval", "bondar"]]


def test_neither_a_syntax_error_nor_a_second_file_hides_code():
    source = SOLUTIONS["a04"]
    head, tail = source.split("def train")
    assert prints(head + "x = (1,\n'\ndef broken(:\ndef train" + tail) == prints(source)
    assert READER.code({"a.py": head, "b.py": "def train" + tail}).prints == prints(source)


def test_a_name_given_by_the_walrus_is_a_variable():
    source = "def train(X):\n    return (h := X.sum()) * h"
    assert prints(source) == prints(source.replace("h", "total"))


def test_starters_are_not_a_cluster():
    begun = samples.starter(LAB).replace("raise NotImplementedError", "return 1 * (n >= 0)", 1)
    assert not prints(samples.starter(LAB))
    assert not prints(samples.matlab_starter(LAB), "lab.m")
    assert not clusters({name: READER.code({"lab.py": begun}) for name in "abc"})


@pytest.mark.parametrize("others", [0, 16])
def test_a_widely_shared_file_is_one_cluster(others):
    edits = copies_found.sample("perceptron")["edited"]["a08"]
    copies = {}
    for number in range(max(others * 3 // 2, 3)):
        source = SOLUTIONS["a08"]
        for old, new in Random(number).sample(sorted(edits.items()), 2):
            source = source.replace(old, new)
        copies[f"copy {number}"] = disguised(source, ["rename", "reorder"], number)
    rest = honest(*[name for name in SOLUTIONS if name[0] in "bc"][:others])
    assert [each.students for each in clusters(copies | rest)] == [list(copies)]


def test_small_changes_do_not_chain_unlike_files_together():
    files = [frozenset(range(start, start + 200)) for start in range(0, 2000, 10)]
    groups = grouping.alike(files, reference=frozenset())
    assert max(len(group.members) for group in groups) > 1
    for group in groups:
        assert all(len(file & group.centre) > 100 for file in group.members)


def test_a_copy_of_the_reference_is_found():
    edited = LAB.source.replace("np.outer(", "np.multiply.outer(")
    assert edited != LAB.source
    found = clusters({"copy": disguised(edited, disguises.NAMES)} | honest("a01", "a07", "b02"))
    assert [(each.students, each.as_json()["reference"]) for each in found] == [(["copy"], True)]


def test_code_past_the_limit_is_cut_and_the_solution_goes_first():
    padding = "#" * fingerprints.MAX_CHARACTERS
    code = READER.code({"a.py": padding, "z.py": SOLUTIONS["a04"]})
    assert code.is_cut and code.prints == prints(SOLUTIONS["a04"])


PIECES = [
    *"()[]{}:;,.=@'\"#%\\\n\t x1",
    *("def ", "class ", "function ", "train", "return ", "if ", "end", "for ", "import ", "+="),
    *("\ndef train(x):\n ", "\nfunction x = train(x)\n", "...", '"""', 'f"', ":=", "\ud800", "\f"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([".py", ".m"]))
def test_any_text_is_read_and_its_statements_lie_within_it(text, ending):
    source = {".py": "def train(x):\n return ", ".m": "function x = train(x)\nx = "}[ending] + text
    code = fingerprints.read({"lab" + ending: source}, ["train"])
    for _shape, passage in code.shapes:
        assert 1 <= passage.lines.start < passage.lines.stop <= source.count("\n") + 2
