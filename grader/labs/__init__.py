"""The labs. Each is a package here that has a `LAB`; adding one edits no other code."""

import importlib
import pkgutil
from typing import TYPE_CHECKING

from grader.errors import UserError
from grader.i18n import _
from grader.names import loose

if TYPE_CHECKING:
    from grader.labs.authoring import Lab


def names() -> list[str]:
    return [each.name.replace("_", "-") for each in pkgutil.iter_modules(__path__) if each.ispkg]


def find(name: str) -> "Lab":
    for known in names():
        if loose(known.replace("-", "_")) == loose(name.replace("-", "_")):
            lab: Lab = importlib.import_module(f"{__name__}.{known.replace('-', '_')}").LAB
            return lab
    text = _("There is no lab “{name}”. The labs are: {names}.")
    raise UserError(text.format(name=name, names=", ".join(names())))
