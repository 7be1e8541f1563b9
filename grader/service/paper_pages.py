"""What the instructor reads or takes away: keys, the kit, copies, defence sheets and exports."""

import tempfile
from pathlib import Path

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader import exporting
from grader.answer_keys import KeyWriter
from grader.course import enrolment
from grader.defence import sheets
from grader.exports.gradebook import gradebook_csv
from grader.service.decision_pages import sent_file
from grader.service.student_pages import kit_of
from grader.service.web import download, html, page, visit
from grader.similarity.leads import find_leads
from grader.similarity.pages import FOLDER, INDEX, Pages

views = Blueprint("papers", __name__)


def _variants(lab: str) -> list[int]:
    listed = visit().view.backlog(visit().ledger(lab).lab.name).variants.listed
    return sorted({*listed, *enrolment.variants_dealt(visit().store, lab)})


@views.get("/labs/<lab>/keys")
def keys(lab: str) -> ResponseReturnValue:
    return page("keys", numbers=_variants(lab), lab=visit().view.backlog(lab).lab)


@views.get("/labs/<lab>/keys/<int:number>")
def key(lab: str, number: int) -> ResponseReturnValue:
    if number not in _variants(lab):
        abort(404)
    backlog, skip = visit().view.backlog(lab), visit().view.course.settings.of(lab).skip
    with tempfile.TemporaryDirectory(prefix="labgrade-") as folder:
        KeyWriter(backlog.lab, backlog.variants, Path(folder), skip).run([number], lambda: None)
        return html(Path(folder, f"variant-{number:02}.html").read_bytes())


@views.get("/labs/<lab>/kit")
def kit(lab: str) -> ResponseReturnValue:
    return kit_of(visit().ledger(lab))


@views.get("/labs/<lab>/defence")
def defence(lab: str) -> ResponseReturnValue:
    group = request.args.get("group", "")
    return html(sheets.page(visit().ledger(lab), visit().view.secret, group))


@views.get("/labs/<lab>/gradebook.csv")
def gradebook(lab: str) -> ResponseReturnValue:
    ledger = visit().ledger(lab)
    results = [ledger.mark(account).result.in_brief() for account in ledger.accounts]
    return download(f"{lab}-gradebook.csv", gradebook_csv(list(ledger.points), results))


@views.post("/labs/<lab>/export")
def export(lab: str) -> ResponseReturnValue:
    """A page, since what an export leaves out or changes has to be read before it is uploaded."""
    current, form = visit(), request.form
    if form["format"] not in exporting.FORMATS:
        abort(400)
    ledger = current.ledger(lab)
    with sent_file("worksheet") as worksheet:
        made = exporting.make(
            current.store,
            ledger.settings,
            ledger.lab,
            form["format"],
            worksheet,
            form.get("column", ""),
            form.get("group", ""),
        )
    current.view.exports[lab] = made.files
    return page("export", made=made, lab=ledger.lab)


@views.get("/labs/<lab>/export/<name>")
def exported(lab: str, name: str) -> ResponseReturnValue:
    return download(name, visit().view.exports.get(lab, {}).get(name) or abort(404))


@views.get("/labs/<lab>/index.html")
def class_page(lab: str) -> ResponseReturnValue:
    """The similarity pages link to it by its name in a results folder."""
    return redirect(url_for("class.lab", lab=lab))


@views.get(f"/labs/<lab>/{INDEX}")
def similarity(lab: str) -> ResponseReturnValue:
    view, ledger = visit().view, visit().ledger(lab)
    view.similarity[lab] = Pages(find_leads(ledger, view.backlog(lab).variants))
    return html(view.similarity[lab][INDEX])


@views.get(f"/labs/<lab>/{FOLDER}/<name>")
def match(lab: str, name: str) -> ResponseReturnValue:
    """From the leads that the index last showed, since new work renumbers them."""
    found = visit().view.similarity.get(lab, {}).get(f"{FOLDER}/{name}")
    return html(found) if found else redirect(url_for(".similarity", lab=lab))
