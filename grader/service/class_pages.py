"""What the instructor sees of the class: by lab, by student, and one student's work."""

from collections.abc import Iterator

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from grader.core.results import Excerpt, Result
from grader.core.submission import NeedsAttention
from grader.course import access, releasing
from grader.course.history import History
from grader.course.ledger import Account, Ledger
from grader.course.people import alphabetically, labels
from grader.course.records import Attempt, Student
from grader.i18n import _
from grader.intake.submissions import submission
from grader.jobs import Job
from grader.publishing import zipped
from grader.reports import pages
from grader.service.web import download, html, page, surroundings, visit

views = Blueprint("class", __name__)

MOST_LINES = 3000  # of code on a page
LONGEST_LINE = 400


def key_of(account: Account) -> str:
    """In addresses. Work that is not matched goes by its sender."""
    return str(account.student.id) if account.student else f"sender-{account.attempts[0].source}"


def account_in(ledger: Ledger, who: str) -> Account:
    return next((each for each in ledger.accounts if key_of(each) == who), None) or abort(404)


def outstanding(ledger: Ledger) -> list[Job]:
    return visit().view.backlog(ledger.lab.name).jobs(ledger, retries=False)


def _ledgers() -> list[Ledger]:
    view = visit().view
    names = dict.fromkeys([*view.offered, *visit().store.labs()])
    return [visit().ledger(name) for name in view.usable(names)]


@views.get("/labs")
def labs() -> ResponseReturnValue:
    return page("labs", ledgers=_ledgers())


@views.get("/students")
def students() -> ResponseReturnValue:
    store = visit().store
    ledgers = [visit().ledger(name) for name in visit().view.usable(store.labs())]
    marks = {
        (account.student.id, ledger.lab.name): replace(result, tasks=[], adjusted=result.score)
        for ledger in ledgers
        for account in ledger.accounts
        if account.student
        for result in [ledger.mark(account).result]
    }
    worked = {number for number, _lab in marks}
    people = [each for each in store.all(Student) if access.may_sign_in(each) or each.id in worked]
    named = labels(store.all(Student))
    people.sort(key=lambda each: (each.group, alphabetically(named[each.id])))
    return page(
        "students",
        people=people,
        named=named,
        labs=[ledger.lab.name for ledger in ledgers],
        marks=marks,
        holders=access.holders(store),
    )


@views.get("/labs/<lab>/")
def lab(lab: str) -> ResponseReturnValue:
    ledger = visit().ledger(lab)
    results = [
        _listed(ledger.mark(account).result, url_for(".work", lab=lab, who=key_of(account)))
        for account in ledger.accounts
    ]
    content = pages.class_page(
        _(ledger.lab.title),
        list(ledger.points),
        results,
        visit().view.confined,
        lab,
        "service/lab.html",
        ledger=ledger,
        left=len(outstanding(ledger)),
        behind=releasing.is_behind(ledger),
        **surroundings(),
    )
    return html(content)


def _listed(result: Result, link: str) -> Result:
    """What is only waiting for its turn needs nobody's attention."""
    if any(flag.name == "not-graded" for flag in result.flags):
        result = replace(result, flags=[])
    return replace(result.in_brief(), report=link)


@views.get("/labs/<lab>/progress")
def progress(lab: str) -> ResponseReturnValue:
    only = request.args.get("student", type=int)
    return {"left": len(outstanding(visit().ledger(lab, only)))}


@views.get("/labs/<lab>/work/<who>")
def work(lab: str, who: str) -> ResponseReturnValue:
    ledger = visit().ledger(lab)
    account = account_in(ledger, who)
    mark = ledger.mark(account)
    wanted = request.args.get("attempt", type=int)
    attempt = _attempt(account, wanted) if wanted else mark.attempt
    counts = attempt is mark.attempt or not account.student
    return page(
        "work",
        ledger=ledger,
        account=account,
        who=who,
        mark=mark,
        attempt=attempt,
        result=mark.result if counts else ledger.result_of(account, attempt),
        code=list(_code(ledger, attempt)) if attempt else [],
        history=History(ledger, account),
        left=bool(account.student and outstanding(visit().ledger(lab, account.student.id))),
        names=sorted(labels(list(ledger.students.values())).values(), key=alphabetically),
    )


@views.get("/labs/<lab>/work/<who>/files/<int:number>")
def files(lab: str, who: str, number: int) -> ResponseReturnValue:
    account = account_in(visit().ledger(lab), who)
    return download(f"{lab}-{who}-{number}.zip", zipped(visit().store, _attempt(account, number)))


def _attempt(account: Account, number: int) -> Attempt:
    return next((each for each in account.attempts if each.id == number), None) or abort(404)


def _code(ledger: Ledger, attempt: Attempt) -> Iterator[Excerpt]:
    files = {name: ledger.store.file(key) if key else None for name, key in attempt.files.items()}
    try:
        sources = submission("", files, ledger.file_for(attempt)).sources
    except NeedsAttention:
        return
    room = MOST_LINES
    for name, source in sources.items():
        lines = source.rstrip().split("\n")
        shown = [(number, line[:LONGEST_LINE]) for number, line in enumerate(lines[:room], 1)]
        room -= len(shown)
        yield Excerpt(name + " …" * (len(shown) < len(lines)), shown, 0)
