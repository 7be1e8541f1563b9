"""The commands. Each imports what it needs when it runs, so that `--help` is instant."""

import importlib
import pkgutil
import sqlite3
from typing import Any

import click

from grader import __version__
from grader.errors import SandboxError, UserError
from grader.faults import locating
from grader.i18n import _
from grader.selfcheck import terminal


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            with locating():
                return super().invoke(context)
        except (UserError, SandboxError) as error:
            raise _Refusal(str(error)) from None
        except sqlite3.Error as error:
            text = _("The course's database failed: {cause}. What was stored before is safe.")
            damaged = _(
                "The course's database is damaged ({cause}). Restore course.db from a backup."
            )
            passing = isinstance(error, sqlite3.OperationalError)
            raise _Refusal((text if passing else damaged).format(cause=error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = error.filename2 or error.filename
            raise _Refusal(f"{place}: {error.strerror}" if place else str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="labgrade")
def main() -> None:
    """Grade labs on neural networks and genetic algorithms."""
    terminal.set_up_process()


for module in pkgutil.iter_modules(__path__):
    if module.name not in ("running", "shared"):  # the rest are groups of commands
        for command in importlib.import_module(f"{__name__}.{module.name}").COMMANDS:
            main.add_command(command)
