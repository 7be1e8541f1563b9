import json
import os
import re
import subprocess

import pytest
from conftest import RIGHT

from grader.core.figures import Axes, Figure, Layer
from grader.reports import drawing, pages

MARKUP = "<img src=//x.invalid onerror=alert(1)>"


@pytest.fixture
def in_browser(chromium, tmp_path):
    """Shows a page 360 pixels wide, and gives the value of a script run on it as `page`."""

    def run(page, script):
        (tmp_path / "page.html").write_bytes(page)
        (tmp_path / "frame.html").write_text(
            '<iframe src="page.html" width="360" height="9000"></iframe><script>onload = () => {'
            "const page = frames[0].document;"
            f"document.body.textContent = 'RESULT' + JSON.stringify((() => {{ {script} }})()) }}"
            "</script>"
        )
        flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
        flags += "disable-component-update disable-sync allow-file-access-from-files dump-dom"
        flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
        command = [chromium, *(f"--{flag}" for flag in flags.split())]
        command += [f"--user-data-dir={tmp_path / 'profile'}", (tmp_path / "frame.html").as_uri()]
        dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
        return json.loads(re.search(r"RESULT(.*?)\s*</body>", dom, re.S)[1])

    return run


def test_a_report_stands_alone_and_keeps_the_students_text_as_text(grade):
    source = RIGHT.replace("return W, b", f"raise ValueError('{MARKUP}')") + f"'{MARKUP}' + 1"
    page = pages.report("Lab", grade("perceptron", source), self_check=False).decode()
    assert MARKUP not in page
    assert page.count("&lt;img src=//x.invalid") == 3
    assert "<script" not in page
    assert all(
        link.startswith(("#", "data:")) for link in re.findall(r'(?:src|href)="(.*?)"', page)
    )


def test_a_report_fits_a_phone_with_the_mark_first(grade, in_browser):
    source = RIGHT.replace("b += e", "pass  # " + "long" * 40)
    seen = in_browser(
        pages.report("Lab", grade("perceptron", source), self_check=False),
        """return [page.documentElement.scrollWidth, page.body.innerText.split("\\n")[0],
                   [...page.images].map(image => image.naturalWidth > 0)]""",
    )
    assert seen == [360, "60 / 100", [True] * 4]


def test_the_class_table_sorts_by_number_with_blanks_last(grade, in_browser):
    sources = [RIGHT.replace("b += e", "pass"), "def f(): pass", RIGHT, RIGHT.split("def two")[0]]
    results = [grade("perceptron", source) for source in sources]
    page = pages.class_page("Lab", [task.name for task in results[0].tasks], results, True)
    orders = in_browser(
        page,
        """const table = page.querySelector(".sortable");
           return [0, 1].map(() => (table.querySelectorAll("th button")[2].click(),
               [...table.tBodies[0].rows].map(row => row.cells[2].innerText)))""",
    )
    assert orders == [["9", "60", "100", ""], ["100", "60", "9", ""]]
    assert page.index(b"Needs your attention") < page.index(b"Spread of marks")


def test_a_point_is_drawn_where_the_axes_say():
    def drawn_at(point, **options):
        axes = Axes((0, 10), (1, 100), **options)
        picture = drawing.svg(Figure("", axes, (Layer("plus", "red", ((point,),)),)))
        return tuple(map(float, re.search(r'<use .*? x="(.*?)" y="(.*?)"', picture).groups()))

    (left, bottom), (right, top) = drawn_at((0, 1)), drawn_at((10, 100))
    assert left < right and top < bottom
    middle = pytest.approx(((left + right) / 2, (top + bottom) / 2))
    assert drawn_at((5, 50.5)) == middle
    assert drawn_at((5, 10), log_y=True) == middle
