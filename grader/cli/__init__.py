"""The commands. Each imports what it needs when it runs, so that `--help` is instant."""

import atexit
import gc
import io
import os
import sqlite3
import sys
from typing import Any

import click

from grader import __version__
from grader.cli import marking, setting_up, settling
from grader.errors import SandboxError, UserError
from grader.i18n import _


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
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
    # The matrices are tiny, and the cores are shared out among submissions.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # By default, a tenth of a short run goes on searching freshly loaded libraries for garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows code page lacks some of our signs


for command in (
    marking.grade,
    marking.check,
    marking.demo,
    settling.roster,
    settling.resolve,
    settling.override,
    settling.extend,
    settling.export,
    setting_up.init,
    setting_up.labs,
    setting_up.doctor,
    setting_up.key,
    setting_up.verify,
):
    main.add_command(command)
