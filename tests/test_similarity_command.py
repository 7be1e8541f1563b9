"""Leads from a course's store, and their pages."""

import json
import zipfile

import pytest
from conftest import RIGHT

from benchmarks.copies_found import sample
from grader import labs
from grader.cli import running
from grader.course.folder import Course
from grader.course.importing import take_in
from grader.course.ledger import Ledger
from grader.errors import UserError
from grader.labs.variants import Variants
from grader.similarity.leads import find_leads
from grader.similarity.pages import Pages

LAB = labs.find("perceptron")
SOLUTIONS = sample("perceptron")["solutions"]


def write(folder, files):
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def leads_of(folder, *downloads, against=()):
    """Takes the downloads in one after another, and grades nothing."""
    course = Course(folder)
    with running.opened(course, may_start=True) as store:
        for number, files in enumerate(downloads):
            take_in(store, LAB, write(folder / f"download {number}", files), [], None)
        return find_leads(Ledger(store, course.settings, LAB), Variants(LAB), against)


def with_answers(source, variant, answers):
    head = source[: source.index("def answers")].replace("VARIANT =", "OLD =")
    return f"{head}\nVARIANT = {variant}\ndef answers():\n    return dict({answers!r})\n"


def test_the_command_finds_copies_and_changes_no_mark_or_report(course):
    key = LAB.answers(Variants(LAB)[3])
    course.write(
        {
            "class/koval.py": SOLUTIONS["a04"],
            "class/<b>bondar.py": with_answers(SOLUTIONS["a04"], 9, key).replace(
                "def suma", "# <script>\ndef suma"
            ),
            "class/honest.py": SOLUTIONS["a06"],
            "class/blank.py": "VARIANT = 1\ndef train(X, T, epochs): pass",
            "2025/old.py": SOLUTIONS["a06"],
            "results/perceptron/similarity/7-1.html": "from an earlier run",
        }
    )
    course.run("grade", "class", "-j1")
    kept = [*course.out.glob("reports/*"), course.out / "results.json"]
    before = [path.read_bytes() for path in kept]
    done = course.labgrade("similarity", "perceptron", "--json", "--against", "2025")
    found = json.loads(done.stdout)
    (cluster,) = found["clusters"]
    assert set(cluster["students"]) == course.results.keys() - {"honest", "blank"}
    assert [(e["students"], e["earlier"]) for e in found["earlier"]] == [
        (["honest"], ["2025: old"])
    ]
    assert [(each["variant"], each["fits"]) for each in found["other_variant"]] == [(9, [3])]
    assert found["too_short"] == ["blank"]
    assert [path.read_bytes() for path in kept] == before
    assert 'href="similarity.html"' in (course.out / "index.html").read_text("utf-8")
    index = (course.out / "similarity.html").read_text("utf-8")
    pairs = {page.name: page.read_text("utf-8") for page in course.out.glob("similarity/*")}
    assert len(pairs) == 2 and all(f'"similarity/{name}"' in index for name in pairs)
    said = course.labgrade("similarity", "perceptron", "--against", "2025").stdout
    assert "Clusters of similar code: 2." in said and index.count('id="cluster-') == 2
    everything = index + "".join(pairs.values())
    assert "# &lt;script&gt;" in everything and 'class="shared"' in everything
    assert "<script>" not in everything and "<b>bondar" not in everything


def test_a_computed_table_of_another_variant_is_traced_to_its_owner(confined, labgrade, hand_in):
    lab = labs.find("backprop")
    source, table = sample("backprop")["solutions"]["a01"], lab.answers(Variants(lab)[5])
    computed = with_answers(source, 6, table).replace("dict({", "(lambda rows: rows)({")
    files = {
        "owner.py": with_answers(source, 5, table),
        "borrower.py": computed,
        "slip.py": with_answers(source, 5, table | {"A1": [0.1, 0.2]}),
    }
    labgrade("grade", "backprop", hand_in(files), "-j1", "--no-reports")
    found = json.loads(labgrade("similarity", "backprop", "--json").stdout)
    lead = {"student": "borrower", "variant": 6, "fits": [5], "same_as": ["owner"]}
    assert found["other_variant"] == [lead | {"may_be_chance": False}]
    assert found["clusters"][0]["students"] == ["borrower", "owner", "slip"]


def test_a_team_and_a_students_own_attempts_are_no_match(tmp_path):
    (tmp_path / "roster.csv").write_text("name,team\nkoval,Owls\nbondar,Owls\nlysenko,\n")
    first = {"koval.py": RIGHT, "bondar.py": RIGHT, "lysenko.py": SOLUTIONS["a04"]}
    leads = leads_of(tmp_path, first, {"lysenko.py": SOLUTIONS["a04"] + "# again"})
    assert leads.compared == 3 and not leads.clusters


def test_a_copy_that_was_replaced_is_still_found(tmp_path):
    first = {"koval.py": SOLUTIONS["a04"], "bondar.py": SOLUTIONS["a04"]}
    (cluster,) = leads_of(tmp_path, first, {"bondar.py": SOLUTIONS["b04"]}).clusters
    assert [(work.author, work.attempt) for work in cluster.likeness] == [
        ("bondar", 1),
        ("koval", 1),
    ]


def test_earlier_work_comes_from_a_course_or_a_download(tmp_path):
    leads_of(tmp_path / "2024", {"first.py": SOLUTIONS["a04"], "second.py": SOLUTIONS["a04"]})
    with zipfile.ZipFile(tmp_path / "2025.zip", "w") as archive:
        archive.writestr("Old Hand_101_assignsubmission_file/lab.py", SOLUTIONS["b04"])
    files = {"koval.py": SOLUTIONS["b04"], "bondar.py": SOLUTIONS["a04"], "own.py": RIGHT}
    leads = leads_of(tmp_path / "now", files, against=[tmp_path / "2024", tmp_path / "2025.zip"])
    found = leads.as_json()
    assert not found["clusters"]
    first, second = found["earlier"]
    assert (first["students"], first["earlier"]) == (["bondar"], ["2024: first", "2024: second"])
    assert second["students"] == ["koval"] and "2025.zip: Old Hand" in second["earlier"][0]
    with pytest.raises(UserError, match="this course itself"):
        leads_of(tmp_path / "now", against=[tmp_path / "now"])
    with pytest.raises(UserError, match="no work for the lab"):
        leads_of(tmp_path / "now", against=[write(tmp_path / "essays", {"essay.txt": "words"})])


def test_pages_grow_with_the_cluster_and_not_with_its_pairs(tmp_path):
    def size(count):
        files = {f"s{number}.py": f"{RIGHT}# {number}" for number in range(count)}
        return sum(map(len, Pages(leads_of(tmp_path / str(count), files)).values()))

    assert size(41) < 4.1 * size(11)
