"""The instructor's forms. Each does what the command of the same name does."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader.course import decisions, importing, opening, part_sheets, parts, releasing
from grader.course.ledger import Account, Ledger
from grader.errors import UserError
from grader.i18n import _
from grader.intake.columns import decimal
from grader.intake.entries import parts_of, storable
from grader.intake.worksheet import Worksheet
from grader.service.class_pages import account_in, key_of, outstanding
from grader.service.web import visit

views = Blueprint("decide", __name__, url_prefix="/labs/<lab>")


@contextmanager
def _deciding(lab: str) -> Iterator[Ledger]:
    current = visit()
    with current.service.site.writing(current.store):
        yield current.ledger(lab)
    current.service.dispatcher.notice(lab)


@contextmanager
def sent_file(field: str) -> Iterator[Path | None]:
    """Under its own name, since that tells what it is."""
    file = request.files.get(field)
    if not (file and file.filename):
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="labgrade-") as folder:
        name = [part for part in ("file", *parts_of(file.filename)) if part != ".."][-1]
        file.save(path := Path(folder, storable(name)))
        try:
            yield path
        except UserError as error:
            raise UserError(str(error).replace(f"{folder}/", "")) from None


def _typed(field: str) -> str:
    return request.form.get(field, "").strip()


def _number(field: str) -> float | None:
    try:
        return decimal(_typed(field)) if _typed(field) else None
    except ValueError:
        raise UserError(_("“{value}” is not a number.").format(value=_typed(field)[:40])) from None


def _reason() -> str:
    if not _typed("reason"):
        raise UserError(_("Give a reason."))
    return _typed("reason")


def _to_lab(lab: str, *messages: str) -> ResponseReturnValue:
    for message in messages:
        flash(message[:500])  # it travels in the cookie
    return redirect(url_for("class.lab", lab=lab), 303)


def _to_work(lab: str, account: Account, message: str = "") -> ResponseReturnValue:
    flash(message or _("Saved."))
    return redirect(url_for("class.work", lab=lab, who=key_of(account)), 303)


@views.post("/import")
def take_in(lab: str) -> ResponseReturnValue:
    current = visit()
    with sent_file("files") as download, sent_file("worksheet") as worksheet:
        if not (download or worksheet):
            raise UserError(_("Choose a file that is not empty."))
        sheet = Worksheet.read(worksheet) if worksheet else None
        importing.take_in(current.store, current.ledger(lab).lab, download, [], sheet)
    current.service.dispatcher.notice(lab)
    return _to_lab(lab, _("The download is stored."))


@views.post("/regrade")
def regrade(lab: str) -> ResponseReturnValue:
    with _deciding(lab) as ledger:
        releasing.regrade(ledger)
    return _to_lab(lab)


@views.post("/release")
def release(lab: str) -> ResponseReturnValue:
    with _deciding(lab) as ledger:
        # New uploads do not hold it up, or one student could put it off for ever.
        if any(job.after for job in outstanding(ledger)):
            raise UserError(_("Some work is still being graded. Release when that has ended."))
        releasing.release(ledger, visit().view.backlog(lab).variants)
    return _to_lab(lab, *releasing.summary(visit().ledger(lab)))


@views.post("/parts")
def enter_sheet(lab: str) -> ResponseReturnValue:
    with sent_file("sheet") as sheet, _deciding(lab) as ledger:
        if not sheet:
            raise UserError(_("Choose a file that is not empty."))
        changed = parts.enter(ledger, part_sheets.read(ledger, sheet))
    return _to_lab(lab, parts.told(changed))


@views.post("/work/<who>/override")
def override(lab: str, who: str) -> ResponseReturnValue:
    with _deciding(lab) as ledger:
        account = account_in(ledger, who)
        if (score := _number("score")) is None and "withdraw" not in request.form:
            raise UserError(_("Give a score."))
        score = None if "withdraw" in request.form else score
        decisions.override(ledger, account, score, _typed("task"), _reason())
    return _to_work(lab, account)


@views.post("/work/<who>/extend")
def extend(lab: str, who: str) -> ResponseReturnValue:
    view = visit().view
    with _deciding(lab) as ledger:
        account, cap = account_in(ledger, who), _number("cap")
        if "withdraw" in request.form:
            granted = decisions.withdraw_extension(ledger, account, _reason())
        elif "retake" in request.form:
            until, variants = decisions.date(_typed("until")), view.backlog(lab).variants
            granted = decisions.retake(ledger, account, until, _reason(), cap, variants)
            opening.pin_secret(view.course, ledger.store)
        elif cap is not None:
            raise UserError(_("Only a retake has a cap."))
        else:
            granted = decisions.extend(ledger, account, decisions.date(_typed("until")), _reason())
    return _to_work(lab, account, decisions.told(ledger, granted))


@views.post("/work/<who>/parts")
def enter(lab: str, who: str) -> ResponseReturnValue:
    with _deciding(lab) as ledger:
        account = account_in(ledger, who)
        student, part = decisions.student_of(account), _typed("part")
        entry = parts.typed(ledger, student, part, _typed("score") or None)
        parts.enter(ledger, [entry], _typed("reason"))
    return _to_work(lab, account)


@views.post("/work/<who>/regrade")
def regrade_one(lab: str, who: str) -> ResponseReturnValue:
    with _deciding(lab) as ledger:
        account = account_in(ledger, who)
        releasing.run_again(ledger, account.attempts)
    return _to_work(lab, account)


@views.post("/work/<who>/resolve")
def resolve(lab: str, who: str) -> ResponseReturnValue:
    if _typed("variant") and not (_typed("variant").isdecimal() and len(_typed("variant")) < 7):
        raise UserError(_("“{value}” is not a number.").format(value=_typed("variant")[:40]))
    owner = _typed("owner")
    resolution = decisions.Resolution(
        [owner] if owner not in ("", "?new", "?nobody") else [],
        owner == "?new",
        _typed("file") or None,
        int(_typed("variant")) if _typed("variant") else None,
        decisions.date(_typed("submitted")) if _typed("submitted") else None,
        owner == "?nobody",
    )
    if resolution == decisions.Resolution([]):
        raise UserError(_("The form is incomplete. Go back, and fill it in."))
    with _deciding(lab) as ledger:
        resolution.apply(ledger, account_in(ledger, who))
        importing.match(ledger.store, ledger.lab)
    return _to_lab(lab, _("Saved."))
