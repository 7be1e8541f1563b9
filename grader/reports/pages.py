"""Fills the templates. Each page is one file that needs no network."""

import base64
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from urllib.parse import quote

import jinja2
from markupsafe import Markup, escape

from grader import __version__, i18n
from grader.core.figures import Figure
from grader.core.keys import Key
from grader.core.results import Result
from grader.core.sheets import Sheet
from grader.files import data_folder
from grader.reports.palette import COLOURS

BANDS = 10


@lru_cache(4096)
def _prose(text: str) -> Markup:
    """Text in which `backticks` mark code."""
    parts = str(escape(text)).split("`")
    return Markup("".join(f"<code>{p}</code>" if i % 2 else p for i, p in enumerate(parts)))


@lru_cache(256)
def _picture(figure: Figure) -> Markup:
    from grader.reports import drawing  # matplotlib is loaded only if there is something to draw

    content = base64.b64encode(drawing.svg(figure).encode()).decode()
    return Markup(f"data:image/svg+xml;base64,{content}")


@lru_cache(256)
def _legend(entries: tuple[tuple[str, str, str], ...]) -> Markup:
    """A class has only a few different ones."""
    return Markup(_environment().get_template("legend.html").render(entries=entries))


def _legend_of(figure: Figure) -> Markup:
    drawn = [layer for layer in figure.layers if layer.label and any(layer.paths)]
    return _legend(tuple((layer.mark, COLOURS[layer.colour], layer.label) for layer in drawn))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_folder("templates")),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.install_gettext_callables(i18n._, i18n.ngettext, newstyle=True)  # type: ignore[attr-defined]
    environment.filters.update(
        prose=_prose,
        picture=_picture,
        legend=_legend_of,
        link=quote,
        moment="{:%Y-%m-%d %H:%M}".format,
        points="{:g}".format,
        translated=i18n._,
    )
    environment.globals.update(version=__version__, language=i18n.language)
    return environment


def render(template: str, /, **values: object) -> bytes:
    return _environment().get_template(template).render(values).encode(errors="replace")


def report(title: str, result: Result, self_check: bool) -> bytes:
    return render("report.html", title=title, result=result, self_check=self_check)


def class_page(
    title: str,
    tasks: Sequence[str],
    results: Sequence[Result],
    confined: bool,
    lab: str = "LAB",
    template: str = "class.html",
    **more: object,
) -> bytes:
    graded = [result for result in results if result.status == "graded"]
    scores = sorted(result.code_score or 0.0 for result in graded)
    top = max((result.max_score for result in results), default=1)
    bands = Counter(min(int(score / top * BANDS), BANDS - 1) for score in scores)
    passes = Counter(task.name for result in graded for task in result.tasks if task.passed)
    mistakes = Counter(
        hint
        for result in graded
        for hint in dict.fromkeys(hint for task in result.tasks for hint in task.mistakes)
    )
    return render(
        template,
        title=title,
        tasks=tasks,
        results=results,
        confined=confined,
        lab=lab,
        attention=sorted((r for r in results if r.flags), key=lambda r: r.status == "graded"),
        scores=scores,
        median=(scores[len(scores) // 2] + scores[~(len(scores) // 2)]) / 2 if scores else 0,
        full_marks=sum(result.passed for result in graded),
        bands=[(band * top / BANDS, bands[band]) for band in reversed(range(BANDS))],
        passes=passes,
        mistakes=mistakes.most_common(10),
        **more,
    )


def key_page(title: str, number: int, key: Key, questions: Sequence[tuple[str, str]]) -> bytes:
    return render("key.html", title=title, number=number, key=key, questions=questions)


def key_index(title: str, entries: Sequence[tuple[int, str, str]]) -> bytes:
    """Each entry is a variant's number, its files' stem and its summary."""
    return render("keys.html", title=title, entries=entries)


def handout(title: str, sheet: Sheet) -> bytes:
    return render("handout.html", title=title, sheet=sheet)


def handout_index(title: str, numbers: Sequence[int]) -> bytes:
    return render("handouts.html", title=title, numbers=numbers)
