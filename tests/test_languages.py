"""Russian and Ukrainian are complete, and are what students and instructors really get."""

import gettext
import io
import re
import zipfile
from functools import cache

import pytest
from conftest import WRONG

from benchmarks import trial
from grader import catalogues, i18n, labs
from grader.labs import samples
from grader.reports import pages

pytestmark = pytest.mark.xdist_group("languages")
each_language = pytest.mark.parametrize("language", catalogues.TRANSLATED)
template, read = cache(catalogues.template), cache(catalogues.read)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{\w*(?::[^{}]*)?\}|%\(\w+\)s", text)), text.count("`")


@each_language
def test_every_message_is_translated_with_its_placeholders(language):
    known = {message.id: message for message in read(language) if message.id}
    wanted = {message.id for message in template() if message.id}
    assert wanted ^ known.keys() == set(), "run `python -m grader.catalogues`"
    for english, message in known.items():
        assert len(forms(message.string)) == (3 if message.pluralizable else 1)
        for text in forms(message.string):
            assert text and not message.fuzzy, english
            assert placeholders(text) == placeholders(forms(english)[-1]), english


@each_language
def test_the_compiled_catalogue_is_up_to_date_and_has_the_plurals(language):
    content = catalogues.po_file(language).with_suffix(".mo").read_bytes()
    assert content == catalogues.compiled(language), "run `python -m grader.catalogues`"
    plural = gettext.GNUTranslations(io.BytesIO(content)).plural
    assert [plural(count) for count in (1, 2, 5, 11, 12, 21, 22, 111)] == [0, 1, 2, 2, 2, 0, 1, 2]


@pytest.fixture
def in_ukrainian():
    i18n.use_language("uk")
    yield
    i18n.use_language("en")


def english_in(page):
    """Runs of English words outside code: what never passed through gettext."""
    text = re.sub(r"<(style|script|pre|code|dd)\b.*?</\1>", "|", page.decode(), flags=re.S)
    return re.findall(r"(?:\b[A-Za-z]{3,} +){2,}[a-z]{3,}\b", re.sub(r"<[^>]*>", "|", text))


def test_english_would_be_noticed(grade):
    assert english_in(pages.report("", grade("perceptron", WRONG), self_check=False))


@pytest.mark.parametrize("name", labs.names())
def test_no_english_is_left_on_a_labs_pages(name, grade, in_ukrainian):
    lab = labs.find(name)
    variant, title = trial.variants(lab)[7], i18n._(lab.title)
    result = grade(name, samples.solution(lab, 7, variant, lab.mistakes[0]), secret="in Ukrainian")
    shown = [
        pages.report(title, result, self_check=True),
        pages.class_page(title, [task.name for task in result.tasks], [result], True),
        pages.key_page(title, 7, lab.key(variant), lab.questions),
        dict(trial.kit(lab).handouts.files([7]))["variant-07.html"],
    ]
    assert [english_in(page) for page in shown] == [[]] * 4
    assert all(b'<html lang="uk">' in page for page in shown)


def test_a_kit_speaks_the_courses_language_and_holds_no_model_answer(in_ukrainian):
    lab = labs.find("perceptron")
    with zipfile.ZipFile(io.BytesIO(trial.kit(lab, 7).zipped())) as archive:
        catalogue = archive.read("checker/grader/locale/uk/LC_MESSAGES/labgrade.mo").decode(
            errors="ignore"
        )
    assert all(i18n._(mistake.hint.advice) in catalogue for mistake in lab.mistakes)
    assert not any(i18n._(answer) in catalogue for _question, answer in lab.questions)


def test_the_course_sets_the_language(course):
    course.labgrade("init", "--language", "ru")
    course.write({"class/a.py": WRONG})
    course.run("grade", "class")
    assert "смещени" in course.results["a"]["tasks"][3]["message"].lower()
    course.write({"course.yaml": "language: uk"})
    course.run("grade")
    assert "зсув" in (course.out / "reports" / "a.html").read_text(encoding="utf-8").lower()
