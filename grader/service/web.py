"""What every view works with: the request's surroundings, and ways to answer."""

import io
from dataclasses import dataclass, field
from datetime import datetime

from flask import Response, abort, g, get_flashed_messages, request, send_file, url_for
from flask_wtf.csrf import generate_csrf

from grader.course.ledger import Ledger
from grader.course.records import Student
from grader.course.store import Store
from grader.reports import pages
from grader.service.dispatch import Dispatcher
from grader.service.rates import Rates
from grader.service.site import Site, View


@dataclass
class Service:
    site: Site
    dispatcher: Dispatcher
    address: str  # by which people reach it, if that is not the one that they ask for
    rates: Rates = field(default_factory=Rates)


@dataclass
class Visit:
    service: Service
    view: View
    store: Store
    arrived: datetime
    student: Student | None = None
    is_instructor: bool = False

    def ledger(self, lab: str, only: int | None = None) -> Ledger:
        if lab not in self.view.names:
            abort(404)
        return Ledger(self.store, self.view.course.settings, self.view.backlog(lab).lab, only)


def visit() -> Visit:
    current: Visit = g.visit
    return current


def surroundings() -> dict[str, object]:
    """What the frame of every page needs."""
    return {
        "visit": g.get("visit"),
        "url": url_for,
        "here": request.path,
        "back": (request.referrer or "").startswith(request.url_root) and request.referrer,
        "csrf": generate_csrf,
        "messages": get_flashed_messages(),
    }


def page(template: str, status: int = 200, /, **values: object) -> Response:
    return html(pages.render(f"service/{template}.html", **surroundings(), **values), status)


def html(content: bytes, status: int = 200) -> Response:
    return Response(content, status, mimetype="text/html")


def download(name: str, content: bytes) -> Response:
    """Never shown as a page, whatever is in it."""
    return send_file(io.BytesIO(content), "application/octet-stream", True, name)
