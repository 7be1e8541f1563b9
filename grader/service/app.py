"""The application, and the guards that stand before and behind every view."""

import base64
import hashlib
import logging
import secrets
import sqlite3
from contextlib import closing

from flask import Flask, Response, abort, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import HTTPException

from grader.course import access, uploads
from grader.course.receiving import now
from grader.course.records import Student
from grader.errors import UserError
from grader.files import data_folder
from grader.i18n import N_, _
from grader.intake.entries import MB
from grader.reports import pages
from grader.service import class_pages, code_pages, decision_pages, paper_pages, student_pages
from grader.service.web import Service, Visit, page, visit

MAX_DOWNLOAD_BYTES = 1024 * MB  # of a class, from the instructor
_FORM_BYTES = 64 * 1024

_FOR_ANYONE = [code_pages.door]
_FOR_STUDENTS = [student_pages.views]
_FOR_THE_INSTRUCTOR = [code_pages.views, class_pages.views, decision_pages.views, paper_pages.views]

_REFUSALS = {
    400: N_("The form is incomplete. Go back, and fill it in."),
    403: N_("This page is not yours."),
    404: N_("There is no such page."),
    405: N_("There is no such page."),
}

_log = logging.getLogger(__name__)


def create(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    key = _session_key(service)
    app.config.update(
        SECRET_KEY=key,
        # Cookies do not tell ports apart, and one machine may serve several courses.
        SESSION_COOKIE_NAME=f"labgrade-{hashlib.sha256(key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=service.address.startswith("https:"),
        WTF_CSRF_TIME_LIMIT=None,  # a page left open since the morning must still hand in
        WTF_CSRF_SSL_STRICT=False,
        MAX_FORM_PARTS=uploads.MAX_FILES + 10,
    )
    app.before_request(lambda: _admit(service))
    CSRFProtect(app)
    for views in (*_FOR_ANYONE, *_FOR_STUDENTS, *_FOR_THE_INSTRUCTOR):
        app.register_blueprint(views)
    headers = _headers()
    app.after_request(lambda response: (response.headers.update(headers), response)[1])
    app.teardown_request(lambda _error: g.visit.store.close() if "visit" in g else None)
    app.register_error_handler(Exception, _refuse)
    return app


def may_send_much(app: Flask, cookies: str) -> bool:
    opened = app.session_interface.open_session(app, app.request_class({"HTTP_COOKIE": cookies}))
    return bool(opened and opened.get("instructor"))


def _session_key(service: Service) -> str:
    """Not the course's secret, which travels to workers."""
    with closing(service.site.connect()) as store, store.transaction():
        key = store.note("session key", str) or secrets.token_hex(32)
        store.keep_note("session key", key)
    return key


def _admit(service: Service) -> ResponseReturnValue | None:
    """Runs before the body is parsed. A view that is in no list is nobody's."""
    g.visit = current = Visit(service, service.site.view(), service.site.connect(), now())
    if code := access.by_id(current.store, session.get("access", 0)):
        current.is_instructor = code.student is None
        students = current.store.all(Student, id=[code.student])
        current.student = next(filter(access.may_sign_in, students), None)
    allowed, request.max_content_length = _FOR_ANYONE, _FORM_BYTES
    if current.is_instructor:
        allowed, request.max_content_length = allowed + _FOR_THE_INSTRUCTOR, MAX_DOWNLOAD_BYTES
    elif current.student:
        allowed = allowed + _FOR_STUDENTS
        request.max_content_length = uploads.MAX_BYTES + _FORM_BYTES
    if request.routing_exception or request.blueprint in [views.name for views in allowed]:
        return None
    if current.is_instructor or current.student:
        abort(403)
    if request.method == "POST":
        return _error(_("You are not signed in, so nothing was stored."), 403)
    return redirect(url_for("door.sign_in"))


def _headers() -> dict[str, str]:
    """Pages hold their own style and scripts, which the policy admits by their digests alone."""

    def digests(pattern: str) -> str:
        folder = data_folder("templates")
        texts = (pages.render(f.relative_to(folder).as_posix()) for f in folder.rglob(pattern))
        encoded = (base64.b64encode(hashlib.sha256(text).digest()).decode() for text in texts)
        return " ".join(f"'sha256-{each}'" for each in sorted(encoded))

    return {
        "Content-Security-Policy": (
            f"default-src 'none'; style-src {digests('*.css')}; script-src {digests('*.js')}; "
            "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
            "frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",  # computers in a lab are shared
    }


def _error(text: str, status: int) -> Response:
    return page("error", status, text=text)


def _refuse(error: Exception) -> Response:
    if isinstance(error, CSRFError):
        return _error(_("The form is out of date, so nothing was stored. Load it again."), 400)
    if isinstance(error, HTTPException) and error.code == 413:
        text = _("Nothing was stored: the limit is {megabytes} MB in {files} files.")
        most = (request.max_content_length or 0) // MB
        return _error(text.format(megabytes=most, files=uploads.MAX_FILES), 413)
    if isinstance(error, HTTPException):
        status = error.code or 500
        response = _error(_(_REFUSALS.get(status, "")) or error.description or "", status)
        response.headers.update(error.get_headers())
        return response
    # The cause may quote the course's files, so a student is not told it.
    if isinstance(error, UserError) and "visit" in g and visit().is_instructor:
        return _error(str(error), 422)
    _log.error("%s failed", request.endpoint, exc_info=error)
    status = 503 if isinstance(error, sqlite3.OperationalError) else 500
    return _error(_("The server has failed, and nothing was stored. Try again."), status)
