"""Says where in an instructor's own lab something went wrong, in place of a traceback."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from grader.errors import UserError
from grader.i18n import _

OWN_PACKAGE = "own_lab_"  # how the name begins under which an own lab is imported


class LabError(UserError):
    """A mistake in an own lab's files."""

    @classmethod
    def at(cls, file: object, line: int | None, cause: object) -> "LabError":
        text = _("{file}, line {line}: {cause}")
        return cls(text.format(file=file, line=line or 1, cause=cause))


class NotTheVariant(LabError):
    """It came up while a variant was solved, but the lab's code is what needs mending."""


def located(error: BaseException, around: Callable[..., Any] | None = None) -> LabError | None:
    """The error at the last line of an own lab that it came through, or else at `around`."""
    if isinstance(error, LabError):
        return error
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(OWN_PACKAGE)
    ]
    if not places and around and around.__module__.startswith(OWN_PACKAGE):
        places = [(around.__code__.co_filename, around.__code__.co_firstlineno)]
    return LabError.at(*places[-1], cause_of(error)) if places else None


def cause_of(error: BaseException) -> str:
    return str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"


@contextmanager
def locating(around: Callable[..., Any] | None = None) -> Iterator[None]:
    """What an own lab raises becomes a LabError. Everything else passes."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if fault := located(error, around):
            raise fault from None
        raise
