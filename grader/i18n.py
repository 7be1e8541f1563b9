"""Every message passes through here, in the language that the course sets."""

import gettext
from contextvars import ContextVar
from pathlib import Path

LANGUAGES = ("en", "ru", "uk")
CATALOGUES = Path(__file__).parent / "locale"

_ENGLISH = gettext.NullTranslations()
_catalogue = ContextVar("catalogue", default=_ENGLISH)


def use_language(language: str) -> None:
    _catalogue.set(gettext.translation("labgrade", CATALOGUES, [language], fallback=True))


def language() -> str:
    """The language that messages really come out in: English where there is no catalogue."""
    return _catalogue.get().info().get("language", "en")


def _(message: str) -> str:
    # gettext answers the empty message with the catalogue's header.
    return _catalogue.get().gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.get().ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message that is stored as data, and translated where it is shown."""
    return message
