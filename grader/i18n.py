"""Every message passes through here, in the language that the course sets."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ru", "uk")
CATALOGUES = Path(__file__).parent / "locale"

_ENGLISH = gettext.NullTranslations()
_catalogue = ContextVar("catalogue", default=_ENGLISH)


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation("labgrade", CATALOGUES, [language], fallback=True)


def use_language(language: str) -> None:
    _catalogue.set(_catalogue_of(language))


class _Reworded(gettext.NullTranslations):
    def __init__(self, before: Callable[[str], str], after: Callable[[str], str]) -> None:
        self._catalogue, self._before, self._after = _catalogue.get(), before, after

    def gettext(self, message: str) -> str:
        return self._after(self._catalogue.gettext(self._before(message)))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._after(self._catalogue.ngettext(msgid1, msgid2, n))

    def info(self) -> dict[str, str]:
        return self._catalogue.info()


@contextmanager
def reworded(before: Callable[[str], str], after: Callable[[str], str]) -> Iterator[None]:
    """For a while, each message is changed before it is translated, and again after."""
    token = _catalogue.set(_Reworded(before, after))
    try:
        yield
    finally:
        _catalogue.reset(token)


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
