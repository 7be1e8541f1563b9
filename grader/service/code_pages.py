"""Signing in and out, and the instructor's handing out of codes."""

from flask import Blueprint, abort, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from grader.course import access, opening
from grader.course.records import Student
from grader.i18n import _
from grader.reports import pages
from grader.service import rates
from grader.service.web import download, html, page, visit

door = Blueprint("door", __name__)
views = Blueprint("codes", __name__)


@door.get("/")
def home() -> ResponseReturnValue:
    if visit().is_instructor:
        return redirect(url_for("class.labs"))
    return redirect(url_for("student.labs" if visit().student else "door.sign_in"))


@door.get("/sign-in")
def sign_in() -> ResponseReturnValue:
    return page("sign_in", wrong=False)


@door.post("/sign-in")
def enter() -> ResponseReturnValue:
    store, limits = visit().store, visit().service.rates
    limits.check(rates.WRONG_CODES, request.remote_addr)
    code = access.by_code(store, request.form["code"])
    if not code or not all(map(access.may_sign_in, store.all(Student, id=[code.student]))):
        limits.spend(rates.WRONG_CODES, request.remote_addr)
        return page("sign_in", 403, wrong=True)
    session.clear()
    session.update(access=code.id, instructor=code.student is None)
    return redirect(url_for("door.home"), 303)


@door.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for("door.sign_in"), 303)


def _chosen() -> list[Student]:
    """One student, one group, or everyone."""
    students, form = visit().store.all(Student), request.form
    if form.get("student"):
        return [each for each in students if str(each.id) == form["student"]] or abort(404)
    return [each for each in students if form.get("group", "") in ("", each.group)]


@views.post("/codes")
def issue() -> ResponseReturnValue:
    current = visit()
    address = current.service.address or request.url_root
    with current.service.site.writing(current.store):
        slips = access.slips(current.store, _chosen(), address, "renew" in request.form)
    if not slips:
        flash(_("They all have codes already. A code is shown only once; renew one that is lost."))
        return redirect(url_for("class.students"), 303)
    if request.form.get("as") == "csv":
        return download("codes.csv", access.slips_csv(slips))
    return html(pages.render("codes.html", slips=slips))


@views.post("/codes/revoke")
def revoke() -> ResponseReturnValue:
    current = visit()
    with current.service.site.writing(current.store):
        count = access.revoke(current.store, {student.id for student in _chosen()})
    flash(_("Codes revoked: {count}.").format(count=count))
    return redirect(url_for("class.students"), 303)


@views.post("/variants")
def deal() -> ResponseReturnValue:
    current = visit()
    with current.service.site.writing(current.store):
        opening.deal(current.view.course, current.store)
    return redirect(url_for("class.students"), 303)
