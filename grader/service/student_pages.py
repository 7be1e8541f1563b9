"""What a student sees. No address names a student, so each can only ask for their own."""

import math
import threading
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace
from werkzeug.exceptions import ServiceUnavailable

from grader.core.points import weighted
from grader.core.results import Result
from grader.course import enrolment, uploads
from grader.course.ledger import Account, Ledger
from grader.course.records import Attempt
from grader.course.standing import Standing
from grader.errors import UserError
from grader.handouts import Handouts
from grader.i18n import _
from grader.intake.entries import MB
from grader.kits import Kit
from grader.publishing import zipped
from grader.service import rates
from grader.service.web import download, html, page, visit

views = Blueprint("student", __name__, url_prefix="/my")

_building = threading.Lock()


@dataclass
class OwnLab:
    """One student's view of a lab. Nothing in it depends on a result that is not released."""

    ledger: Ledger

    @property
    def account(self) -> Account:
        return self.ledger.accounts[0]

    @property
    def standing(self) -> Standing:
        assert self.account.student
        return self.ledger.standings[self.account.student.id]

    @property
    def variant(self) -> int | None:
        assert self.account.student
        retake = self.standing.retake
        return retake.variant if retake else self.account.student.variant

    @property
    def deadline(self) -> datetime | None:
        deadline = self.standing.deadline_of(None)
        return deadline and self.ledger.on_clock(deadline)

    @cached_property
    def attempts(self) -> list[Attempt]:
        """As they came, so that their numbers last."""
        return sorted(self.account.attempts, key=lambda attempt: attempt.id)

    def attempt(self, number: int) -> Attempt:
        return self.attempts[number - 1] if 0 < number <= len(self.attempts) else abort(404)

    def is_upload(self, attempt: Attempt) -> bool:
        return self.ledger.sources[attempt.source].sender.origin == "upload"

    def check_of(self, attempt: Attempt) -> Result | None:
        """On the public cases. What our own failure says is for the instructor."""
        result = attempt.checked and self.ledger.store.result(attempt.checked)
        if not result or result.status == "grader_error":
            return None
        return replace(weighted(result, self.ledger.points), student=self.account.label)

    def has_failed(self, attempt: Attempt) -> bool:
        return bool(attempt.checked) and self.check_of(attempt) is None

    @cached_property
    def mark(self) -> Result | None:
        """From released attempts alone: which attempt counts would tell how the others did."""
        if not self.standing.fixed or self.standing.fixed.extension is None:
            return None
        opened = list(filter(self.standing.is_opened, self.account.attempts))
        return self.ledger.mark(Account(self.account.label, self.account.student, opened)).result


def _own(lab: str) -> OwnLab:
    current = visit()
    assert current.student
    if lab not in current.view.offered:
        abort(404)
    return OwnLab(current.ledger(lab, current.student.id))


@views.get("")
def labs() -> ResponseReturnValue:
    return page("my_labs", labs=[_own(name) for name in visit().view.usable(visit().view.offered)])


@views.get("/<lab>")
def lab(lab: str) -> ResponseReturnValue:
    own = _own(lab)
    visit().service.dispatcher.expect(lab)
    return page("my_lab", own=own, most_bytes=uploads.MAX_BYTES)


@views.post("/<lab>/attempts")
def upload(lab: str) -> ResponseReturnValue:
    current = visit()
    student, service = current.student, current.service
    assert student
    if lab not in current.view.offered:
        abort(404)
    service.rates.spend(rates.UPLOADS_A_MINUTE, student.id)
    service.rates.spend(rates.UPLOADS_A_DAY, student.id)
    try:
        files = request.files.getlist("files")
        sent = uploads.Upload.of((file.filename or "", file.read()) for file in files)
    except UserError as error:
        return page("error", 422, text=f"{error} {_('Nothing was stored.')}")
    megabytes = math.ceil(sent.size / MB)
    service.rates.check(rates.MEGABYTES_A_DAY, student.id, megabytes)
    with service.site.writing(current.store):
        number = sent.store(current.store, lab, student, current.arrived)
    service.rates.spend(rates.MEGABYTES_A_DAY, student.id, megabytes)
    service.dispatcher.notice(lab, student.id)
    return redirect(url_for(".attempt", lab=lab, number=number), 303)


@views.get("/<lab>/attempts/<int:number>")
def attempt(lab: str, number: int) -> ResponseReturnValue:
    own = _own(lab)
    found = own.attempt(number)
    return page("my_attempt", own=own, attempt=found, number=number, result=own.check_of(found))


@views.get("/<lab>/attempts/<int:number>/progress")
def progress(lab: str, number: int) -> ResponseReturnValue:
    own = _own(lab)
    return {"left": int(not own.attempt(number).checked)}


@views.get("/<lab>/attempts/<int:number>/files")
def files(lab: str, number: int) -> ResponseReturnValue:
    return download(f"{lab}-{number}.zip", zipped(visit().store, _own(lab).attempt(number)))


@views.get("/<lab>/mark")
def mark(lab: str) -> ResponseReturnValue:
    own = _own(lab)
    return page("my_mark", own=own, result=own.mark or abort(404))


def handouts_of(ledger: Ledger) -> Handouts:
    return Handouts(ledger.lab, visit().view.backlog(ledger.lab.name).variants, ledger.points)


@views.get("/<lab>/sheets/<name>")
def sheet(lab: str, name: str) -> ResponseReturnValue:
    own = _own(lab)
    if own.variant is None or not name.startswith("variant-") or not name.endswith(".html"):
        abort(404)
    return html(dict(handouts_of(own.ledger).files([own.variant])).get(name) or abort(404))


@views.get("/<lab>/kit")
def kit(lab: str) -> ResponseReturnValue:
    return kit_of(_own(lab).ledger)


def kit_of(ledger: Ledger) -> ResponseReturnValue:
    name, kits, handouts = ledger.lab.name, visit().view.kits, handouts_of(ledger)
    numbers = sorted({*handouts.variants.assignable, *enrolment.variants_dealt(ledger.store, name)})
    if name not in kits or kits[name][0] != numbers:
        # It takes seconds, and a class that waited for it would hold every thread.
        if not _building.acquire(blocking=False):
            raise ServiceUnavailable(
                _("A kit is being made. Try again in a moment."), retry_after=5
            )
        try:
            kits[name] = numbers, Kit(handouts, numbers).zipped()
        finally:
            _building.release()
    return download(f"{name}-kit.zip", kits[name][1])
