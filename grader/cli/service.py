"""Commands for the web service: serve, worker and codes."""

import logging
import signal
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from grader.cli.shared import course_option, jobs_option, no_sandbox_option, open_course
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.sandbox.choice import Choice

PORT = 8000
_ADDRESS = "address of the service"

url_option = click.option(
    "--url", default="", help="The address that people open, such as https://labs.example.edu."
)
queue_option = click.option(
    "--redis",
    "queue",
    envvar="LABGRADE_REDIS",
    show_envvar=True,
    default="",
    metavar="URL",
    help="A Redis or Valkey server, through which jobs go to `labgrade worker`.",
)


def _set_up() -> None:
    if not all(map(find_spec, ("flask", "flask_wtf", "limits", "rq", "waitress"))):
        raise UserError(_('The service needs more libraries: pip install ".[service]"'))
    logging.basicConfig(format="%(asctime)s %(message)s")


def _checked(url: str) -> str:
    if url and not (url.startswith(("http://", "https://")) and url.rstrip("/").count("/") == 2):
        raise UserError(_("Give --url as https://HOST, with no path."))
    return url.rstrip("/")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True)
@url_option
@queue_option
@jobs_option
@no_sandbox_option
@course_option
def serve(
    host: str, port: int, url: str, queue: str, jobs: int | None, no_sandbox: bool, folder: Path
) -> None:
    """Serve the course: students hand in and self-check, and the instructor reviews."""
    _set_up()
    from contextlib import closing

    from grader import parallel
    from grader.cli import running
    from grader.course import access
    from grader.course.folder import STORE
    from grader.course.store import Store
    from grader.service import serving

    course, url = open_course(folder), _checked(url)
    if not (course.is_started and (folder / STORE).exists()):
        with running.opened(course, may_start=True):
            pass
    if not queue:
        with Choice(confine=not no_sandbox) as choice:
            running.prove(choice, course, [], no_sandbox)

    def ready(port: int) -> None:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = url or f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        with closing(Store(folder / STORE)) as store, store.transaction():
            store.keep_note(_ADDRESS, address)
            # Anything but a terminal may be a log.
            if None not in access.holders(store) and sys.stdout.isatty():
                _tell_instructor(access.link(address, access.issue(store, None)))
            elif None not in access.holders(store):
                click.echo(_("To get your own link, run `labgrade codes --instructor`."))
        click.echo(_("Serving at {address}. Stop with Ctrl+C.").format(address=address))

    with suppress(KeyboardInterrupt):
        workers = jobs or parallel.cores()
        serving.serve(folder, (host, port), url, queue, workers, not no_sandbox, ready)


def _tell_instructor(link: str) -> None:
    click.echo(_("The instructor's link, shown only this once: {link}").format(link=link))


@click.command()
@queue_option
@jobs_option
@no_sandbox_option
def worker(queue: str, jobs: int | None, no_sandbox: bool) -> None:
    """Grade for a server on another machine. It needs no course folder."""
    _set_up()
    from grader import parallel
    from grader.cli import running
    from grader.service import remote

    remote.connect(queue)
    with Choice(confine=not no_sandbox) as choice:
        running.prove(choice, None, [], no_sandbox)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.echo(_("Waiting for jobs. Stop with Ctrl+C."))
    with suppress(KeyboardInterrupt):
        remote.work(queue, jobs or parallel.cores(), not no_sandbox)


@click.command()
@click.argument("student", required=False)
@click.option("--group", default="", help="Only this group.  [default: everyone]")
@click.option("--instructor", is_flag=True, help="A new link for you. It ends your earlier one.")
@click.option("--renew", is_flag=True, help="Also for those who have a code, which then ends.")
@click.option("--revoke", is_flag=True, help="End their codes, and make none.")
@url_option
@course_option
def codes(
    student: str | None,
    group: str,
    instructor: bool,
    renew: bool,
    revoke: bool,
    url: str,
    folder: Path,
) -> None:
    """Make personal codes and links for the service, to print or to mail. Each is shown once."""
    from grader.cli import running
    from grader.course import access, people
    from grader.course.receiving import now
    from grader.course.records import Student
    from grader.files import replace_file
    from grader.reports import pages

    if bool(student) + bool(group) + instructor > 1:
        raise click.UsageError(_("Give only one of a student, --group and --instructor."))
    course, url = open_course(folder), _checked(url)
    with running.opened(course, may_start=bool(course.roster())) as store, store.transaction():
        address = url or store.note(_ADDRESS, str) or f"http://127.0.0.1:{PORT}"
        everyone = store.all(Student)
        chosen = [people.find(everyone, student)] if student else people.in_group(everyone, group)
        if revoke or instructor:
            count = access.revoke(store, [None] if instructor else [each.id for each in chosen])
            if revoke:
                click.echo(_("Codes revoked: {count}.").format(count=count))
            else:
                _tell_instructor(access.link(address, access.issue(store, None)))
            return
        if not everyone:
            text = _("Put the list of students in {folder} as roster.csv or roster.xlsx.")
            raise UserError(text.format(folder=folder.resolve()))
        if not (slips := access.slips(store, chosen, address, renew)):
            text = _("They all have codes already. A code is shown only once; use --renew.")
            raise UserError(text)
        if student:
            click.echo(f"{slips[0].name}  {slips[0].code}  {slips[0].link}")
            return
        # Inside the transaction: codes that could not be written are not kept either.
        (out := folder / "exports").mkdir(exist_ok=True)
        stem = f"codes-{now():%Y-%m-%d-%H%M%S}-{max(each.id for each in chosen)}"
        for file, content in [
            (out / f"{stem}.html", pages.render("codes.html", slips=slips)),
            (out / f"{stem}.csv", access.slips_csv(slips)),
        ]:
            replace_file(file, content, private=True)
            click.echo(_("Wrote {file}").format(file=file.resolve()))
    text = ngettext(
        "Made {count} code. Delete these files once it is handed out.",
        "Made {count} codes. Delete these files once they are handed out.",
        len(slips),
    )
    click.echo(text.format(count=len(slips)))


COMMANDS = [serve, worker, codes]
